// Lends this process's terminal to a session, and gives it back as it was, however the session ends.
import { once } from "node:events";
import { constants } from "node:os";
import { reasonOf } from "../engine/base";
import type { Size } from "../engine/draw";
import type { Session } from "../engine/session";
import { drive } from "../node/clock";
import { EXIT, Failure } from "./command";

const { stdin, stdout } = process;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Answers that are still on their way would be typed into the shell, so they are awaited for this many ms. */
const LAST_ANSWERS = 500;

export function terminalSize(): Size {
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new Failure(EXIT.badCall, 'play needs a terminal: "eightdot run" and "eightdot frame" work without one');
  }
  // A pseudoterminal that nobody has sized says 0.
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
}

/**
 * Before libuv 1.51, Node reads a Windows console as key records. Windows Terminal's kitty events then pass the console
 * host, which lets letters through but makes a press and a release of each event of an arrow, and libuv drops releases.
 * So letting go of an arrow would arrive as another press.
 */
export function passesKeyEvents(): boolean {
  const [major = 0, minor = 0] = process.versions.uv.split(".").map(Number);
  return process.platform !== "win32" || major > 1 || minor >= 51;
}

export async function playInTerminal(session: Session): Promise<void> {
  let crash: unknown;
  const onCrash = (error: unknown): void => {
    crash ??= error;
    session.close();
  };
  const onSignal = (signal: (typeof SIGNALS)[number]): void => {
    process.exitCode = 128 + constants.signals[signal];
    session.close();
  };
  const onResize = (): void => session.resize(terminalSize());
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on("uncaughtException", onCrash);
  stdin.setRawMode(true).setEncoding("utf8");
  stdin.on("data", (text: string) => session.input(text, performance.now()));
  stdin.on("end", () => onSignal("SIGHUP"));
  stdout.on("resize", onResize).write(session.display.enter());
  await drive(session, (text) => stdout.write(text)).catch(onCrash);

  stdout.off("resize", onResize).write(session.display.leave(performance.now()));
  const signal = AbortSignal.timeout(LAST_ANSWERS);
  while (!session.display.isSettled && !signal.aborted) await once(stdin, "data", { signal }).catch(() => undefined);
  stdin.setRawMode(false).pause();
  if (crash !== undefined) throw new Failure(EXIT.badCall, reasonOf(crash));
}
