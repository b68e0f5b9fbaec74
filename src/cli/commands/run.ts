import { cornerOf as cornerInCave } from "../../engine/cave/explorer";
import { replayCave } from "../../engine/cave/step";
import type { Point } from "../../engine/geometry";
import { loadRapier } from "../../engine/physics/rapier";
import { World } from "../../engine/physics/world";
import type { Actor } from "../../engine/rules/actor";
import { routeOf, type Inputs } from "../../engine/rules/keys";
import { replay } from "../../engine/runner/replay";
import { cornerOf } from "../../engine/runner/runner";
import { command, EXIT, wholeNumber } from "../command";
import { INPUT_OPTIONS, inputsFor, MOST_TICKS } from "../inputs";
import { openLevel } from "../level-files";

export const run = command({
  name: "run",
  summary: "Plays one attempt without a screen, and prints how it ended.",
  operands: "FILE",
  count: [1, 1],
  options: {
    ...INPUT_OPTIONS,
    ticks: { value: "N", help: "Stops after this many ticks. The default is 216000, an hour." },
    json: { help: "Prints the outcome as JSON." },
  },
  async run([file = ""], values) {
    const ticks = wholeNumber("ticks", values.ticks ?? "216000", 0, MOST_TICKS);
    const level = openLevel(file, values);
    const { actor, corner } = play(new World(level, await loadRapier()), inputsFor(level, values), ticks);
    const { outcome, tick, score } = actor;
    const at = corner.map((coordinate) => Number(coordinate.toFixed(6)));
    if (values.json) console.log(JSON.stringify({ outcome, tick, at, score }));
    else
      console.log(
        `${outcome} on tick ${tick} at [${at.map((it) => Number(it.toFixed(3))).join(", ")}], score ${score}`,
      );
    return EXIT.ok;
  },
});

function play(world: World, inputs: Inputs, ticks: number): { actor: Actor; corner: Point } {
  if (world.level.mode === "explorer") {
    const actor = replayCave(world, routeOf(inputs), ticks);
    return { actor, corner: cornerInCave(actor) };
  }
  const actor = replay(
    world,
    inputs.flatMap(([tick, keys]) => (keys ? tick : [])),
    ticks,
  );
  return { actor, corner: cornerOf(actor) };
}
