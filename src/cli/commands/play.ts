import path from "node:path";
import { loadRapier } from "../../engine/physics";
import { Session } from "../../engine/session";
import { WATCH_INTERVAL } from "../../node/files";
import { idOf, partsOf } from "../../node/maps";
import { DiskRecords } from "../../node/records";
import { command, EXIT, Failure } from "../command";
import { filesAround, isFolder, isGameFile, openLevel } from "../level-files";
import { listingOf, requireSound } from "../listing";
import { LEVEL_OPTION, levelsIn, withLevel } from "../map-files";
import { FolderShelf } from "../shelf";
import { SystemSound } from "../sound";
import { STYLE_OPTIONS, styleOf } from "../style";
import { passesKeyEvents, playInTerminal, terminalSize } from "../terminal";

/** Deep enough for a project's levels, and not so deep that a home folder takes long. */
const MENU_DEPTH = 3;

export const play = command({
  name: "play",
  summary: "Plays in this terminal. A game, a folder, or nothing, opens the menu.",
  operands: "[FILE|DIR]",
  count: [0, 1],
  options: {
    watch: { help: "Reloads the level when it is saved." },
    samples: { help: "Opens the menu on the levels that come with Eightdot." },
    mute: { help: "Starts with the music off." },
    ...LEVEL_OPTION,
    ...STYLE_OPTIONS,
  },
  async run([named], values) {
    if (values.samples && named !== undefined) throw new Failure(EXIT.badCall, "give either --samples or a path");
    const operand = values.samples ? path.join(__dirname, "../levels") : (named ?? ".");
    const isMenu = isFolder(operand) || isGameFile(operand);
    const place = path.resolve(isMenu && !isFolder(operand) ? path.dirname(operand) : operand);
    const asked = withLevel(operand, values.level);
    // A project begins with its first level, and its menu has the others.
    const levels = levelsIn(place, []);
    const name = isMenu
      ? undefined
      : openLevel(values.level === undefined ? idOf(operand, partsOf(levels[0] ?? "").level) : asked).name;
    const target = levels.find((id) => [values.level, name].includes(partsOf(id).level ?? "")) ?? levels[0] ?? place;
    // A faulty game further down only shows as such in the menu.
    if (isMenu) requireSound(listingOf(operand, 0).games);
    const size = terminalSize();
    const style = styleOf(values, /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? "") ? "24-bit" : "256");
    const shelf = isMenu ? new FolderShelf(target, MENU_DEPTH) : shelfAround(target);
    if (values.samples) shelf.changes = undefined;
    const sound = new SystemSound((message) => session.say(message));
    const host = { shelf, sound, records: new DiskRecords() };
    const options = { ...style, size, isMuted: values.mute ?? false, wantsKeyEvents: passesKeyEvents() };
    const session: Session = new Session(await loadRapier(), host, options);
    await (isMenu ? session.showMenu() : session.start(target));
    const watch = (): void => {
      if (session.current && shelf.isStale(session.current.id)) session.refresh();
    };
    if (values.watch) setInterval(watch, WATCH_INTERVAL).unref();
    try {
      await playInTerminal(session);
    } finally {
      sound.dispose();
    }
    return EXIT.ok;
  },
});

/** The game that lists a level, or else the level's folder. */
function shelfAround(id: string): FolderShelf {
  const { file } = partsOf(id);
  const gameFile = filesAround(file).gameFile();
  const game = gameFile === undefined ? undefined : path.resolve(file, "..", gameFile, "..");
  const isListed = game !== undefined && listingOf(game, MENU_DEPTH).played.includes(id);
  return isListed ? new FolderShelf(game, MENU_DEPTH) : new FolderShelf(path.dirname(file), 0);
}
