import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { LIMITS, reasonOf } from "../../engine/base";
import type { FromSpeaker } from "../../engine/protocol";
import type { Sound } from "../../engine/session";
import type { Listener, MusicView } from "./view";

/** Music from a webview, which runs on the user's side of a remote connection. */
export class WebviewSound implements Sound, Listener {
  private readonly said = new Set<string>();
  private isDisposed = false;
  private tune: string | undefined;
  /** Where the tune was to be `at` this time, while it should be playing. */
  private cue: { readonly seconds: number; readonly at: number } | undefined;
  /** The version of a file that the page was last sent. */
  private sent: { readonly id: string; readonly tune: string; isLoaded: boolean } | undefined;

  constructor(
    private readonly view: MusicView,
    private readonly game: { say(message: string): void; focus(): void },
  ) {}

  prepare(tune: string): void {
    if (this.isDisposed) return;
    if (tune !== this.tune) this.stop();
    this.tune = tune;
    this.background(this.view.open(this).then(() => this.sendTune()));
  }

  play(tune: string, seconds: number): void {
    if (tune !== this.tune) this.prepare(tune);
    this.cue = { seconds, at: performance.now() };
    this.sendCue();
  }

  stop(): void {
    this.cue = undefined;
    this.view.post(this, { type: "stop" });
  }

  dispose(): void {
    this.isDisposed = true;
    this.view.close(this);
  }

  receive(message: FromSpeaker): void {
    switch (message.type) {
      case "ready":
        this.sent = undefined;
        this.background(this.sendTune());
        break;
      case "loaded":
        if (this.sent?.id !== message.id) break;
        this.sent.isLoaded = true;
        this.sendCue();
        break;
      case "undecodable":
        if (this.sent?.id === message.id) this.sayOnce(`No music: ${path.basename(this.sent.tune)} can't be decoded.`);
        break;
      case "blocked":
        if (this.sayOnce('For music, click "Turn Sound On" in the side bar.')) this.view.reveal();
        break;
      case "clicked":
        this.game.focus();
    }
  }

  private async sendTune(): Promise<void> {
    const { tune } = this;
    if (tune === undefined) return;
    const [name, { size, ctimeMs }] = [path.basename(tune), await stat(tune)];
    if (size > LIMITS.fileBytes) throw new Error(`${name} is too large.`);
    const id = `${name} ${size} ${ctimeMs}`;
    if (tune !== this.tune || (this.sent?.tune === tune && this.sent.id === id)) return;
    const sent = (this.sent = { id, tune, isLoaded: false });
    // A Buffer doesn't survive being posted to a webview.
    const bytes = new Uint8Array(await readFile(tune));
    if (this.sent === sent) this.view.post(this, { type: "load", id, name, bytes });
  }

  /** Only to a page that has the tune, so that the time to open it and send it the file is allowed for. */
  private sendCue(): void {
    const { cue, sent } = this;
    if (!cue || !sent?.isLoaded || sent.tune !== this.tune) return;
    this.view.post(this, { type: "play", seconds: cue.seconds + (performance.now() - cue.at) / 1000 });
  }

  private background(task: Promise<void>): void {
    task.catch((error: unknown) => this.sayOnce(`No music: ${reasonOf(error)}`));
  }

  /** Whether it was new. */
  private sayOnce(message: string): boolean {
    if (this.said.has(message)) return false;
    this.said.add(message);
    this.game.say(message);
    return true;
  }
}
