// The game in real VS Code. It plays for ten minutes.
import { openCanvas } from "../test/vscode/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";
import { median, repeat, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";

const MINUTES = 10;

/** From `act` until the terminal shows `text`, in milliseconds. */
async function timeUntil(code: VsCode, text: string, act: () => Promise<unknown>): Promise<number> {
  await code.page.evaluate(`window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll(".xterm-rows")].some((rows) => rows.textContent.includes(${JSON.stringify(text)}))) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document.body, { subtree: true, childList: true });
  }), 0`);
  const start = Date.now();
  await act();
  return (await code.page.evaluate<number>("window.shown")) - start;
}

const closeTerminals = async (code: VsCode): Promise<void> => {
  await code.host(({ window }) => window.terminals.forEach((terminal) => terminal.dispose()));
  await code.page.waitForTimeout(1000);
};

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
  await openCanvas(code, "a.level.json", crowdedText(1500));
  await code.page.waitForTimeout(3000);
  const play = (): Promise<number> => timeUntil(code, "Attempt", () => code.execute("eightdot.play"));
  const empty = (): Promise<unknown> =>
    code.host(({ window, EventEmitter }) => {
      const written = new EventEmitter<string>();
      window
        .createTerminal({
          name: "Peer",
          pty: { onDidWrite: written.event, open: () => written.fire("Hello"), close() {} },
        })
        .show();
    });
  // The first terminal of any kind also pays for loading VS Code's own.
  const firstBare = await timeUntil(code, "Hello", empty);
  const first = await closeTerminals(code).then(play);
  const again = await repeat(5, () => closeTerminals(code).then(play));
  const bare = await repeat(5, () => closeTerminals(code).then(() => timeUntil(code, "Hello", empty)));
  const peer = { unit: "ms", peer: "a terminal that prints one word", peerValue: bare, target: "under 500 ms" };
  yield {
    work: "A window's first terminal, which prints one word",
    value: firstBare,
    ...peer,
    peer: "a later one",
    target: undefined,
  };
  yield { work: "First frame of Play, the first time", value: first, ...peer, isMet: first < 500 };
  yield { work: "First frame of Play, after that", value: again, ...peer, isMet: again < 500 };

  await closeTerminals(code);
  await play();
  const pause = await repeat(9, async () => {
    const time = await timeUntil(code, "Paused", () => code.page.keyboard.press("p"));
    await code.page.keyboard.press("p");
    await until(async () => !(await code.terminalText()).includes("Paused"), "the game to go on");
    await code.page.waitForTimeout(200);
    return time;
  });
  yield {
    work: "From a key to its picture in the terminal",
    value: pause,
    unit: "ms",
    peer: "one frame",
    peerValue: 1000 / 60,
    target: "under 100 ms",
    isMet: pause < 100,
  };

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
