// The game in real VS Code.
import path from "node:path";
import { ROOT } from "../scripts/paths.ts";
import { packExtension } from "../scripts/vsix.ts";
import { openCanvas } from "../test/vscode/support/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";
import { repeat, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";
import { closeTerminals, proofEnded, settle } from "./window.ts";

const VSIX = path.join(ROOT, ".cache/bench.vsix");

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

async function windowWithCanvas(): Promise<VsCode> {
  const code = await launch({ vsix: VSIX });
  await proofEnded(await openCanvas(code, "a.level.json", crowdedText(1500)));
  await settle(code);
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
  await packExtension(VSIX);
  const [first, firstBare] = [await inNewWindows(timePlay), await inNewWindows(timeBare)];
  await using code = await windowWithCanvas();
  const play = (): Promise<number> => timePlay(code);
  const again = await repeat(5, () => closeTerminals(code).then(play));
  const bare = await repeat(5, () => closeTerminals(code).then(() => timeBare(code)));
  const peer = { unit: "ms", peer: "a terminal that prints one word" };
  yield {
    work: "First frame of Play, as the window's first terminal",
    value: first,
    ...peer,
    peerValue: firstBare,
    target: "under 300 ms more",
    isMet: first < firstBare + 300,
  };
  yield {
    work: "First frame of Play, after that",
    value: again,
    ...peer,
    peerValue: bare,
    target: "under 500 ms",
    isMet: again < 500,
  };

  const echo = await repeat(21, async (round) => {
    const key = round % 2 ? "a" : "b";
    await settle(code);
    return timeUntil(code, `[${key}]`, () => code.page.keyboard.press(key));
  });
  await closeTerminals(code);
  await play();
  const pause = await repeat(21, async () => {
    const time = await timeUntil(code, "Paused", () => code.page.keyboard.press("p"));
    await settle(code);
    await code.page.keyboard.press("p");
    await until(async () => !(await code.terminalText()).includes("Paused"), "the game to go on");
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
}
