import { expect, test } from "vitest";
import { startExplorer } from "../../src/engine/games/platformer/explorer";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { KEY } from "../../src/engine/games/shared/keys";
import { levelOf, pressing, trace, worldOf } from "../support/play";

const ground = [{ from: -4, to: 300 }];
const said = (name, fields = {}) => levelOf({ ground, ...fields }).prefabs.get(name).description;
const heightIn = (description) => Number(/([\d.]+) units?\.(?: |$)/.exec(description)[1]);

function caveTrace(level, pressesOn) {
  const world = worldOf(level);
  const explorer = startExplorer(world.level);
  return Array.from({ length: 600 }, () => {
    stepExplorer(world, explorer, explorer.tick + 1 === pressesOn ? KEY.jump : 0);
    return { ...explorer };
  });
}

/** From where the player is thrown to where it first stops rising. */
function riseIn(states) {
  const start = states.findIndex(({ velocity }) => velocity > 0);
  return states.find(({ velocity }, index) => index > start && velocity <= 0).bottom - states[start].bottom;
}

const LEVELS = [{}, { physics: { gravity: 10, jump: 7 } }, { physics: { gravity: 200 } }, { mode: "explorer" }];
const playOf = (level, tick) => (level.mode ? caveTrace(level, tick) : trace(level, pressing(tick), 600));

test.each(LEVELS)("in %j, pads and orbs throw the player as high as they say", (fields) => {
  for (const prefab of ["pad-strong", "pad-weak", "orb-strong", "orb-weak"]) {
    const level = { ground, player: { at: [0, 5] }, objects: [{ prefab, at: [0, 5] }], ...fields };
    const rise = riseIn(playOf(level, prefab.startsWith("orb") ? 1 : -1));
    expect(Math.abs(heightIn(said(prefab, fields)) - rise)).toBeLessThanOrEqual(0.05);
  }
});

test.each(LEVELS)("in %j, a pillar gives the height of a jump", (fields) => {
  const top = Math.max(...playOf({ ground, ...fields }, 5).map(({ bottom }) => bottom));
  expect(Math.abs(heightIn(said("pillar", fields)) - top)).toBeLessThanOrEqual(0.052);
});

test.each([
  ["orb-strong", {}, "A press on it jumps 2.9 units."],
  ["pad-weak", { physics: { gravity: 0 } }, "Throws the player up without end, as there is no gravity."],
  ["spike", {}, "Kills. A jump clears three in a row, just."],
  ["spike", { player: { speed: 4 } }, "Kills."],
  ["spike", { player: { size: [2, 2] } }, "Kills."],
  ["saw-large", { physics: { jump: 30 } }, "A large saw."],
  ["bat", {}, "Only a picture in a runner."],
  ["diamond", {}, "Adds 1 to the score."],
  ["spike", { mode: "explorer" }, "Puts the player back at the start."],
  ["portal-up", { mode: "explorer" }, "Does nothing in a cave."],
  ["pad-gravity", { mode: "explorer" }, "Throws the player up 0.29 units. Gravity doesn't flip in a cave."],
  ["pad-strong", { prefabs: { "pad-strong": { description: "Mine." } } }, "Mine."],
])("%s in %j says %j", (name, fields, description) => expect(said(name, fields)).toBe(description));
