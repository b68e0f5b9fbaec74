// What each key does in each state of play. A key that a state doesn't list does nothing there.
import type { Key } from "./keys";

export type State = "playing" | "paused" | "dying" | "paused-dying" | "victory";

/** What a level being played does by itself. */
export type Move = "jump" | "pause" | "resume" | "restart" | "practice" | "drop-checkpoint" | "remove-checkpoint";

export type Action = Move | "mute" | "levels" | "next" | "quit";

export const JUMP_KEYS: readonly Key[] = ["space", "up", "w"];

type Table = Readonly<Record<Key, Action>>;

const onJump = (action: Action): Table => Object.fromEntries(JUMP_KEYS.map((key) => [key, action]));

const always: Table = { r: "restart", t: "practice", m: "mute", l: "levels", q: "quit" };
const running: Table = { ...always, p: "pause", escape: "pause", x: "remove-checkpoint" };
const paused: Table = { ...running, ...onJump("resume"), p: "resume", escape: "resume", enter: "resume" };

export const KEYS: Readonly<Record<State, Table>> = {
  playing: { ...running, ...onJump("jump"), z: "drop-checkpoint" },
  paused: { ...paused, z: "drop-checkpoint" },
  dying: { ...running, ...onJump("restart"), enter: "restart" },
  "paused-dying": paused,
  // No jump key, which may still be going as the player crosses the line.
  victory: { ...always, enter: "next", escape: "levels" },
};
