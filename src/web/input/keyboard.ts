import { latinOf } from "../../engine/session";

// prettier-ignore
const NAMES = new Map(Object.entries({
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", " ": "space", Enter: "enter", Escape: "escape",
}));

/** These would scroll the page that embeds the game. */
const SCROLLING = ["PageUp", "PageDown", "Home", "End"];

function keyOf({ key, code }: KeyboardEvent): string | undefined {
  const place = /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
  return NAMES.get(key) ?? (/^.$/u.test(key) ? latinOf(key.toLowerCase(), place) : undefined);
}

export class Keyboard {
  /** By their places, as a key may have another name by the time that it goes up. */
  private readonly down = new Map<string, string>();

  constructor(press: (key: string, isRepeat: boolean) => void) {
    addEventListener("keydown", (event) => {
      const key = keyOf(event);
      // The browser keeps its own shortcuts.
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (key !== undefined || SCROLLING.includes(event.key)) event.preventDefault();
      if (key === undefined) return;
      this.down.set(event.code, key);
      press(key, event.repeat);
    });
    addEventListener("keyup", (event) => {
      // Firefox would click the button that has the focus.
      if (this.down.delete(event.code)) event.preventDefault();
    });
    addEventListener("blur", (): void => this.down.clear());
  }

  get held(): Iterable<string> {
    return this.down.values();
  }
}
