// The part of a stretch's shapes that is at some height. Most of a tall level is far over or under the player.
import { cached } from "../../../base/cache";
import type { Shape } from "./track";

const HEIGHT = 2;

/** A list with fewer shapes, or a range with more storeys, is not worth dividing. */
const [FEW, MOST_STOREYS] = [8, 16];

const divided = new WeakMap<readonly Shape[], Map<number, readonly Shape[]>>();

/** In their order: all that touch the heights from `bottom` to `top`, and some more. */
export function levelWith(shapes: readonly Shape[], bottom: number, top: number): readonly Shape[] {
  if (shapes.length < FEW) return shapes;
  const first = Math.floor(bottom / HEIGHT);
  const count = Math.ceil(top / HEIGHT) - first;
  if (!(count >= 0 && count < MOST_STOREYS)) return shapes;
  const key = first * MOST_STOREYS + count;
  return divided.get(shapes)?.get(key) ?? divide(shapes, key, first * HEIGHT, (first + count) * HEIGHT);
}

function divide(shapes: readonly Shape[], key: number, bottom: number, top: number): readonly Shape[] {
  const part = shapes.filter((shape) => shape.top >= bottom && shape.bottom <= top);
  cached(divided, shapes, () => new Map<number, readonly Shape[]>()).set(key, part);
  return part;
}
