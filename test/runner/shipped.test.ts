import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { newLevelText } from "../../src/engine/level-template";
import { readLevel } from "../../src/engine/level/read";
import { World } from "../../src/engine/physics/world";
import { replay } from "../../src/engine/runner/replay";
import { DiskFiles } from "../../src/node/files";
import { rapier, run } from "../support/play";

const folder = fileURLToPath(new URL("../../levels", import.meta.url));

const WINS = {
  "1-first-steps.level.json": [
    97, 187, 282, 357, 421, 538, 609, 697, 753, 806, 882, 1105, 1168, 1228, 1377, 1438, 1499, 1694,
  ],
};

test.each(readdirSync(folder).filter((name) => name.endsWith(".level.json")))("%s is clean and is won", (fileName) => {
  const files = new DiskFiles(folder, [folder]);
  const { level, problems } = readLevel(readFileSync(`${folder}/${fileName}`, "utf8"), { fileName, files });
  expect(problems).toEqual([]);
  const { outcome, tick } = replay(new World(level, rapier), WINS[fileName], 10_000);
  expect(outcome).toBe("won");
  expect(tick / 60).toBeGreaterThanOrEqual(30);
  expect(tick / 60).toBeLessThanOrEqual(90);
});

test("a new level needs jumps, and is won with them", () => {
  expect(run(newLevelText("New")).outcome).toBe("died");
  expect(run(newLevelText("New"), [77, 158, 290, 377]).outcome).toBe("won");
});
