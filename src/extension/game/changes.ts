// What differs between two versions of a game file, of all that bears on a verdict.
import type { Fields } from "../../engine/json";
import type { Change } from "../../engine/protocol";
import type { GameReading } from "../../engine/read";

const LOOKS = ["color", "look", "looks"];

function rulesOf({ mode, finish, use, player, physics, roles = {} }: GameReading["game"]): Fields {
  const named = Object.entries(roles).map(([key, role]) => [`role of ${key}`, role] as const);
  return { mode, finish, use, ...player, ...physics, ...Object.fromEntries(named) };
}

export function changesOf(before: GameReading["game"], after: GameReading["game"]): Change[] {
  const [old, now] = [rulesOf(before), rulesOf(after)];
  return Object.keys({ ...old, ...now })
    .filter((key) => !LOOKS.includes(key))
    .map((key) => ({ key, from: spell(old[key]), to: spell(now[key]) }))
    .filter(({ from, to }) => from !== to);
}

function spell(value: unknown): string | undefined {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  return typeof value === "string" || value === undefined ? value : JSON.stringify(value);
}
