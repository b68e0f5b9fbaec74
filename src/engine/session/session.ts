// The whole game behind a terminal. A host hands in keys, sizes and the time, and writes what comes out.
import { reasonOf } from "../base/reason";
import { TICKS_PER_SECOND } from "../base/time";
import type { Size } from "../draw/camera";
import type { Cells } from "../draw/cells";
import type { Depth } from "../draw/escapes";
import { Painter, type Renderer } from "../draw/painter";
import type { Level } from "../level/level";
import type { Rapier } from "../physics/rapier";
import { World } from "../physics/world";
import { levelToPlay } from "../read/playable";
import type { Best } from "./best";
import { fingerprintOf } from "./fingerprint";
import type { Host } from "./host";
import { Controls, type Stroke } from "./input/controls";
import { type Action, hasKeyFor, KEYS } from "./input/states";
import { Steering } from "./input/steering";
import { Menu } from "./menu";
import { type Cue, Music } from "./music";
import { Play, type Start } from "./play";
import { Display } from "./screens/display";
import { drawMenu } from "./screens/menu-screen";
import { Notices } from "./screens/notices";
import { drawPlay, sceneRegion } from "./screens/play-screen";
import { drawTooSmall, isTooSmall } from "./screens/widgets";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the game goes on from where it was, as nobody could have played the ticks in between. */
const MOST_TICKS_AT_ONCE = 8;

export interface Style {
  readonly renderer: Renderer;
  readonly depth: Depth;
}

export interface Options extends Style {
  readonly size: Size;
  readonly isMuted: boolean;
  /** False where something between the terminal and the game would mangle the kitty protocol's events. */
  readonly wantsKeyEvents?: boolean;
}

/** A level from the shelf that is being played. */
interface Current {
  id: string;
  readonly play: Play;
  tune: string | undefined;
  next?: string;
  /** No level of its game comes after it. */
  isLast?: boolean;
  /** The best as it is stored, and the version of the level whose it is. */
  saved: { readonly best: Best; readonly level: Level };
}

export class Session {
  readonly display: Display;
  readonly painter: Painter;
  hasQuit = false;
  /** At most one of these two is there. */
  current: Current | undefined;
  menu: Menu | undefined;
  private isMuted: boolean;
  private readonly music: Music;
  private readonly notices = new Notices();
  private readonly controls = new Controls({
    stroke: (stroke) => this.stroke(stroke),
    blur: () => {
      // A route that plays itself needs no keys, and can be watched while the level is edited.
      if (!this.current?.play.isWatched) this.current?.play.act("pause");
    },
    drawn: () => this.display.noteDrawn(),
  });
  private readonly steering = new Steering(this.controls.keyboard);
  /** The time up to which ticks have been run. */
  private played: number | undefined;
  /** Counts what has been asked of the shelf, so that a slow answer can't undo a later one. */
  private turn = 0;

  constructor(
    private readonly rapier: Rapier,
    private readonly host: Host,
    { size, depth, renderer, isMuted, wantsKeyEvents }: Options,
  ) {
    this.display = new Display(size, depth, wantsKeyEvents);
    this.painter = new Painter(renderer);
    this.music = new Music(host.sound);
    this.isMuted = isMuted;
  }

  /** Shows a line to the player for a while. */
  readonly say = (message: string): void => {
    this.notices.say(message);
  };

  async showMenu(): Promise<void> {
    this.turn++;
    this.menu = new Menu(this.host, this.current?.id);
    this.leaveLevel();
    await this.menu.refresh();
  }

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
    [this.current, this.menu] = [current, undefined];
    if (tune && !this.isMuted) this.host.sound.prepare(tune);
    if (start?.isWatched) this.notices.hint("Space take over · P pause");
    else if (hasKeyFor(level, "practice")) this.notices.hint("Space jump · P pause · T practice");
    this.background(this.findNext(current));
  }

  /** Call this when levels have got new ids, and their records have gone with them. */
  rename(newIdOf: (id: string) => string): void {
    const { current, menu } = this;
    if (menu?.selectedId !== undefined) menu.selectedId = newIdOf(menu.selectedId);
    if (!current) return;
    current.id = newIdOf(current.id);
    this.background(this.findNext(current));
  }

  /** Call this when a level's record has been reset from outside. */
  forgetBest(id: string): void {
    const { current } = this;
    if (this.menu) this.refresh();
    if (current?.id !== id) return;
    current.play.resetBest();
    current.saved = { ...current.saved, best: current.play.best };
  }

  /** Call this when the level being played has changed, or in the menu, any level. `then` runs once it shows. */
  refresh(then?: () => void): void {
    this.background(this.refreshed().then(then));
  }

  /** As `refresh`, for a host that waits for it. Rejects if the shelf does. */
  refreshed(): Promise<void> {
    return this.menu?.refresh() ?? this.reload();
  }

  resize(size: Size): void {
    this.display.resize(size);
  }

  input(text: string, now: number): void {
    this.controls.input(text, now);
  }

  advance(now: number): void {
    const { display, controls, current } = this;
    controls.advance(now);
    this.keepBest();
    if (!display.isReady) return;
    const play = current?.play;
    if (isTooSmall(display.size)) play?.act("pause");
    this.played = Math.max(this.played ?? now, now - MOST_TICKS_AT_ONCE * TICK_MS);
    // Half a tick early, so that a timer that wavers about the tick's edge still gives one tick to each frame.
    for (; this.played + TICK_MS / 2 <= now; this.played += TICK_MS) {
      if (play) {
        const { attempt, world } = play;
        play.tick(
          this.steering.held(KEYS[world.level.mode].playing, attempt, now),
          sceneRegion(world.level, display.size),
        );
      }
      this.notices.tick();
    }
    this.music.follow(this.cue(), now);
    this.keepBest();
  }

  frame(now: number): string {
    const { display, menu } = this;
    return display.expectText(menu?.state.type === "naming") + display.frame(now, (cells) => this.draw(cells));
  }

  /** Stores how far the attempt has got. */
  keepProgress(): void {
    this.keepBest();
    this.current?.play.noteProgress();
    this.keepBest();
  }

  /** Stops the music, and keeps how far the last attempt had got. */
  close(): void {
    this.hasQuit = true;
    this.leaveLevel();
  }

  private draw(cells: Cells): void {
    const { current, menu, painter, isMuted } = this;
    if (isTooSmall(cells)) {
      drawTooSmall(cells);
      return;
    }
    const { hasFocus, keyboard } = this.controls;
    const ending = current?.isLast ? current.play.world.level.gameFile?.ending : undefined;
    const status = { isMuted, hasFocus, hasReleases: keyboard.reportsReleases };
    if (current) drawPlay(current.play, { ...status, painter, ending, hasNext: current.next !== undefined }, cells);
    else if (menu) drawMenu(menu, cells);
    this.notices.draw(cells, current ? 1 : cells.rows - 1, hasFocus && current?.play.state === "playing");
  }

  private stroke({ key, text, isRepeat, time }: Stroke): void {
    const { menu, current } = this;
    if (key === "ctrl+c") this.close();
    else if (menu) {
      const choosing = menu.press(key, text, isRepeat);
      this.background(
        choosing.then((choice) => (choice === "quit" ? this.close() : choice && this.start(choice.play))),
      );
    } else if (current) {
      const action = KEYS[current.play.attempt.world.level.mode][current.play.state][key];
      this.steering.stroke(action, time);
      if (action && !isRepeat) this.act(action, current);
    }
  }

  private act(action: Action, { play, next }: Current): void {
    if (action === "quit") this.close();
    else if (action === "mute") this.isMuted = !this.isMuted;
    else if (action === "next" && next) this.background(this.start(next));
    else if (action === "next" || action === "levels") this.background(this.showMenu());
    else play.act(action);
    if (action === "practice" && play.checkpoints) this.notices.hint("Z drop a checkpoint · X remove the last");
  }

  private async reload(): Promise<void> {
    const { current } = this;
    if (!current) return;
    const { id } = current;
    const { reading, tune } = await this.host.shelf.open(id);
    if (current !== this.current || id !== current.id) return;
    const level = levelToPlay(reading);
    this.notices.standing = "reason" in level ? `Showing the last good version: ${level.reason}` : undefined;
    if ("reason" in level) current.play.remark = undefined;
    if ("reason" in level || level === current.play.attempt.world.level) return;
    current.tune = tune;
    current.play.reload(new World(level, this.rapier));
  }

  private async findNext(current: Current): Promise<void> {
    const ids = await this.host.shelf.list();
    current.next = ids.includes(current.id) ? ids[ids.indexOf(current.id) + 1] : undefined;
    const ending = current.play.world.level.gameFile?.ending;
    if (ending === undefined || !ids.includes(current.id)) return;
    const after =
      current.next === undefined ? undefined : await this.host.shelf.open(current.next).catch(() => undefined);
    current.isLast =
      current.next === undefined ||
      (after?.reading.level !== undefined && after.reading.level.gameFile?.ending !== ending);
  }

  private cue(): Cue | undefined {
    if (!this.current?.tune || this.isMuted) return undefined;
    const { state, attempt, afterwards, isWaiting, isPaused, clock } = this.current.play;
    if (isWaiting || isPaused || (state === "dying" && !attempt.respawn)) return undefined;
    const seconds = (attempt.world.level.music?.offset ?? 0) + (clock + afterwards) / TICKS_PER_SECOND;
    return { tune: this.current.tune, seconds };
  }

  private leaveLevel(): void {
    this.keepProgress();
    this.current = undefined;
    this.notices.clear();
    this.music.follow(undefined, 0);
  }

  /** Stores a new best. After an edit it fetches that of the new version, which the edit's first frame doesn't wait for. */
  private keepBest(): void {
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

  private background(task: Promise<unknown>): void {
    task.catch((error: unknown) => this.say(reasonOf(error)));
  }
}
