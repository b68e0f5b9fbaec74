import { LEVEL_SUFFIX } from "../../engine/read";
import { command, EXIT, Failure } from "../command";
import { filesIn, hasSuffix, isFolder, levelTextOf } from "../level-files";
import { OUTPUT_OPTIONS, produce } from "../output";

export const exportCommand = command({
  name: "export",
  summary: "Writes one page that plays these levels offline.",
  operands: "FILE|DIR… -o FILE.html",
  count: [1, Infinity],
  options: OUTPUT_OPTIONS,
  run(operands, values) {
    const files = operands.flatMap((operand) =>
      isFolder(operand) ? filesIn(operand).filter((file) => hasSuffix(file, LEVEL_SUFFIX)) : operand,
    );
    if (files.length === 0) throw new Failure(EXIT.badCall, `${operands.join(" ")} holds no *.level.json files`);
    const levels = [...new Set(files)].map(levelTextOf);
    const inputs = levels.flatMap((level) => level.inputs);
    return produce({ job: { type: "export", levels, dist: __dirname }, inputs }, values);
  },
});
