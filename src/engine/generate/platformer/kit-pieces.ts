// The pieces that are made of the kit's moving and switching parts, and those that ask for a skill.
import type { Jump } from "../../games/shared/game";
import type { Piece, Site } from "./site";
import { TILE } from "./sketch";

/** In a dip, which they don't leave. */
export const walkers: Piece = (site) => {
  const { sketch, random, can } = site;
  if (can.step < 2) return false;
  const [count, { floor }] = [random.whole(1, 1 + Math.round(1.4 * can.harshness)), sketch];
  const width = 4 * count + can.wide + random.whole(2, 4);
  const x = sketch.land(width, floor - 1);
  for (let index = 0; index < count; index++) {
    sketch.put("walker", x + width - 2 - 4 * index, floor - 1, index % 2 === 0 ? { flip: "x" } : {});
  }
  site.coinsOver(x + (width >> 1) - 2, floor - 1, 4);
  sketch.floor = floor;
  return true;
};

export const springCliff: Piece = (site) => {
  const { sketch, can } = site;
  const rise = Math.min(can.spring, site.above);
  if (rise <= can.step + 1) return false;
  const x = sketch.land(can.wide + 1);
  sketch.put("spring", x, sketch.floor);
  for (const share of [0.5, 1]) sketch.coin(x, sketch.floor + Math.ceil(share * rise));
  sketch.floor += rise;
  return true;
};

/** From one spring to the next, with no rest. */
export const springChain: Piece = (site) => {
  const { sketch, random, can } = site;
  const gap = can.gap() + 1;
  if (can.spring < can.utmost || can.spring > 3 * can.utmost || gap <= can.wide + 1) return false;
  sketch.skip(gap - 2);
  for (let count = random.whole(1, 2); count > 0; count--) {
    const width = Math.min(site.footing(), can.wide + 1);
    const x = sketch.land(width, Math.max(sketch.floor - 1, site.range.lowest - 1));
    for (let column = x; column < x + width; column++) sketch.put("spring", column, sketch.floor);
    sketch.coin(sketch.skip(gap) + (gap >> 1), Math.min(sketch.floor + can.spring - 1, site.range.rows - 1));
  }
  sketch.floor += Math.min(site.above, 2);
  return true;
};

function putLift({ sketch, can }: Site, from: [number, number], to: [number, number]): void {
  sketch.put("lift", ...from, { path: [to], ...(can.wide > 1 && { size: [can.wide + 2, 0.5] }) });
}

export const ferry: Piece = (site) => {
  const { sketch, random, can } = site;
  const [way, deck] = [can.gap() + random.whole(3, 6), can.wide + 2];
  const rise = random.chance(0.4) ? Math.min(site.above, 3) : 0;
  const [x, { floor }] = [sketch.skip(way + deck), sketch];
  putLift(site, [x, floor - 0.5], [x + way, floor + rise - 0.5]);
  const middle = x + ((way + deck) >> 1);
  // The lift passes under it, and its rider must jump.
  const hasHurdle = rise === 0 && can.step >= 2 && can.harshness > 0.2 && random.chance(0.7);
  if (hasHurdle) sketch.fill(TILE.block, middle, floor);
  sketch.coin(middle, floor + (hasHurdle ? 1 : Math.ceil(rise / 2)));
  sketch.floor += rise;
  return true;
};

export const elevator: Piece = (site) => {
  const { sketch, random, can } = site;
  const rise = Math.min(site.above, can.utmost + random.whole(2, 4));
  if (rise <= can.utmost) return false;
  const [x, { floor }] = [sketch.skip(can.wide + 2), sketch];
  putLift(site, [x, floor - 0.5], [x, floor + rise - 0.5]);
  sketch.coin(x + 1, floor + (rise >> 1));
  sketch.floor += rise;
  return true;
};

/** A tower across the way, with a doorway at its foot. Gives the doorway's first column. */
function tower({ sketch, can, range }: Site, lowest: number): number {
  const [x, { floor }] = [sketch.land(3), sketch];
  const top = Math.min(range.rows - 1, floor + lowest + can.utmost + 1);
  sketch.fill(TILE.block, x, floor + can.tall + 1, 3, Math.max(1, top - floor - can.tall - 1));
  for (const column of [x, x + 2]) sketch.fill(TILE.block, column, Math.max(top, floor + can.tall + 2));
  return x;
}

/** The key is up some ledges, or down in a cellar. */
export const gate: Piece = (site) => {
  const { sketch, random, can, links } = site;
  if (!links.key) return false;
  const [{ flag, color }, { floor }] = [links.key, sketch];
  const putKey = (x: number, y: number): void =>
    sketch.put("key", x, y, { color, trigger: { on: "touch", do: [{ type: "set", flag }, { type: "remove" }] } });
  const depth = can.tall + 2;
  const isCellar = floor > depth + 1 && (can.step < 1 || random.chance(0.6));
  if (isCellar) {
    const width = can.wide + random.whole(6, 8);
    const x = sketch.land(width + 2);
    sketch.fill(undefined, x + 1, floor - depth, width, depth - 1);
    sketch.fill(undefined, x + width + 1 - can.wide, floor - 1, can.wide);
    sketch.fill(TILE.ladder, x + width - ((can.wide - 1) >> 1), floor - depth, 1, depth);
    putKey(x + 1, floor - depth);
    for (const column of [3, 4]) sketch.coin(x + column, floor - depth);
  } else {
    if (can.step < 1) return false;
    const width = site.footing();
    const aside = width + Math.max(0, can.gap(can.step) - 2);
    const x = sketch.land(aside + width + 2);
    sketch.fill(TILE.ledge, x + aside, floor + can.step - 1, width);
    sketch.fill(TILE.ledge, x, floor + 2 * can.step - 1, width);
    putKey(x, floor + 2 * can.step);
  }
  sketch.put("door", tower(site, isCellar ? 1 : 2 * can.step), floor, { size: [1, can.tall + 1], color, unless: flag });
  return true;
};

/** One switch brings the stepping stones and shuts the way on. The next takes both away. */
export const switches: Piece = (site) => {
  const { sketch, can, links } = site;
  const [{ flag, color }, { floor }] = [links.switch, sketch];
  if (can.step < 1 || can.gap() <= can.wide) return false;
  const putSwitch = (): void => {
    const trigger = { on: "touch" as const, do: [{ type: "set" as const, flag, to: "flip" as const }] };
    sketch.put("switch", sketch.land(2 * can.wide + 3) + can.wide, floor, flag === "switch" ? {} : { trigger });
  };
  putSwitch();
  for (let count = 2; count > 0; count--) {
    sketch.skip(site.gap() - 1);
    const width = site.footing();
    sketch.put("block", sketch.skip(width), floor - 1, { size: [width, 1], color, when: flag });
    sketch.coin(sketch.x - 1 - (width >> 1), floor);
  }
  sketch.skip(site.gap() - 1);
  sketch.land(can.wide + 1);
  putSwitch();
  sketch.put("block", tower(site, 1), floor, { size: [1, can.tall + 1], color, when: flag });
  return true;
};

/** It is entered under its left wall. */
export const shaft: Piece = (site) => {
  const { sketch, random, can } = site;
  const rise = Math.min(site.above, can.utmost + random.whole(3, 6));
  if (!can.level.player.wallJump || rise <= can.utmost + 1) return false;
  const [width, { floor }] = [can.wide + 2, sketch];
  sketch.fill(TILE.block, sketch.land(2), floor + can.tall + 1, 2, rise - can.tall - 1);
  const x = sketch.land(width);
  for (let y = floor + 3; y < floor + rise; y += 3) sketch.coin(x + (width >> 1), y);
  sketch.floor += rise;
  return true;
};

/** Wider than a plain jump. */
const chasm =
  (skill: Jump["name"]): Piece =>
  (site) => {
    const { sketch, random, can } = site;
    const gap = can.gap(0, skill);
    if (gap <= can.gap() + 1) return false;
    for (let count = random.whole(1, 2); count > 0; count--) {
      site.coinsOver(sketch.skip(gap), sketch.floor, gap, skill);
      if (count > 1) sketch.land(site.footing() + 2);
    }
    return true;
  };

export const dashChasm = chasm("dash");
export const airChasm = chasm("air jump");

export const airCliff: Piece = (site) => {
  const { sketch, can } = site;
  const rise = Math.min(can.leap, site.above);
  if (rise <= can.step + 1) return false;
  sketch.coin(sketch.land(can.wide + 1), sketch.floor + can.step);
  sketch.floor += rise;
  return true;
};

/** The hook holds on the ledge that juts out. */
export const hookCliff: Piece = (site) => {
  const { sketch, random, can } = site;
  const rise = Math.min(site.above, can.utmost + random.whole(2, 5));
  if (!can.level.player.hook || rise <= Math.max(can.utmost, can.tall + 2)) return false;
  const width = can.wide + 2;
  const x = sketch.land(width);
  sketch.fill(TILE.block, x, sketch.floor + rise - 1, width);
  sketch.coin(x + 1, sketch.floor + (rise >> 1));
  sketch.floor += rise;
  return true;
};
