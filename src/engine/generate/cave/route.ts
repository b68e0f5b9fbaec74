// What is carved before the collapse: storeys of rooms, each with a walkway, joined by corridors and by shafts with webs.
import { clamp } from "../../base/geometry";
import type { Random } from "../../base/random";
import { Grid, OPEN, ROCK, type Cell } from "./grid";

const [STOREY, ROOM] = [17, 32];
const HEADROOM = 3;
const FREE = "?";

/** How much more or less likely each rock cell makes a pattern: in a room, at its rim, and between rooms. */
const [IN_ROOM, AT_RIM, IN_ROCK] = [0.7, 1, 1.6];

export interface Room {
  readonly left: number;
  readonly right: number;
  /** The row that is stood in, for each column of its storey. */
  readonly floor: readonly number[];
  readonly height: number;
  /** It has no ledge, so what hangs under its roof needs a bat. */
  readonly isBare: boolean;
}

export class Route {
  readonly pins: Grid;
  readonly webs: Cell[] = [];
  readonly rooms: Room[];
  private readonly storeys: Room[][];

  /** With `isThrough`, each storey can be walked from end to end. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly random: Random,
    isThrough = false,
  ) {
    this.pins = new Grid(width, height, ROCK, FREE);
    const count = Math.max(1, Math.round((height - 2) / STOREY));
    const pitch = (height - 2) / count;
    this.storeys = Array.from({ length: count }, (_, storey) => this.storeyAt(Math.round(1 + storey * pitch), pitch));
    this.rooms = this.storeys.flat();
    for (const room of this.rooms) this.furnish(room);
    this.join(isThrough);
    this.wallIn();
  }

  readonly leaning = (column: number, row: number): number => {
    const distance = this.distanceAt(column, row);
    return distance < 0.8 ? IN_ROOM : distance < 1.05 ? AT_RIM : IN_ROCK;
  };

  /** From the middle of the nearest room's floor: 1 on its dome. */
  private distanceAt(column: number, row: number): number {
    let nearest = Infinity;
    const storey = Math.floor(((row - 1) * this.storeys.length) / (this.height - 2));
    for (const rooms of this.storeys.slice(Math.max(0, storey - 1), storey + 1)) {
      const room = rooms.find(({ left, right }) => column >= left - 2 && column <= right + 2);
      const up = room ? (row - (room.floor[column] ?? 0)) / room.height : -1;
      const across = room ? (2 * column - room.left - room.right) / (room.right - room.left + 4) : 1;
      if (up >= 0) nearest = Math.min(nearest, across * across * across * across + up * up);
    }
    return nearest;
  }

  /** What is far from the rooms and the route is rock, so that rooms stay rooms. */
  private wallIn(): void {
    const { pins } = this;
    const isNearOpen = (column: number, row: number): boolean =>
      [-1, 0, 1].some((up) => [-3, -2, -1, 0, 1, 2, 3].some((across) => pins.at(column + across, row + up) === OPEN));
    const isUnder = (column: number, row: number): boolean => pins.at(column, row + 1) === ROCK;
    for (const [column, row] of pins.where(
      (x, y) => pins.at(x, y) === FREE && this.distanceAt(x, y) > 1.3 && (isUnder(x, y) || !isNearOpen(x, y)),
    )) {
      pins.set(column, row, ROCK);
    }
    for (const [column, row] of pins.where((x, y) => pins.at(x, y) === FREE && this.distanceAt(x, y) < 0.3))
      pins.set(column, row, OPEN);
  }

  /** Leads from a cell to the walkway nearest to it. */
  connect([column, row]: Cell): void {
    const x = clamp(column, 4, this.width - 5);
    const floors = this.storeys
      .map(([room]) => room?.floor[x] ?? 0)
      .sort((a, b) => Math.abs(a - row) - Math.abs(b - row));
    for (let along = Math.min(x, column); along <= Math.max(x, column); along++) this.pave(along, row, 2);
    this.shaft(x, Math.min(row, floors[0] ?? row), Math.max(row, floors[0] ?? row));
  }

  private storeyAt(base: number, pitch: number): Room[] {
    const { random, width } = this;
    const count = Math.max(1, Math.round(width / ROOM));
    const walls = Array.from(
      { length: count + 1 },
      (_, wall) => Math.round((wall * width) / count) + (wall % count && random.whole(-6, 6)),
    );
    const range = clamp(Math.floor(pitch) - 8, 0, 5);
    const floor: number[] = [];
    for (let level = random.whole(0, range); floor.length < width;) {
      const run = (length: number, rise: number): number =>
        floor.push(...new Array<number>(length).fill(base + 1 + level + rise));
      run(random.whole(4, 9), 0);
      if (level >= 2 && random.chance(0.3)) {
        // A basin, with steps that can be hopped up under water.
        const depth = Math.min(level, random.whole(2, 3));
        for (let step = 1; step < depth; step++) run(2, -step);
        run(random.whole(7, 12), -depth);
        for (let step = depth - 1; step >= 0; step--) run(step ? 2 : 3, -step);
      }
      level = clamp(level + (random.chance(0.58) ? 1 : -1), 0, range);
    }
    return walls.slice(1).map((wall, index) => ({
      left: (walls[index] ?? 0) + random.whole(3, 5),
      right: wall - random.whole(4, 6),
      floor,
      height: Math.max(HEADROOM, pitch - range - random.whole(0, 3)),
      isBare: random.chance(0.25),
    }));
  }

  /** A walkway, and in a high room a ledge or two for the hook. */
  private furnish(room: Room): void {
    const { random, pins } = this;
    this.walkway(room.floor, room.left, room.right);
    for (
      let x = room.left + random.whole(3, 8);
      x < room.right - 8 && room.height >= 8 && !room.isBare;
      x += random.whole(11, 16)
    ) {
      const length = random.whole(5, 8);
      const row = Math.max(...room.floor.slice(x - 1, x + 7)) + random.whole(4, room.height - 6);
      for (let column = x; column < x + length && row < this.height - 5; column++) this.pave(column, row + 1, 2);
      for (const column of [x - 3, x + length + 2]) if (row < this.height - 5) pins.set(column, row, OPEN);
    }
  }

  /** A random spanning tree, with some loops. */
  private join(isThrough: boolean): void {
    const { random, storeys } = this;
    const groups = new Map<Room, Room>();
    const groupOf = (room: Room): Room => {
      let head = room;
      for (let next = groups.get(head); next; next = groups.get(head)) head = next;
      return head;
    };
    const pairs = storeys.flatMap((rooms, storey) =>
      rooms.flatMap((room, index) =>
        [rooms[index + 1], storeys[storey + 1]?.[index]].flatMap((other) => (other ? [{ room, other }] : [])),
      ),
    );
    const ranked = pairs.map((pair) => ({
      ...pair,
      rank: random.fraction() + (pair.room.floor === pair.other.floor ? 0 : 0.3),
    }));
    for (const { room, other } of ranked.sort((a, b) => a.rank - b.rank)) {
      const [isNew, isLevel] = [groupOf(room) !== groupOf(other), room.floor === other.floor];
      if (!isNew && !(isLevel && isThrough) && !random.chance(0.2)) continue;
      if (isNew) groups.set(groupOf(room), groupOf(other));
      if (isLevel) this.walkway(room.floor, room.right, other.left);
      else {
        const spots = Array.from({ length: 6 }, () =>
          random.whole(Math.max(room.left, other.left) + 1, Math.min(room.right, other.right) - 1),
        );
        const [x = room.left] = spots.sort((a, b) => (other.floor[b] ?? 0) - (other.floor[a] ?? 0));
        for (const { floor, left, right } of [room, other]) this.walkway(floor, Math.min(left, x), Math.max(right, x));
        this.shaft(x, room.floor[x] ?? 0, other.floor[x] ?? 0);
      }
    }
  }

  private walkway(floor: readonly number[], from: number, to: number): void {
    for (let column = from; column <= to; column++) {
      const highest = Math.max(...floor.slice(Math.max(0, column - 2), column + 3));
      this.pave(column, floor[column] ?? 0, highest - (floor[column] ?? 0) + HEADROOM);
    }
  }

  /** What is open already stays so. */
  private pave(column: number, row: number, headroom: number): void {
    if (this.pins.at(column, row - 1) !== OPEN) this.pins.set(column, row - 1, ROCK);
    for (let up = 0; up < headroom; up++) this.pins.set(column, row + up, OPEN);
  }

  private shaft(x: number, bottom: number, top: number): void {
    for (let row = bottom; row <= top + 1; row++) {
      for (const column of [x - 1, x, x + 1]) this.pins.set(column, row, OPEN);
      if (row < top) this.webs.push([x, row]);
    }
  }
}
