// A swatch is what the sheet paints: a tile, an animation or an auto-tile, together with what it plays as.
import { cached } from "../../base/cache";
import type { Tileset } from "../../level/art/tileset";
import type { Fields } from "../../json/values";
import type { Prefab } from "../../level/schema/schema";
import type { Palette, TileLook } from "../../level/schema/tilesets";
import { brushOf, isSheetLook, type SheetLook } from "../brush";
import { kindsOn } from "../tiles/layer-choice";
import { legendOf } from "../tiles/tile-text";
import { paletteOf, type Project } from "./project";
import { fieldsOfRole, roleOf } from "./roles";
import { inheritedUses, keyOfLook, type LegendUse, usesInLegends } from "./uses";

export interface Swatch {
  readonly look: SheetLook;
  readonly role: string;
  /** Its entry in a legend, without the look. */
  readonly fields: Prefab;
  /** The one that it would like on a layer that doesn't have it yet. */
  readonly character?: string;
}

export type KeptBrush = NonNullable<Palette["brushes"]>[number];

export const lookOfTiles = ({ name }: Tileset, frames: readonly number[], fps?: number): TileLook => ({
  type: "tile",
  tileset: name,
  frames: [...frames],
  ...(frames.length > 1 && fps !== undefined && { fps }),
});

/** Its number, if it is a single tile. */
export const stillTileOf = (look: SheetLook): number | undefined =>
  look.type === "tile" && look.frames.length === 1 ? look.frames[0] : undefined;

export function lookOfKept({ name }: Tileset, { look: { type, ...rest } }: KeptBrush): SheetLook {
  return { type, tileset: name, ...rest } as SheetLook;
}

/**
 * Those of one tileset. What this level's legends say comes first, as that is what plays,
 * then what is remembered, and last the prefab that has the look.
 */
export class Swatches {
  private readonly known = new Map<string, Swatch>();
  private readonly legends = new Map<number, Fields>();
  private readonly ofPrefabs = new Set<string>();

  constructor(
    private readonly project: Project,
    readonly tileset: Tileset,
  ) {
    for (const [
      prefab,
      {
        fields: { look },
      },
    ] of project.level.prefabs) {
      if (!isSheetLook(look) || look.tileset !== tileset.name || this.isOfPrefab(look)) continue;
      this.note({ look, role: roleOf(project.level, { prefab }), fields: { prefab } });
      this.ofPrefabs.add(keyOfLook(look));
    }
    const { roles = {}, brushes = [] } = paletteOf(project, tileset);
    for (const [role, tiles] of Object.entries(roles))
      for (const tile of tiles) this.note(this.swatchAs(lookOfTiles(tileset, [tile]), role));
    for (const brush of brushes)
      this.note({ ...this.swatchAs(lookOfKept(tileset, brush), brush.role), character: brush.character });
    this.noteLegends();
  }

  /** The auto-tiles and the animations. */
  get brushes(): Swatch[] {
    return [...this.known.values()].filter(({ look }) => stillTileOf(look) === undefined);
  }

  /** The single tiles that are more than scenery, with their roles. */
  get roles(): Map<number, string> {
    return new Map(
      [...this.known.values()].flatMap(({ look, role }) => {
        const tile = stillTileOf(look);
        return tile === undefined || role === "scenery" ? [] : [[tile, role] as const];
      }),
    );
  }

  /** Then it is listed for as long as that prefab has it. */
  isOfPrefab(look: SheetLook): boolean {
    return this.ofPrefabs.has(keyOfLook(look));
  }

  of(look: SheetLook): Swatch {
    return this.known.get(keyOfLook(look)) ?? this.swatchAs(look);
  }

  private swatchAs(look: SheetLook, role = "scenery"): Swatch {
    const fields = fieldsOfRole(this.project.level, role);
    return fields ? { look, role, fields } : { look, role: "scenery", fields: {} };
  }

  private note(swatch: Swatch): void {
    this.known.set(keyOfLook(swatch.look), swatch);
  }

  /** Where entries disagree, the best is one that is painted and plays, and then one that is as remembered. */
  private noteLegends(): void {
    const { project, tileset } = this;
    const painted = new Set(project.level.layers.flatMap(kindsOn));
    const uses = [...usesInLegends(project), ...inheritedUses(project)].filter(({ look, layer }) => {
      // On a layer with parallax all is scenery, whatever its entry says.
      return look.tileset === tileset.name && !(layer.parallax && this.known.has(keyOfLook(look)));
    });
    const ranked = uses.map((use) => {
      const [swatch, kind] = [this.swatchIn(use), use.layer.tiles.get(use.character)?.kind];
      const merits = [!use.layer.parallax, kind && painted.has(kind), swatch.role === this.of(use.look).role];
      return { swatch, rank: merits.reduce((rank: number, merit) => 2 * rank + Number(Boolean(merit)), 0) };
    });
    for (const { swatch } of ranked.reverse().sort((a, b) => a.rank - b.rank)) this.note(swatch);
  }

  private swatchIn({ look, layer, character }: LegendUse): Swatch {
    const entry = brushOf(cached(this.legends, layer.index, () => legendOf(this.project, layer.index))[character]);
    const fields = Object.fromEntries(Object.entries(entry).filter(([key]) => !POSING.includes(key)));
    return { look, role: roleOf(this.project.level, fields), fields, ...(look.type === "auto" && { character }) };
  }
}

/** These belong to one entry, and not to its tile. */
const POSING = ["look", "size", "flip", "angle", "when", "unless", "properties"];
