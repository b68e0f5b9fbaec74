import { gameOf, replay, routeOf } from "../../engine/games";
import { loadRapier, World } from "../../engine/physics";
import { command, EXIT, wholeNumber } from "../command";
import { INPUT_OPTIONS, inputsFor, MOST_TICKS } from "../inputs";
import { openLevel } from "../level-files";
import { LEVEL_OPTION, withLevel } from "../map-files";

export const run = command({
  name: "run",
  summary: "Plays one attempt without a screen, and prints how it ended.",
  operands: "FILE",
  count: [1, 1],
  options: {
    ...LEVEL_OPTION,
    ...INPUT_OPTIONS,
    ticks: { value: "N", help: "Stops after this many ticks. The default is 216000, an hour." },
    json: { help: "Prints the outcome as JSON." },
  },
  async run([file = ""], values) {
    const ticks = wholeNumber("ticks", values.ticks ?? "216000", 0, MOST_TICKS);
    const level = openLevel(withLevel(file, values.level), values);
    const game = gameOf(level);
    const actor = replay(game, new World(level, await loadRapier()), routeOf(inputsFor(values)), ticks);
    const { outcome, tick, score } = actor;
    const at = game.cornerOf(actor).map((coordinate) => Number(coordinate.toFixed(6)));
    if (values.json) console.log(JSON.stringify({ outcome, tick, at, score }));
    else
      console.log(
        `${outcome} on tick ${tick} at [${at.map((it) => Number(it.toFixed(3))).join(", ")}], score ${score}`,
      );
    return EXIT.ok;
  },
});
