// Caves as people draw them: on the grid of cells, with shafts and tunnels that the player only just fits.
import { NO_FILES } from "../../src/engine/level/files";
import { playable, readLevel } from "../../src/engine/read/read";
import { Dice } from "../platformer/dice";

const KIT = ["spike", "spike", "checkpoint", "key", "door", "spider", "spring", "ledge", "switch"];

function draft(dice) {
  const [width, height, air] = [dice.pick(8, 14), dice.pick(5, 8), dice.pick(8, 14, 30)];
  const point = () => [dice.whole(0, width - 1), 2 * dice.whole(0, height - 1)];
  const tiles = dice.pick("####uu~|", "#uuuuu~|", "uuuuuu|").padEnd(8 + air);
  return {
    mode: "explorer",
    player: { at: point(), ...dice.fields(0.15, { airJumps: [1], dash: [4], wallJump: [true], hook: [false] }) },
    physics: dice.fields(0.4, { jumpHeight: [1, 2.2, 4] }),
    layers: [
      {
        legend: { u: { prefab: "rock", hookable: false } },
        rows: dice.several(height, height, () => dice.several(width, width, () => dice.pick(...tiles)).join("")),
      },
    ],
    objects: [
      { prefab: "diamond", at: point() },
      ...dice.several(0, 5, () => ({ prefab: dice.pick(...KIT), at: point() })),
      ...dice.several(0, 1, () => ({ prefab: dice.pick("bat", "lift"), at: point(), path: [point()] })),
    ],
  };
}

export function tiledCave(seed) {
  const dice = new Dice(seed);
  for (;;) {
    const level = draft(dice);
    if (playable(readLevel(JSON.stringify(level), { fileName: "a", files: NO_FILES }))) return level;
  }
}
