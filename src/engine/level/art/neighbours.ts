// Which of the eight cells around a tile are of its own kind, as one bit each.

/** Clockwise from the top, so a corner's bit lies between those of its two sides. */
export const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

// prettier-ignore
const STEPS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]] as const;

export const SIDES = 0b01010101;
export const ALL_NEIGHBOURS = 0b11111111;

const ALONE = "alone";

/** A corner changes the picture only between two sides that are there. That leaves 47 sets of the 256. */
export function withoutLooseCorners(all: number): number {
  const sides = all & SIDES;
  return sides | (all & (sides << 1) & ((sides >> 1) | (sides << 7)) & ~SIDES);
}

export function neighboursWhere(isAlike: (across: number, up: number) => boolean): number {
  let found = 0;
  for (let bit = 0; bit < STEPS.length; bit++) {
    const step = STEPS[bit];
    if (step && isAlike(step[0], step[1])) found |= 1 << bit;
  }
  return withoutLooseCorners(found);
}

export function hasNeighbour(neighbours: number, across: number, up: number): boolean {
  return (neighbours & (1 << STEPS.findIndex(([x, y]) => x === across && y === up))) !== 0;
}

export function mirrorNeighbours(neighbours: number, flipX: boolean, flipY: boolean): number {
  if (!flipX && !flipY) return neighbours;
  return neighboursWhere((across, up) => hasNeighbour(neighbours, flipX ? -across : across, flipY ? -up : up));
}

/** A key of an auto look's `tiles`. */
export function spellNeighbours(neighbours: number): string {
  return COMPASS.filter((_, bit) => neighbours & (1 << bit)).join(" ") || ALONE;
}

export function parseNeighbours(key: string): number | undefined {
  const words = key.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.join() === ALONE) return 0;
  const bits = words.map((word) => COMPASS.findIndex((name) => name === word));
  return bits.includes(-1) ? undefined : withoutLooseCorners(bits.reduce((all, bit) => all | (1 << bit), 0));
}
