import { setImmediate as settle } from "node:timers/promises";
import { readLevel } from "../../src/engine/read/read";
import { newLevelText } from "../../src/engine/read/templates";
import { NO_BEST } from "../../src/engine/session/best";
import { Session, TICK_MS } from "../../src/engine/session";
import { rapier } from "./play";
import { emulator } from "./terminal";

const everyFile = {
  text: () => ({ fault: "missing" }),
  bytes: () => ({ fault: "missing" }),
  exists: () => ({ content: true }),
};

/** A host that keeps all in memory. `levels` has a text or a value for each id. */
export function hostWith(levels) {
  const [bests, sounds] = [new Map(), []];
  const shelf = {
    list: async () => Object.keys(levels).sort(),
    nameOf: (id) => `${id}.level.json`,
    async open(id) {
      const text = typeof levels[id] === "string" ? levels[id] : JSON.stringify(levels[id]);
      const reading = readLevel(text, { fileName: shelf.nameOf(id), files: everyFile });
      return { reading, tune: reading.level?.music?.path };
    },
    changes: {
      async create(name) {
        levels[name] = newLevelText(name);
        return name;
      },
      remove: async (id) => void delete levels[id],
    },
  };
  const fingerprints = new Map();
  const records = {
    read: (id, fingerprint) => (fingerprints.get(id) === fingerprint && bests.get(id)) || NO_BEST,
    write: (id, fingerprint, best) => bests.set(id, best) && fingerprints.set(id, fingerprint),
    reset: (id) => bests.delete(id),
  };
  const sound = { prepare() {}, play: (_, seconds) => sounds.push(seconds), stop: () => sounds.push("stop") };
  return { shelf, records, sound, levels, bests, sounds };
}

export function newSession(host, { columns = 80, rows = 24, ...options } = {}) {
  const size = { columns, rows };
  return new Session(rapier, host, { size, renderer: "braille", depth: "24-bit", isMuted: false, ...options });
}

/** A session in a real terminal emulator, on a clock that the test turns. It plays the level "a", or shows the menu. */
export async function openGame(levels, { menu = false, records = undefined, ...options } = {}) {
  const host = { ...hostWith(levels), ...(records && { records }) };
  const session = newSession(host, options);
  await (menu ? session.showMenu() : session.start("a"));
  let now = 0;
  const { columns, rows } = session.display.size;
  const terminal = emulator(columns, rows, (answer) => session.input(answer, now));
  await terminal.write(session.display.enter() + session.frame(now));
  session.advance(now);
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) session.advance((now += TICK_MS));
  };
  return {
    ...host,
    session,
    terminal,
    wait,
    get now() {
      return now;
    },
    get play() {
      return session.current?.play;
    },
    type: (text) => session.input(text, now),
    /** Strikes keys one after the other, far enough apart not to be taken for repeats. */
    async strike(...keys) {
      for (const key of keys) {
        session.input(key, now);
        await settle();
        wait(7);
      }
    },
    async screen() {
      await settle();
      await terminal.write(session.frame(now));
      return terminal.lines().join("\n");
    },
  };
}
