// What each key does in each state of play. A key that a state doesn't list does nothing there.
import type { Key } from "./keys";

export type State = "playing" | "paused" | "dying" | "paused-dying" | "victory";

export type Action = "jump" | "pause" | "resume" | "restart" | "quit";

export const JUMP_KEYS: readonly Key[] = ["space", "up", "w"];

const onJump = (action: Action): Record<Key, Action> => Object.fromEntries(JUMP_KEYS.map((key) => [key, action]));

const whilePaused = { ...onJump("resume"), p: "resume", escape: "resume", enter: "resume", r: "restart" } as const;

export const KEYS: Readonly<Record<State, Readonly<Record<Key, Action>>>> = {
  playing: { ...onJump("jump"), p: "pause", escape: "pause", r: "restart", q: "quit" },
  paused: { ...whilePaused, q: "quit" },
  dying: { ...onJump("restart"), enter: "restart", r: "restart", p: "pause", escape: "pause", q: "quit" },
  "paused-dying": { ...whilePaused, q: "quit" },
  victory: { enter: "restart", r: "restart", escape: "quit", q: "quit" },
};
