// A process between the command and the player. It outlives even a SIGKILL of the command, to end the player.
import { spawn, type ChildProcess } from "node:child_process";
import { closeSync, openSync, readSync } from "node:fs";
import { cached } from "../../engine/base";
import { SIGNATURE_BYTES, tuneFormatOf } from "../../engine/level";
import { PLAYERS } from "./players";

interface Play {
  readonly type: "play";
  readonly tune: string;
  /** Where the tune was to be `at` this time of the system's clock. */
  readonly seconds: number;
  readonly at: number;
}

export type Order = Play | { readonly type: "stop" };

let running: ChildProcess | undefined;

/** For each tune, the players that are absent or have failed. */
const ruledOut = new Map<string, Map<string, "absent" | "failed">>();

function say(message: string): void {
  if (process.connected) process.send?.(`No music: ${message}`);
}

function stop(): void {
  running?.kill("SIGKILL");
  running = undefined;
}

function play(order: Play): void {
  let file: number | undefined;
  try {
    file = openSync(order.tune, "r");
    startPlayer(order, file);
  } catch {
    say("the tune can't be read.");
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function startPlayer(order: Play, file: number): void {
  const { tune, seconds, at } = order;
  const tried = cached(ruledOut, tune, () => new Map<string, "absent" | "failed">());
  // A player is told the format: left to guess, it could take a stranger's file for a playlist.
  const start = new Uint8Array(SIGNATURE_BYTES);
  readSync(file, start, { position: 0 });
  const format = tuneFormatOf(start);
  const player = PLAYERS.find(({ program }) => !tried.has(program));
  if (!format || !player) {
    const failed = [...tried.keys()].filter((program) => tried.get(program) === "failed");
    if (!format) say("the tune is not Ogg, MP3, FLAC or WAV.");
    else say(failed.length > 0 ? `${failed.join(", ")} could not play the tune.` : "install SoX, mpv or ffplay.");
    return;
  }
  const from = Math.max(0, seconds + (Date.now() - at) / 1000).toFixed(3);
  const child = spawn(player.program, player.arguments({ tune, format, from }), {
    stdio: [file, "pipe", "pipe"],
    windowsHide: true,
  });
  running = child;
  const tryNext = (because: "absent" | "failed"): void => {
    if (running !== child) return;
    running = undefined;
    tried.set(player.program, because);
    play(order);
  };
  let lastWords = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (words: Buffer) => (lastWords = (lastWords + words.toString()).slice(-2000)));
  }
  child.on("error", () => tryNext("absent"));
  child.on("close", (status) => {
    if (player.hasFailed(status, lastWords)) tryNext("failed");
  });
}

process.on("message", (order: Order) => {
  stop();
  if (order.type === "play") play(order);
});
process.on("exit", stop);
for (const end of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(end, () => process.exit());
