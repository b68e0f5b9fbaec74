// All gamepads as one, in the standard layout.

export type PadButton = "up" | "down" | "left" | "right" | "a" | "b" | "x" | "start";

/** By their numbers. The shoulders and Y double B and X. */
// prettier-ignore
const BUTTONS = new Map<number, PadButton>([
  [0, "a"], [1, "b"], [2, "x"], [3, "x"], [4, "x"], [5, "b"], [6, "x"], [7, "b"], [9, "start"],
  [12, "up"], [13, "down"], [14, "left"], [15, "right"],
]);

/** How far the stick must lean. Further for up and down, or a run would catch hold of ladders. */
const [ACROSS, UPRIGHT] = [0.35, 0.6];

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The embedding page may forbid them.
    return [];
  }
}

function buttonsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadButton[] {
  const leanings = { left: x < -ACROSS, right: x > ACROSS, up: y < -UPRIGHT, down: y > UPRIGHT };
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? (BUTTONS.get(index) ?? []) : [])),
    ...(["left", "right", "up", "down"] as const).filter((way) => leanings[way]),
  ];
}

export class Gamepads {
  held: ReadonlySet<PadButton> = new Set();

  /** Gives the buttons that have gone down since the last call. */
  poll(): PadButton[] {
    const before = this.held;
    this.held = new Set(connected().flatMap(buttonsOf));
    return [...this.held].filter((button) => !before.has(button));
  }
}
