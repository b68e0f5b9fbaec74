// Small levels with one or two things that the hook holds on, among much that it doesn't, and with odd numbers.
import { NO_FILES } from "../../src/engine/level/files";
import { playable, readLevel } from "../../src/engine/read/read";
import { Dice } from "../platformer/dice";

const WIDTH = 24;

function draft(dice) {
  const point = () => [dice.pick(dice.whole(1, WIDTH - 4), dice.between(1, WIDTH - 4)), dice.whole(0, 8)];
  const smooth = () => ({ at: point(), size: [dice.whole(1, 6), dice.whole(1, 7)], solid: true, hookable: false });
  const holds = [
    () => ({ at: [point()[0], 0], size: [dice.pick(0.4, 1, 2), dice.pick(1, 2, 2, 3, 6)], solid: true }),
    () => ({ at: point(), size: [dice.pick(1, 2), dice.pick(0.5, 2)], solid: true }),
    () => ({ prefab: "bat", size: [1, 1], at: [8, dice.whole(1, 3)], path: [[9, 2]] }),
  ];
  const things = [
    smooth,
    smooth,
    () => ({ ...smooth(), ...dice.pick({ shape: "ramp" }, { oneWay: true }, { unless: "key" }) }),
    () => ({ prefab: dice.pick("web", "water"), at: point(), size: [dice.whole(1, 4), 4] }),
    () => ({ prefab: dice.pick("spring", "spike", "key", "checkpoint", "orb-strong"), at: point() }),
    () => ({ prefab: "lift", hookable: false, at: point(), path: [point()] }),
    () => ({ at: point(), trigger: { on: "touch", do: [{ type: "gravity", to: "flip" }] } }),
  ];
  return {
    mode: dice.pick("explorer", "explorer", "platformer"),
    player: {
      at: [0.5, 0],
      hook: true,
      ...dice.fields(0.15, { size: [[0.3, 0.4], [2.5, 1.5]], speed: [3, 40], airJumps: [1], wallJump: [true], dash: [6] }), // prettier-ignore
    },
    physics: dice.fields(0.15, {
      gravity: [20, 400],
      jump: [0, 15, 70],
      fallGravity: [0.5, 3],
      fastestFall: [5, 120],
      acceleration: [20, 1e6],
      airControl: [0, 5],
    }),
    objects: [
      { at: [0, -2], size: [WIDTH, 2], solid: true, hookable: false },
      dice.pick(holds[0], ...holds)(),
      ...dice.several(0, 3, () => dice.pick(...things)()),
      { prefab: "diamond", at: [dice.whole(0, WIDTH - 2), dice.pick(12, 24, 400)] },
    ],
  };
}

export function hookedLevel(seed) {
  const dice = new Dice(seed);
  for (;;) {
    const level = draft(dice);
    if (playable(readLevel(JSON.stringify(level), { fileName: "a", files: NO_FILES }))) return level;
  }
}
