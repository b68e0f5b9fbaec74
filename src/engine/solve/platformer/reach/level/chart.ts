// The items near a place, for a player of one size and gravity. They are made when they are first asked for.
import { type Bounds, boundsAt, type Outline } from "../../../../base/geometry";
import { ROW, Terrain } from "../../../../games/platformer/terrain";
import type { Flags } from "../../../../level/mechanics/player";
import { isThere } from "../../../../level/things";
import { weightOf } from "../../../../physics/surroundings";
import { Effort } from "../../../core/work";
import { HAIR, meets } from "../box";
import type { Condition, Posture } from "../conditions";
import type { Feature } from "./feature";
import { Features } from "./features";
import { type Item, ItemMaker } from "./items";

const [CELL_WIDTH, CELL_HEIGHT, ROWS] = [8, 4, 2 ** 23];

/** Cells are not worth their while for an area of more than this many. */
const MOST_CELLS = 4096;

/** A step among more slopes, lifts and triggers than this would take too long to do without a pause. */
const MOST_NEAR = 3000;

/** What is near a box, by what it is to the step. */
export interface Near {
  /** Walls and cores. */
  readonly solids: Item[];
  readonly cores: Bounds[];
  readonly triggers: Item[];
  readonly liquids: Item[];
  /** Ledges, ladders, faces and what is rough. */
  readonly others: Item[];
  /** What may move the player: slopes and lifts. */
  readonly uneven: Item[];
}

/** The proof has met more than it can follow, so anything may be possible. */
export class Overflow extends Error {}

export class Chart {
  /** Feet that are lower than this have fallen out of the level. */
  readonly abyss: number;
  private readonly maker: ItemMaker;
  private readonly cells = new Map<number, readonly Item[]>();
  private readonly made = new Map<Feature, { items: Item[]; outline?: Outline; columns: Map<number, Item[]> }>();
  private queries = 0;

  constructor(
    terrain: Terrain,
    private readonly features: Features,
    private readonly posture: Posture,
    private readonly grain: number,
    private readonly effort: Effort,
  ) {
    this.maker = new ItemMaker(terrain, features, posture, grain);
    const { bottom, top } = terrain.bounds;
    this.abyss = terrain.character.isCave
      ? bottom - ROW - posture.height
      : (posture.gravity < 0 ? bottom : -top) - posture.height - HAIR;
  }

  near(area: Bounds, { flags }: Condition): Near {
    const near: Near = { solids: [], cores: [], triggers: [], liquids: [], others: [], uneven: [] };
    const query = ++this.queries;
    const { left, bottom, right, top } = area;
    const first = Math.floor(left / CELL_WIDTH);
    const last = Math.floor(right / CELL_WIDTH);
    const lowest = Math.floor(bottom / CELL_HEIGHT);
    const highest = Math.floor(top / CELL_HEIGHT);
    if (!((last - first + 1) * (highest - lowest + 1) <= MOST_CELLS)) throw new Overflow();
    let looks = 0;
    for (let column = first; column <= last; column++) {
      for (let row = lowest; row <= highest; row++) {
        const items = this.cells.get(row * ROWS + column) ?? this.fill(column, row);
        looks += 1 + items.length / 2;
        for (const item of items) {
          if (
            item.left > right ||
            item.right < left ||
            item.bottom > top ||
            item.top < bottom ||
            item.lastSeen === query
          )
            continue;
          item.lastSeen = query;
          looks += 6;
          if (isThere(item.feature.thing.kind, flags)) add(near, item, flags);
        }
      }
    }
    this.effort.countLooks(looks);
    if (near.uneven.length + near.triggers.length > MOST_NEAR) throw new Overflow();
    return near;
  }

  private fill(column: number, row: number): readonly Item[] {
    const cell = boundsAt(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT);
    const found = this.features.search(this.features.felt(cell, this.posture));
    const items = found.flatMap((feature) => this.itemsOf(feature, cell));
    this.effort.countLooks(100 + 20 * items.length);
    const inCell = items.filter((item) => meets(item, cell));
    this.cells.set(row * ROWS + column, inCell);
    return inCell;
  }

  private itemsOf(feature: Feature, cell: Bounds): Item[] {
    const { maker, grain } = this;
    const { solid, collider } = feature.thing.kind;
    let made = this.made.get(feature);
    if (!made) {
      const outline = solid && collider.type !== "box" && !feature.creature ? maker.outlineOf(feature) : undefined;
      this.made.set(feature, (made = { items: maker.itemsOf(feature), outline, columns: new Map() }));
    }
    const { items, outline, columns } = made;
    if (!outline) return items;
    const { left, right } = maker.around(outline.bounds);
    const all = [...items];
    for (
      let index = Math.floor(Math.max(left, cell.left - grain) / grain);
      index * grain <= Math.min(right, cell.right + grain);
      index++
    ) {
      if (!columns.has(index)) this.effort.countLooks(60 * weightOf(outline));
      const column = columns.get(index) ?? maker.columnOf(feature, outline, index);
      columns.set(index, column);
      all.push(...column);
    }
    return all;
  }
}

function add(near: Near, item: Item, flags: Flags): void {
  if (item.role === "rough") near.others.push(item);
  if (item.role === "rough" || item.role === "jostle" || item.role === "steep") near.uneven.push(item);
  else if (item.role === "wall" || item.role === "core") {
    near.solids.push(item);
    near.cores.push(item.core);
  } else if (item.role === "liquid") near.liquids.push(item);
  else if (item.role !== "trigger") near.others.push(item);
  else if (!flags.includes(item.feature.promise?.spentFlag ?? "")) near.triggers.push(item);
}
