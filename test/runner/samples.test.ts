import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "../support/play";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

describe.each(Object.entries(JSON.parse(sample("expected.json"))))("%s", (name, { cases }) => {
  test.each(cases)("presses $presses: $note", ({ presses, outcome, tick, at }) => {
    const result = run(sample(name), presses);
    expect({ outcome: result.outcome, tick: result.tick }).toEqual({ outcome, tick });
    expect(Math.abs(result.at[0] - at[0])).toBeLessThan(0.001);
    expect(Math.abs(result.at[1] - at[1])).toBeLessThan(0.001);
  });
});
