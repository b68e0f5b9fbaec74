import { randomInt } from "node:crypto";
import { DIFFICULTIES, WINDOWS } from "../../engine/generate";
import { MOST_SEED, SIZES } from "../../node/jobs/job";
import { command, EXIT, Failure, wholeNumber } from "../command";
import { levelTextOf } from "../level-files";
import { OUTPUT_OPTIONS, produce } from "../output";

const NAMED = Object.entries(DIFFICULTIES).map(([name, ticks]) => `${name} (${ticks})`);

export const generate = command({
  name: "generate",
  summary: "Makes a level, and proves it beatable.",
  operands: "cave|runner -o FILE",
  count: [1, 1],
  options: {
    ...OUTPUT_OPTIONS,
    seed: {
      value: "N",
      help: "The same seed gives the same level. The default is a random one, which goes into the level's name.",
    },
    width: {
      value: "N",
      help: `In cells. The default is ${SIZES.cave.width.usual} for a cave, and ${SIZES.runner.width.usual} for a runner level.`,
    },
    height: { value: "N", help: `Of a cave, in cells. The default is ${SIZES.cave.height.usual}.` },
    example: { value: "FILE", help: "A cave to learn the shapes of rock from." },
    difficulty: {
      value: "NAME|TICKS",
      help: `A runner level's tightest press: ${NAMED.join(", ")}, or ticks. The default is normal.`,
    },
  },
  run([game], values) {
    if (game !== "cave" && game !== "runner")
      throw new Failure(EXIT.badCall, `generate makes a cave or a runner, and not "${game ?? ""}"`);
    const misplaced = game === "cave" ? values.difficulty && "difficulty" : values.example && "example";
    if (misplaced) throw new Failure(EXIT.badCall, `--${misplaced} is not for a ${game}`);
    const within = (
      option: "width" | "height",
      { least, most }: { least: number; most: number },
    ): number | undefined =>
      values[option] === undefined ? undefined : wholeNumber(option, values[option], least, most);
    const seed = values.seed === undefined ? randomInt(1e6) : wholeNumber("seed", values.seed, 0, MOST_SEED);
    const [width, height] = [
      within("width", SIZES[game].width),
      game === "cave" ? within("height", SIZES.cave.height) : undefined,
    ];
    const example = values.example === undefined ? undefined : levelTextOf(values.example);
    const job = { type: "generate", game, seed, width, height, window: windowOf(values.difficulty), example } as const;
    return produce({ job, inputs: example?.inputs ?? [] }, values);
  },
});

function windowOf(text = "normal"): number {
  const [, ticks = Number(text)] =
    Object.entries({ ...DIFFICULTIES, medium: DIFFICULTIES.normal }).find(([name]) => name === text.toLowerCase()) ??
    [];
  if (Number.isInteger(ticks) && ticks >= WINDOWS.least && ticks <= WINDOWS.most) return ticks;
  throw new Failure(
    EXIT.badCall,
    `--difficulty takes ${NAMED.join(", ")}, or ticks from ${WINDOWS.least} to ${WINDOWS.most}, not "${text}"`,
  );
}
