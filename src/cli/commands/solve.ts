import { millisecondsOf } from "../../engine/base";
import { type CaveProof, placeName, type PlatformerProof, type Proof, widthOf, type Window } from "../../engine/solve";
import { command, EXIT, Failure, table } from "../command";
import { spell } from "../inputs";
import { describe, findingsOf, levelIn, openFile } from "../level-files";
import { leastWindowOf, prove, WINDOW_OPTIONS } from "../proving";

export const solve = command({
  name: "solve",
  summary: "Proves whether a level can be beaten, and prints how.",
  operands: "FILE",
  count: [1, 1],
  options: {
    seconds: { value: "N", help: "Gives up after this long. The default is 10." },
    ...WINDOW_OPTIONS,
    "no-margin": { help: "Skips a platformer's margin, which takes many searches." },
    json: { help: "Prints the verdict as JSON." },
  },
  async run([path = ""], values) {
    const [seconds, leastWindow] = [secondsOf(values.seconds ?? "10"), leastWindowOf(values)];
    const file = openFile(path);
    const level = levelIn(file, values);
    let deadline: number | undefined;
    const isOver = (): boolean => performance.now() >= (deadline ??= performance.now() + 1000 * seconds);
    const proofSearch = await prove(level, file.text, leastWindow, isOver, !values["no-margin"]);
    const [{ proof }, { verdict, problems, summary }] = [proofSearch.solver, proofSearch.report(true)];
    const findings = findingsOf(problems, file.text);
    const [data, heading] =
      "margin" in proof
        ? [dataOfPlatformer(proof), summary + marginOf(proof)]
        : "inputs" in proof
          ? [dataOfCave(proof), summary]
          : [dataOf(proof), summaryOf(proof)];
    if (values.json) console.log(JSON.stringify({ ...data, problems: findings }));
    else console.log([heading, ...findings.map((finding) => describe(path, finding))].join("\n"));
    return verdict === "beatable" ? EXIT.ok : EXIT.badInput;
  },
});

function secondsOf(text: string): number {
  const seconds = text.trim() === "" ? NaN : Number(text);
  if (seconds >= 0) return seconds;
  throw new Failure(EXIT.badCall, `--seconds takes a number such as 10 or 0.5, not "${text}"`);
}

/** A press whose window was not reached in time has at least its own tick. */
function windowsOf({ presses, windows }: Proof): Window[] {
  return presses.map((tick, index) => windows[index] ?? { tick, first: tick, last: tick, isProven: false });
}

function dataOf(proof: Proof): object {
  const { verdict, presses, ticks, furthest, lostCoins } = proof;
  if (furthest !== undefined) return { verdict, furthest: Number(furthest.toFixed(6)), attempt: presses };
  const windows = windowsOf(proof);
  return {
    verdict,
    presses,
    windows: windows.map(({ first, last }) => [first, last]),
    atLeast: windows.flatMap(({ isProven }, index) => (isProven ? [] : index)),
    ticks,
    unreachable: lostCoins.map(({ x, y }) => [x, y]),
  };
}

function dataOfCave({ verdict, blame, inputs, ticks, unreachable, traps }: CaveProof): object {
  return {
    verdict,
    inputs: spell(inputs),
    ticks,
    stuck: blame?.stuck,
    unreachable: unreachable.map(({ x, y }) => [x, y]),
    traps: traps.map(({ left, bottom }) => [left, bottom].map((value) => Number(value.toFixed(2)))),
  };
}

function dataOfPlatformer({ verdict, run, margin, obstacle, unreachable, traps }: PlatformerProof): object {
  const win = verdict === "beatable" &&
    run && { inputs: spell(run.inputs), ticks: run.end.tick, traps: traps.map(({ at }) => at) };
  return { verdict, ...win, margin, stuck: obstacle?.stuck, unreachable: unreachable.map(({ x, y }) => [x, y]) };
}

function marginOf({ margin, isMarginSettled }: PlatformerProof): string {
  if (margin === undefined) return "";
  if (!isMarginSettled) return `\nThe time ran out before the margin was settled. It is at least ${margin}%.`;
  return margin >= 0
    ? `\nThe speed and the jump could shrink by ${margin}%.`
    : `\nThe speed and the jump would have to grow by ${-margin}%.`;
}

function summaryOf(proof: Proof): string {
  const { verdict, presses, ticks, furthest } = proof;
  if (furthest !== undefined) return `${verdict}: the best attempt gets to ${placeName(furthest)}`;
  const count = `${presses.length} ${presses.length === 1 ? "press" : "presses"}`;
  const heading = `beatable in ${(millisecondsOf(ticks) / 1000).toFixed(1)} s, with ${count}`;
  const rows = windowsOf(proof).map((window): [string, string] => [
    `tick ${window.tick}`,
    `${window.first} to ${window.last}, ${window.isProven ? "" : "at least "}${millisecondsOf(widthOf(window))} ms`,
  ]);
  return rows.length > 0 ? `${heading}\n${table(rows)}\n--presses ${presses.join()}` : heading;
}
