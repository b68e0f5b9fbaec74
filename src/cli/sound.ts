import { fork, type ChildProcess } from "node:child_process";
import path from "node:path";
import { reasonOf } from "../engine/base";
import type { Sound } from "../engine/session";
import type { Order } from "./music/keeper";

/** Music from a player that the system has, which the keeper's process starts and stops. */
export class SystemSound implements Sound {
  private keeper: ChildProcess | undefined;
  private isDisposed = false;
  private readonly said = new Set<string>();

  constructor(private readonly say: (message: string) => void) {}

  prepare(): void {
    if (this.keeper || this.isDisposed) return;
    const fail = (error: unknown): void => this.sayOnce(`No music: ${reasonOf(error)}`);
    try {
      // Detached, it and the player have no terminal. Windows looks for programs in the working folder, so that is ours.
      this.keeper = fork(path.join(__dirname, "music-keeper.cjs"), {
        cwd: __dirname,
        detached: true,
        execArgv: [],
        stdio: ["ignore", "ignore", "ignore", "ipc"],
      })
        .on("message", (message: string) => this.sayOnce(message))
        .on("error", fail)
        .on("exit", () => fail("its process has ended."));
      this.keeper.unref();
    } catch (error) {
      fail(error);
    }
  }

  play(tune: string, seconds: number): void {
    this.prepare();
    this.send({ type: "play", tune, seconds, at: Date.now() });
  }

  stop(): void {
    this.send({ type: "stop" });
  }

  dispose(): void {
    this.isDisposed = true;
    if (this.keeper?.connected) this.keeper.disconnect();
  }

  private send(order: Order): void {
    if (this.keeper?.connected) this.keeper.send(order);
  }

  private sayOnce(message: string): void {
    if (this.isDisposed || this.said.has(message)) return;
    this.said.add(message);
    this.say(message);
  }
}
