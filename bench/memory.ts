// The game in real VS Code, played for ten minutes.
import { openCanvas } from "../test/vscode/support/canvas.ts";
import { launch, type VsCode } from "../test/vscode/support/index.ts";
import { median, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";
import { proofEnded, startGame } from "./window.ts";

const MINUTES = 10;

/** The extension host's heap after a collection, in MB. */
const heapOf = (code: VsCode): Promise<number> =>
  code.host(() => {
    process.getBuiltinModule("v8").setFlagsFromString("--expose-gc");
    process.getBuiltinModule("vm").runInNewContext("gc")();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 2 ** 20;
  });

export async function* measure(): AsyncGenerator<Figure> {
  await using code = await launch();
  await proofEnded(await openCanvas(code, "a.level.json", crowdedText(1500)));
  await startGame(code);
  const heaps: number[] = [];
  await code.page.keyboard.down("Space");
  for (let minute = 0; minute <= MINUTES; minute++) {
    await code.page.waitForTimeout(minute === 0 ? 20_000 : 60_000);
    heaps.push(await heapOf(code));
  }
  const [early, late] = [median(heaps.slice(0, 3)), median(heaps.slice(-3))];
  yield {
    work: `Memory after ${MINUTES} minutes of play`,
    value: late,
    unit: "MB",
    peer: "at the start",
    peerValue: early,
    target: "ratio under 1.05",
    isMet: late < 1.05 * early,
  };
}
