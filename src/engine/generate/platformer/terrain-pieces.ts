// The pieces that are made of ground, spikes, ledges and ladders.
import type { Piece, Site } from "./site";
import { TILE } from "./sketch";

export const hills: Piece = (site) => {
  const { sketch, random, can } = site;
  for (let count = random.whole(2, 3); count > 0; count--) {
    const way = site.above < 2 || (site.below >= 2 && random.chance(0.5)) ? -1 : 1;
    const height = Math.min(random.whole(1, 3), way > 0 ? site.above : site.below);
    if (way > 0 && height <= can.step && random.chance(0.3)) sketch.floor += height;
    else for (let step = 0; step < height; step++) sketch.slope(way);
    const width = can.wide + random.whole(1, 3);
    if (way > 0) sketch.coin(sketch.x + (width >> 1), sketch.floor);
    sketch.land(width);
  }
  return true;
};

/** Gaps, with something to land on between them. */
const crossing =
  (build: (site: Site, width: number, floor: number) => void): Piece =>
  (site) => {
    const { sketch, random, can } = site;
    if (can.gap() <= can.wide) return false;
    for (let count = random.whole(1, 2 + Math.round(can.harshness)); count >= 0; count--) {
      const rise = site.shift();
      const [gap, floor] = [site.gap(rise), sketch.floor + rise];
      if (random.chance(0.6)) site.coinsOver(sketch.x, sketch.floor, gap);
      sketch.skip(gap);
      if (count > 0) build(site, site.footing(), floor);
      sketch.floor = floor;
    }
    return true;
  };

export const pillars = crossing(({ sketch }, width, floor) => sketch.land(width, floor));
export const planks = crossing(({ sketch }, width, floor) =>
  sketch.fill(TILE.ledge, sketch.skip(width), floor - 1, width),
);

export const spikes: Piece = (site) => {
  const { sketch, random, can } = site;
  const widest = Math.min(can.gap(1) - can.wide, 2 + Math.round(3 * can.harshness));
  if (can.step < 1 || widest < 1) return false;
  for (let count = random.whole(2, 3); count > 0; count--) {
    const width = random.whole(1, widest);
    const x = sketch.land(width);
    sketch.fill(TILE.spike, x, sketch.floor, width);
    site.coinsOver(x - 1, sketch.floor, width + 2);
    if (count > 1) sketch.land(site.footing() + 1);
  }
  return true;
};

/** The roof is too low for a full jump. */
export const lowRoof: Piece = (site) => {
  const { sketch, random, can } = site;
  const room = can.tall + 2;
  const hops = can.level.physics.hopHeight <= 1.5 && can.utmost > 2;
  if (!hops || can.harshness < 0.4 || can.step < 2) return false;
  const [x, { floor }] = [sketch.x, sketch];
  for (let count = random.whole(1, 2); count > 0; count--) {
    sketch.coin(sketch.land(site.footing() + 1) + 1, floor);
    sketch.fill(TILE.spike, sketch.land(1), floor);
  }
  sketch.land(3);
  sketch.put("spike-hanging", x, floor + room);
  for (let column = x + 1; column < sketch.x; column++) sketch.put("spike-hanging", column, floor + room);
  sketch.fill(TILE.block, x, floor + room + 1, sketch.x - x, 1);
  sketch.fill(TILE.block, x + 1, floor + room + 2, sketch.x - x - 2, 1);
  return true;
};

export const ledges: Piece = (site) => {
  const { sketch, random, can } = site;
  const count = Math.min(random.whole(2, 3), Math.floor(site.above / can.step) - 1);
  if (can.step < 1 || count < 1) return false;
  const [width, aside] = [site.footing() + 1, Math.min(site.footing() + 1, can.gap(can.step) + 1)];
  const [x, { floor }] = [sketch.land(width + aside), sketch];
  for (let storey = 1; storey <= count; storey++) {
    const left = x + ((count - storey) % 2 === 0 ? aside : 0);
    sketch.fill(TILE.ledge, left, floor + storey * can.step - 1, width);
    if (left === x) sketch.coin(left, floor + storey * can.step);
  }
  sketch.floor += (count + 1) * can.step;
  return true;
};

/** Up to ground of that height. */
export function ladderTo({ sketch, can }: Site, floor: number): void {
  sketch.fill(TILE.ladder, sketch.land(can.wide) + (can.wide >> 1), sketch.floor, 1, floor - sketch.floor);
  sketch.floor = floor;
}

export const ladder: Piece = (site) => {
  const { sketch, random, can } = site;
  const rise = Math.min(site.above, can.utmost + random.whole(1, 4));
  if (rise <= Math.max(can.step, 2)) return false;
  const gap = can.gap() - 1;
  if (can.harshness < 0.4 || gap <= can.wide || random.chance(0.5)) ladderTo(site, sketch.floor + rise);
  else {
    // It hangs over a pit, and is caught from a jump.
    sketch.skip(gap);
    sketch.fill(TILE.ladder, sketch.skip(can.wide) + (can.wide >> 1), sketch.floor - 1, 1, rise + 1);
    sketch.floor += rise;
  }
  return true;
};

export const descent: Piece = (site) => {
  const { sketch, random, can } = site;
  if (site.below < 4) return false;
  const hasPits = random.chance(0.5) && can.gap() > can.wide + 1;
  for (let count = random.whole(2, 3); count > 0 && site.below > 0; count--) {
    if (hasPits) sketch.skip(site.gap() - 1);
    const width = site.footing() + 2;
    const x = sketch.land(width, sketch.floor - Math.min(site.below, random.whole(2, 3)));
    // A drop from above lands beyond it.
    if (!hasPits && can.harshness > 0.4 && count === 1) sketch.fill(TILE.spike, x, sketch.floor);
    sketch.coin(x + width - 2, sketch.floor);
  }
  return true;
};
