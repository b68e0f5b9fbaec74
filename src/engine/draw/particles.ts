// Bits that fly apart. Each is a function of its age, so they need no state.
import type { Color } from "../base/color";
import { boundsAt, type Point } from "../base/geometry";
import type { DrawList } from "./draw-list";

const BURST = { pieces: 20, seconds: 0.6, speed: 9 } as const;
const SPLASH_SECONDS = 0.5;

/** In radians. Turning by it never comes back to the same direction. */
const GOLDEN_ANGLE = 2.39996;

function speck([x, y]: Point, side: number, color: Color): DrawList[number] {
  return { type: "box", bounds: boundsAt(x - side / 2, y - side / 2, side, side), color };
}

export function burst([x, y]: Point, size: number, color: Color, age: number): DrawList {
  if (age >= BURST.seconds) return [];
  const left = 1 - age / BURST.seconds;
  return Array.from({ length: BURST.pieces }, (_, piece) => {
    const share = Math.sqrt((piece + 1) / BURST.pieces);
    const distance = share * (size / 2 + (BURST.speed * age * (1 + left)) / 2);
    const angle = piece * GOLDEN_ANGLE;
    return speck([x + Math.cos(angle) * distance, y + Math.sin(angle) * distance], (size * left) / 4, color);
  });
}

/** Three drops that spread as they rise. */
export function splash([x, y]: Point, size: number, color: Color, age: number): DrawList {
  if (age >= SPLASH_SECONDS) return [];
  const flown = (age / SPLASH_SECONDS) * 2 * size;
  return [-1, 0, 1].map((side) => speck([x + side * flown * 0.6, y + flown * (side ? 0.8 : 1)], size / 5, color));
}
