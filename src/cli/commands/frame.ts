import { routeOf } from "../../engine/games";
import { loadRapier, World } from "../../engine/physics";
import { stillOf } from "../../engine/session";
import { command, EXIT, wholeNumber } from "../command";
import { INPUT_OPTIONS, inputsFor, MOST_TICKS } from "../inputs";
import { openLevel } from "../level-files";
import { LEVEL_OPTION, withLevel } from "../map-files";
import { STYLE_OPTIONS, styleOf } from "../style";

const LARGEST_SIDE = 2000;

export const frame = command({
  name: "frame",
  summary: "Prints the screen as it is after a number of ticks.",
  operands: "FILE",
  count: [1, 1],
  options: {
    tick: { value: "N", help: "How many ticks to play first. The default is 0." },
    cols: { value: "N", help: "The screen's width. The default is 80." },
    rows: { value: "N", help: "The screen's height. The default is 24." },
    ...LEVEL_OPTION,
    ...INPUT_OPTIONS,
    ...STYLE_OPTIONS,
  },
  async run([file = ""], values) {
    const columns = wholeNumber("cols", values.cols ?? "80", 1, LARGEST_SIDE);
    const rows = wholeNumber("rows", values.rows ?? "24", 1, LARGEST_SIDE);
    const tick = wholeNumber("tick", values.tick ?? "0", 0, MOST_TICKS);
    const style = styleOf(values, "24-bit");
    const world = new World(openLevel(withLevel(file, values.level)), await loadRapier());
    console.log(stillOf(world, routeOf(inputsFor(values)), tick, { columns, rows }, style).join("\n"));
    return EXIT.ok;
  },
});
