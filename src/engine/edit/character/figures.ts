// The numbers that describe a character, and the units that a game may have them in.
import { gameOf } from "../../games/games";
import type { Level } from "../../level/level";
import { levelSchema } from "../../level/schema/schema";
import { formOf, partOf } from "../inspector/form";

/** The powers of length and of time in a unit. */
const [PLAIN, LENGTH, TIME, SPEED, ACCELERATION] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, -1],
  [1, -2],
] as const;

export interface Figure {
  readonly title: string;
  readonly path: readonly ["player" | "physics", string] | readonly ["player", "size", 0 | 1];
  readonly unit: readonly [length: number, time: number];
  /** Of its slider. Any other value can be typed. */
  readonly range?: readonly [least: number, most: number, step: number];
}

// prettier-ignore
const ALL = {
  speed: { title: "Run speed", path: ["player", "speed"], unit: SPEED, range: [1, 20, 0.25] },
  jumpHeight: { title: "Jump height", path: ["physics", "jumpHeight"], unit: LENGTH, range: [0.5, 8, 0.05] },
  jump: { title: "or velocity", path: ["physics", "jump"], unit: SPEED, range: [5, 45, 0.25] },
  gravity: { title: "Gravity", path: ["physics", "gravity"], unit: ACCELERATION, range: [10, 150, 1] },
  fallGravity: { title: "Fall factor", path: ["physics", "fallGravity"], unit: PLAIN, range: [0.5, 3, 0.05] },
  hopHeight: { title: "Hop height", path: ["physics", "hopHeight"], unit: LENGTH, range: [0.25, 8, 0.05] },
  fastestFall: { title: "Fastest fall", path: ["physics", "fastestFall"], unit: SPEED, range: [4, 60, 0.5] },
  acceleration: { title: "Acceleration", path: ["physics", "acceleration"], unit: ACCELERATION, range: [10, 300, 5] },
  airControl: { title: "Air control", path: ["physics", "airControl"], unit: PLAIN, range: [0, 1.5, 0.05] },
  airJumps: { title: "Air jumps", path: ["player", "airJumps"], unit: PLAIN, range: [0, 3, 1] },
  dash: { title: "Dash", path: ["player", "dash"], unit: LENGTH, range: [0, 10, 0.25] },
  dashTime: { title: "Dash time", path: ["physics", "dashTime"], unit: TIME, range: [0.05, 0.5, 0.01] },
  wallJump: { title: "Wall jump", path: ["player", "wallJump"], unit: PLAIN },
  wallSlide: { title: "Wall slide", path: ["physics", "wallSlide"], unit: SPEED, range: [0, 20, 0.25] },
  wallPush: { title: "Wall push", path: ["physics", "wallPush"], unit: SPEED, range: [0, 25, 0.25] },
  width: { title: "Width", path: ["player", "size", 0], unit: LENGTH, range: [0.25, 3, 0.125] },
  height: { title: "Height", path: ["player", "size", 1], unit: LENGTH, range: [0.25, 3, 0.125] },
  grace: { title: "Late press", path: ["physics", "grace"], unit: TIME, range: [0, 0.3, 0.01] },
  buffer: { title: "Early press", path: ["physics", "buffer"], unit: TIME, range: [0, 0.3, 0.01] },
} as const;

export type FigureName = keyof typeof ALL;

export const FIGURES: Readonly<Record<FigureName, Figure>> = ALL;

export const descriptionOf = ({ path: [section, key] }: Figure): string =>
  `${section}.${key}: ${partOf(partOf(formOf(levelSchema), section), key)?.description}`;

export type Figures = Readonly<Record<Exclude<FigureName, "wallJump">, number> & { wallJump: boolean }>;

export function figuresOf(level: Level): Figures {
  const { player, physics } = level;
  const [width, height] = player.kind.size;
  const jumpHeight = gameOf(level).tuning?.heightOf(level) ?? 0;
  return { ...physics, ...player, width, height, jumpHeight };
}

/** They change the feel, and leave the size and the skills. Each clears a step of 3 and a gap of 5. */
// prettier-ignore
export const STARTING_POINTS: Readonly<Record<string, Partial<Figures>>> = {
  Floaty: { speed: 6.5, jumpHeight: 3.75, gravity: 24, fallGravity: 1, hopHeight: 1.5, fastestFall: 12, acceleration: 45, airControl: 0.8 },
  Tight: { speed: 9, jumpHeight: 3.25, gravity: 60, fallGravity: 1.5, hopHeight: 0.75, fastestFall: 26, acceleration: 180, airControl: 1 },
  Heavy: { speed: 8.5, jumpHeight: 3.15, gravity: 75, fallGravity: 1.8, hopHeight: 2, fastestFall: 40, acceleration: 35, airControl: 0.45 },
};

/** How a game writes its own figures. */
export interface Measure {
  readonly system: "units" | "pixels" | "frames";
  /** Pixels to a tile, and frames to a second. */
  readonly tile: number;
  readonly fps: number;
}

function factorOf({ unit: [length, time] }: Pick<Figure, "unit">, { system, tile, fps }: Measure): number {
  return (system === "units" ? 1 : tile) ** length * (system === "frames" ? fps : 1) ** time;
}

const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** A figure that was typed reads as it was. One that follows from others is cut to what a field can show. */
export function inMeasure(value: number, figure: Pick<Figure, "unit">, measure: Measure): number {
  const exact = value * factorOf(figure, measure);
  return rounded(exact, 6) === rounded(exact, 5) ? rounded(exact, 5) : rounded(exact, 4);
}

/** As people type one, or copy it from their code: "3,25", "−400", "9.8f". */
export function numberIn(text: string): number | undefined {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/f?;?$/i, "")
    .replace(/^([^.,]*),(?!\d{3}$)/, "$1.");
  return plain !== "" && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** A game whose y points down has a negative jump. */
export function fromMeasure(value: number, figure: Figure, measure: Measure): number {
  const size = figure.unit[0] > 0 ? Math.abs(value) : value;
  return measure.system === "units" ? size : rounded(size / factorOf(figure, measure), 7);
}

/** Such as "px/s²". */
export function nameOfUnit({ unit: [length, time] }: Pick<Figure, "unit">, { system }: Measure): string {
  const [space, tick] = [system === "units" ? "u" : "px", system === "frames" ? "f" : "s"];
  if (length === 0) return time === 0 ? "" : tick;
  return time === 0 ? space : `${space}/${tick}${time < -1 ? "²" : ""}`;
}
