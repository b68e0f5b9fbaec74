// From the keyboard, gamepads and fingers to the game and its menus.
import type { Action, PixelSession } from "../../engine/session";
import type { Sounds } from "../sounds";
import { chosen, moveChoice } from "./focus";
import { Gamepads, type PadButton } from "./gamepads";
import { Keyboard } from "./keyboard";
import { Touches } from "./touches";

export type Device = "keyboard" | "gamepad" | "touch";

/** A button does the first of its actions that the level has a use for. */
const PAD_ACTIONS: Readonly<Record<PadButton, readonly Action[]>> = {
  up: ["up"],
  down: ["down"],
  left: ["left"],
  right: ["right"],
  a: ["jump"],
  b: ["dash", "hook", "remove-checkpoint"],
  x: ["hook", "dash", "drop-checkpoint"],
  start: ["pause"],
};

const PAD_IN_MENUS: Readonly<Partial<Record<PadButton, string>>> = { a: "enter", start: "enter", b: "escape" };

const STEPS = new Map(Object.entries({ up: -1, w: -1, down: 1, s: 1 }));

export class Controls {
  /** The one that was used last. */
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  private hasTouch = this.device === "touch";
  private readonly gamepads = new Gamepads();
  private readonly touches = new Touches((key) => this.session.press(key));
  private readonly keyboard = new Keyboard((key, isRepeat) => {
    this.use("keyboard");
    if (!isRepeat || (STEPS.has(key) && !this.session.current)) this.press(key);
  });

  /** `onChange` brings the menus up to date, so that two keys in one frame don't both go to the same one. */
  constructor(
    private readonly session: PixelSession,
    private readonly sounds: Sounds,
    private readonly onChange: () => void,
  ) {
    addEventListener("pointerdown", ({ pointerType }) => {
      focus();
      this.use(pointerType === "mouse" ? "keyboard" : "touch");
    });
    // Only the end of a touch allows sound.
    addEventListener("pointerup", (): void => sounds.wake());
  }

  get showsPad(): boolean {
    return this.hasTouch && this.device !== "gamepad";
  }

  /** The keys that are down now. */
  poll(): Set<string> {
    for (const button of this.gamepads.poll()) this.pressOnPad(button);
    const onPad = [...this.gamepads.held].flatMap((button) => this.keyOf(button) ?? []);
    return new Set([...this.keyboard.held, ...this.touches.held, ...onPad]);
  }

  private use(device: Device): void {
    this.device = device;
    this.hasTouch ||= device === "touch";
    this.sounds.wake();
  }

  private keyOf(button: PadButton): string | undefined {
    return PAD_ACTIONS[button].map((action) => this.session.keyFor(action)).find(Boolean);
  }

  private pressOnPad(button: PadButton): void {
    this.use("gamepad");
    const { session } = this;
    // On a win A may still be meant as Jump, and B as Dash.
    const isPlaying = !chosen() || (this.hasWon && !session.isCalm && button !== "start");
    const key = isPlaying ? this.keyOf(button) : (PAD_IN_MENUS[button] ?? button);
    if (key === undefined) return;
    if (isPlaying) session.press(key);
    else if (button === "start" && session.current?.play.isPaused) session.perform("resume");
    else if (button !== "x") this.press(key);
    this.onChange();
  }

  private get hasWon(): boolean {
    return this.session.current?.play.state === "victory";
  }

  private press(key: string): void {
    const [{ session }, choice, step] = [this, chosen(), STEPS.get(key)];
    const shortcut = document.querySelector<HTMLElement>(`.menu [data-shortcut~="${CSS.escape(key)}"]`);
    if (choice && step && (!this.hasWon || session.isCalm)) {
      if (moveChoice(step) && !session.isMuted) this.sounds.play("choose");
    } else if (choice && (key === "enter" || (key === "space" && !this.hasWon))) choice.click();
    else if (shortcut) shortcut.click();
    else session.press(key);
    this.onChange();
  }
}
