// The game in real VS Code. It plays for ten minutes.
import { openCanvas } from "../test/vscode/support/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";
import { median, repeat, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";

const MINUTES = 10;

/** From `act`, or from the key that it strikes, until the terminal shows `text`. In milliseconds. */
async function timeUntil(code: VsCode, text: string, act: () => Promise<unknown>): Promise<number> {
  await code.page.evaluate(`window.shown = new Promise((resolve) => {
    window.struck = undefined;
    const strike = ({ timeStamp }) => (window.struck = Date.now() - (performance.now() - timeStamp));
    addEventListener("keydown", strike, { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll(".xterm-rows")].some((rows) => rows.textContent.includes(${JSON.stringify(text)}))) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document.body, { subtree: true, childList: true });
  }), 0`);
  const start = Date.now();
  await act();
  const shown = await code.page.evaluate<number>("window.shown");
  return shown - ((await code.page.evaluate<number | undefined>("window.struck")) ?? start);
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

async function windowWithCanvas(): Promise<VsCode> {
  const code = await launch();
  await openCanvas(code, "a.level.json", crowdedText(1500));
  await code.page.waitForTimeout(5000);
  return code;
}

const timePlay = (code: VsCode): Promise<number> => timeUntil(code, "Attempt", () => code.execute("eightdot.play"));

/** A terminal that prints one word, and then each key. */
const timeBare = (code: VsCode): Promise<number> =>
  timeUntil(code, "Hello", () =>
    code.host(({ window, EventEmitter }) => {
      const written = new EventEmitter<string>();
      const pty = {
        onDidWrite: written.event,
        open: () => written.fire("Hello"),
        close() {},
        handleInput: (key: string) => written.fire(`\r[${key}]`),
      };
      window.createTerminal({ name: "Peer", pty }).show();
    }),
  );

const inNewWindows = (time: (code: VsCode) => Promise<number>): Promise<number> =>
  repeat(5, async () => {
    await using code = await windowWithCanvas();
    return await time(code);
  });

export async function* measure(): AsyncGenerator<Figure> {
  const [first, firstBare] = [await inNewWindows(timePlay), await inNewWindows(timeBare)];
  await using code = await windowWithCanvas();
  const play = (): Promise<number> => timePlay(code);
  const again = await repeat(5, () => closeTerminals(code).then(play));
  const bare = await repeat(5, () => closeTerminals(code).then(() => timeBare(code)));
  const peer = { unit: "ms", peer: "a terminal that prints one word", peerValue: bare, target: "under 500 ms" };
  yield {
    work: "First frame of Play, as the window's first terminal",
    value: first,
    ...peer,
    peerValue: firstBare,
    isMet: first < 500,
  };
  yield { work: "First frame of Play, after that", value: again, ...peer, isMet: again < 500 };

  const echo = await repeat(21, async (round) => {
    const key = round % 2 ? "a" : "b";
    await code.page.waitForTimeout(200);
    return timeUntil(code, `[${key}]`, () => code.page.keyboard.press(key));
  });
  await closeTerminals(code);
  await play();
  const pause = await repeat(21, async () => {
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
    peer: "a terminal that echoes it",
    peerValue: echo,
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
