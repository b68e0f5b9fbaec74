// What a terminal's session and a page's share: the level being played, its clock, its best and its music.
import { reasonOf } from "../base/reason";
import { TICKS_PER_SECOND } from "../base/time";
import type { Attempt } from "../games/shared/attempt";
import type { Level } from "../level/level";
import type { Rapier } from "../physics/rapier";
import { World } from "../physics/world";
import { levelToPlay } from "../read/playable";
import type { Best } from "./best";
import { fingerprintOf } from "./fingerprint";
import type { Host } from "./host";
import type { Key } from "./input/keys";
import { type Action, KEYS } from "./input/states";
import { type Cue, Music } from "./music";
import { Play, type Start } from "./play";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the game goes on from where it was, as nobody could have played the ticks in between. */
const MOST_TICKS_AT_ONCE = 8;

/** A win can be left by the jump button, or by a touch, once that has rested for this many ticks. */
const CALM_TICKS = 30;

/** A level from the shelf that is being played. */
export interface Current {
  id: string;
  readonly play: Play;
  tune: string | undefined;
  next?: string;
  /** No level of its game comes after it. */
  isLast?: boolean;
  /** The best as it is stored, and the version of the level whose it is. */
  saved: { readonly best: Best; readonly level: Level };
}

export abstract class SessionCore {
  /** Absent in the menu. */
  current: Current | undefined;
  protected readonly music: Music;
  /** The time up to which ticks have been run. */
  protected played: number | undefined;
  /** Counts what has been asked of the shelf, so that a slow answer can't undo a later one. */
  private turn = 0;
  /** For an attempt that is won: how long afterwards Jump was last struck. */
  private readonly lateJumps = new WeakMap<Attempt, number>();

  constructor(
    protected readonly rapier: Rapier,
    protected readonly host: Host,
    public isMuted: boolean,
  ) {
    this.music = new Music(host.sound);
  }

  /** The player has won, and has stopped striking Jump. */
  get isCalm(): boolean {
    const play = this.current?.play;
    return play?.state === "victory" && play.afterwards >= (this.lateJumps.get(play.attempt) ?? 0) + CALM_TICKS;
  }

  /** Shows a line to the player. */
  abstract readonly say: (message: string) => void;

  abstract showMenu(): Promise<void>;

  /** A level has just been started. */
  protected abstract enter(current: Current): void;

  /** Rejects if the level can't be played. */
  async start(id: string, start?: Start): Promise<void> {
    const turn = ++this.turn;
    const { reading, tune } = await this.host.shelf.open(id);
    if (turn !== this.turn) return;
    const level = levelToPlay(reading);
    if ("reason" in level) throw new Error(`${this.host.shelf.nameOf(id)} can't be played: ${level.reason}`);
    this.leaveLevel();
    const best = this.host.records.read(id, fingerprintOf(level));
    const play = new Play(new World(level, this.rapier), best, start);
    const current: Current = { id, play, tune, saved: { best, level } };
    this.current = current;
    if (tune && !this.isMuted) this.host.sound.prepare(tune);
    this.enter(current);
    this.background(this.findNext(current));
  }

  /** Stores how far the attempt has got. */
  keepProgress(): void {
    this.keepBest();
    this.current?.play.noteProgress();
    this.keepBest();
  }

  /** Calls `tick` for each tick that is at least `due` milliseconds under way at `now`. */
  protected runTicks(now: number, due: number, tick: () => void): void {
    this.played = Math.max(this.played ?? now, now - MOST_TICKS_AT_ONCE * TICK_MS);
    for (; this.played + due <= now; this.played += TICK_MS) tick();
    this.music.follow(this.cue(), now);
    this.keepBest();
  }

  /** For a key that has just been struck. */
  protected actionOf(key: Key, { attempt, state, afterwards }: Play): Action | undefined {
    const keys = KEYS[attempt.world.level.mode];
    if (state === "victory" && keys.playing[key] === "jump") this.lateJumps.set(attempt, afterwards);
    return keys[state][key];
  }

  protected act(action: Exclude<Action, "quit">, { play, next }: Current): void {
    if (action === "mute") this.isMuted = !this.isMuted;
    else if (action === "next" && next) this.background(this.start(next));
    else if (action === "next" || action === "levels") this.background(this.showMenu());
    else play.act(action);
  }

  protected async findNext(current: Current): Promise<void> {
    const ids = await this.host.shelf.list();
    current.next = ids.includes(current.id) ? ids[ids.indexOf(current.id) + 1] : undefined;
    const ending = current.play.world.level.gameFile?.ending;
    if (ending === undefined || !ids.includes(current.id)) return;
    current.isLast = current.next === undefined || (await this.isOfOtherGame(current.next, ending));
  }

  private async isOfOtherGame(id: string, ending: string): Promise<boolean> {
    const { shelf } = this.host;
    if (shelf.endingOf) return shelf.endingOf(id) !== ending;
    const level = (await shelf.open(id).catch(() => undefined))?.reading.level;
    return level !== undefined && level.gameFile?.ending !== ending;
  }

  private cue(): Cue | undefined {
    if (!this.current?.tune || this.isMuted) return undefined;
    const { state, attempt, afterwards, isWaiting, isPaused, clock } = this.current.play;
    if (isWaiting || isPaused || (state === "dying" && !attempt.respawn)) return undefined;
    const seconds = (attempt.world.level.music?.offset ?? 0) + (clock + afterwards) / TICKS_PER_SECOND;
    return { tune: this.current.tune, seconds };
  }

  protected leaveLevel(): void {
    this.turn++;
    this.keepProgress();
    this.current = undefined;
    this.music.follow(undefined, 0);
  }

  /** Stores a new best. After an edit it fetches that of the new version, which the edit's first frame doesn't wait for. */
  protected keepBest(): void {
    const { current } = this;
    if (!current) return;
    const { id, play, saved } = current;
    const { level } = play.world;
    if (play.best === saved.best && level === saved.level) return;
    try {
      if (play.best !== saved.best) this.host.records.write(id, fingerprintOf(saved.level), play.best);
    } catch (error) {
      this.say(`Your best could not be kept: ${reasonOf(error)}`);
    }
    const fingerprint = fingerprintOf(level);
    if (fingerprint !== fingerprintOf(saved.level)) play.best = this.host.records.read(id, fingerprint);
    current.saved = { best: play.best, level };
  }

  protected background(task: Promise<unknown>): void {
    task.catch((error: unknown) => this.say(reasonOf(error)));
  }
}
