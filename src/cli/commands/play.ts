import { unwatchFile, watchFile } from "node:fs";
import { levelToPlay } from "../../engine/game/playable";
import { Session } from "../../engine/game/session";
import { loadRapier } from "../../engine/physics/rapier";
import { command, EXIT } from "../command";
import { openFile, openLevel } from "../level-files";
import { playInTerminal, terminalSize } from "../terminal";

export const play = command({
  name: "play",
  summary: "Plays in this terminal.",
  operands: "FILE",
  count: [1, 1],
  options: { watch: { help: "Reloads the level when it is saved." } },
  async run([file = ""], { watch }) {
    const level = openLevel(file);
    const session = new Session(await loadRapier(), level, terminalSize());
    if (watch) {
      watchFile(file, { interval: 50 }, ({ ino }) => {
        const saved = ino === 0 ? undefined : levelToPlay(openFile(file).reading);
        if (saved && !("reason" in saved)) session.load(saved);
      });
    }
    await playInTerminal(session);
    unwatchFile(file);
    return EXIT.ok;
  },
});
