// Setting what tiles play as, and making, changing and forgetting auto-tiles and animations.
import type { Point } from "../../base/geometry";
import type { Operation } from "../../json/edit/perform";
import { defined, isFields, type Path, valueAt } from "../../json/values";
import type { Tileset } from "../../level/art/tileset";
import type { Level } from "../../level/level";
import { DEFAULTS } from "../../level/schema/defaults";
import type { Prefab } from "../../level/schema/schema";
import { brushOf, kindOfBrush, type SheetLook, withoutInherited } from "../brush";
import type { Draft } from "../edit";
import { rewriteValue } from "../fields";
import type { NewLayer } from "../tiles/layer-choice";
import { withNewLayer } from "../tiles/layer-edits";
import { entriesOf, entryOf, spellingOf, writeEntry } from "../tiles/legend";
import { legendOf, writtenLayer } from "../tiles/tile-text";
import { meaningOf } from "./auto-tiles";
import { paletteOf, type Project, type ProjectEdit, remember } from "./project";
import { FIELDS_OF_PLAY, fieldsOfRole, roleOf } from "./roles";
import { type KeptBrush, lookOfKept, stillTileOf, type Swatch, Swatches } from "./swatches";
import { allUses, inheritedUses, keyOfLook, type LegendUse, usesByPlayer, usesIn, usesInLegends } from "./uses";

function joined(label: string, ...parts: readonly Omit<ProjectEdit, "label">[]): ProjectEdit {
  return { label, level: parts.flatMap(({ level = [] }) => level), game: parts.flatMap(({ game = [] }) => game) };
}

function asKept({ look, role, character }: Omit<Swatch, "fields">): KeptBrush {
  const bare = Object.fromEntries(Object.entries(look).filter(([key]) => key !== "tileset")) as KeptBrush["look"];
  return { ...(character && { character }), ...(role && role !== "scenery" && { role }), look: bare };
}

/** The kept brushes, with `swatch` in place of the one for `old`, or else at the end. */
function brushesWith(project: Project, tileset: Tileset, old: SheetLook, swatch?: Omit<Swatch, "fields">): KeptBrush[] {
  const { brushes = [] } = paletteOf(project, tileset);
  const keys = brushes.map((brush) => keyOfLook(lookOfKept(tileset, brush)));
  const at = [...keys, keyOfLook(old)].indexOf(keyOfLook(old));
  const isOther = (_: KeptBrush, index: number): boolean => !swatch || keys[index] !== keyOfLook(swatch.look);
  if (!swatch) return brushes.toSpliced(at, 1);
  return [...brushes, asKept(swatch)].flatMap((brush, index) =>
    index === at ? asKept(swatch) : index < brushes.length && isOther(brush, index) ? brush : [],
  );
}

/** Its box stays as large as it was, whatever the new prefab's is. */
function recast(level: Level, written: Prefab, fields: Prefab, usualSize: Point): Prefab {
  const entry: Prefab = { ...written, ...Object.fromEntries(FIELDS_OF_PLAY.map((key) => [key, fields[key]])) };
  const { size } = kindOfBrush(level, brushOf(written), usualSize);
  return { ...entry, size: withoutInherited(level, { ...brushOf(entry), size: [...size] }, usualSize).size };
}

/** Gives a character that has its look from a prefab an entry of its own, as `change` makes it. */
function override(draft: Draft, { layer, character }: LegendUse, change: (entry: Prefab) => Prefab): Operation[] {
  const entry = change(entryOf(legendOf(draft, layer.index)[character]));
  return writeEntry(draft, layer.index, character, spellingOf(draft.level, entry, layer.cell));
}

/** Changes all entries of legends that have one of the looks, and the objects that have played as it did. */
export function setRole(
  project: Project,
  tileset: Tileset,
  looks: readonly SheetLook[],
  role: string,
): ProjectEdit | undefined {
  const { data, level } = project;
  const fields = fieldsOfRole(level, role);
  if (!fields) return undefined;
  const [swatches, keys] = [new Swatches(project, tileset), new Set(looks.map(keyOfLook))];
  const change = (lookPath: Path, usualSize: Point, only?: string): Operation[] => {
    const path = lookPath.slice(0, -1);
    const written = valueAt(data, path) as Prefab;
    const now = roleOf(level, brushOf(written));
    if (now === role || (only !== undefined && now !== only)) return [];
    return rewriteValue(path, written, recast(level, written, fields, usualSize));
  };
  const isMeant = ({ look }: { look: SheetLook }): boolean => keys.has(keyOfLook(look));
  const operations = [
    ...usesInLegends(project)
      .filter(isMeant)
      .flatMap(({ path, layer }) => change(path, layer.cell)),
    ...inheritedUses(project)
      .filter((use) => isMeant(use) && meaningOf(project, use.layer.index, use.character) !== role)
      .flatMap((use) =>
        override(project, use, (entry) => recast(level, { ...entry, look: use.look }, fields, use.layer.cell)),
      ),
    ...usesIn(data, "objects")
      .filter(isMeant)
      .flatMap(({ path, look }) => change(path, DEFAULTS.object.size, swatches.of(look).role)),
  ];

  const tiles = new Set(looks.flatMap((look) => stillTileOf(look) ?? []));
  const lists = Object.entries({ ...(role !== "scenery" && { [role]: [] }), ...paletteOf(project, tileset).roles }).map(
    ([name, listed]: [string, number[]]): [string, number[]] => {
      const others = listed.filter((tile) => !tiles.has(tile));
      return [name, name === role && role !== "scenery" ? [...others, ...tiles].sort((a, b) => a - b) : others];
    },
  );
  const roles = Object.fromEntries(lists.filter(([, listed]) => listed.length > 0));
  const brush = looks.find((look) => stillTileOf(look) === undefined);
  const brushes = brush && { brushes: brushesWith(project, tileset, brush, { ...swatches.of(brush), role }) };
  const label = `Make ${looks.length === 1 ? "a tile" : `${looks.length} tiles`} ${role}`;
  return joined(label, { level: operations }, remember(project, tileset, { roles, ...brushes }));
}

export function addAnimation(project: Project, tileset: Tileset, look: SheetLook, role: string): ProjectEdit {
  const brushes = brushesWith(project, tileset, look, { look, role });
  return joined("Make an animation", remember(project, tileset, { brushes }));
}

export interface AutoPlan {
  readonly look: SheetLook;
  readonly character: string;
  readonly layer: number | NewLayer;
}

/**
 * Gives the look to a character of the layer, and so to all of it that is painted. One that means something there plays
 * as it did, and any other is solid.
 */
export function addAutoTile(project: Project, tileset: Tileset, { look, character, layer }: AutoPlan): ProjectEdit {
  const made = typeof layer === "object" ? withNewLayer(project, layer) : undefined;
  const [draft, index]: [Draft, number] = made ? [made.draft, made.layer.index] : [project, layer as number];
  const { level } = draft;
  const fields = entriesOf(draft, index).get(character) ?? fieldsOfRole(level, "solid") ?? {};
  const cell = level.layers[index]?.cell ?? DEFAULTS.object.size;
  const isWritten = isFields(valueAt(writtenLayer(draft, index), ["legend", character]));
  const entry = isWritten ? { ...fields, look } : spellingOf(level, { ...fields, size: [...cell], look }, cell);
  const operations: Operation[] = [
    { type: "spread", path: ["layers", index] },
    ...writeEntry(draft, index, character, entry),
    { type: "spread", path: ["layers", index, "legend"] },
  ];
  const brushes = brushesWith(project, tileset, look, { look, character, role: roleOf(level, brushOf(fields)) });
  const written = { level: made ? [made.insertion(operations)] : operations };
  return joined(`Make ${character} an auto-tile`, written, remember(project, tileset, { brushes }));
}

/** Gives all that has the look `old` these fields of it, where undefined takes one out. */
export function changeBrush(
  project: Project,
  tileset: Tileset,
  old: SheetLook,
  changes: Partial<SheetLook>,
): ProjectEdit {
  const changed = (look: SheetLook): SheetLook => defined({ ...look, ...changes }) as SheetLook;
  const rewrite = (uses: ReturnType<typeof allUses>): Operation[] =>
    uses.flatMap(({ path, look }) =>
      keyOfLook(look) === keyOfLook(old) ? rewriteValue(path, look, changed(look)) : [],
    );
  const brushes = brushesWith(project, tileset, old, { ...new Swatches(project, tileset).of(old), look: changed(old) });
  // The level's own prefabs are among the uses, but a prefab file is not the canvas's to edit.
  const overrides = inheritedUses(project)
    .filter(({ look, layer, character }) => {
      const prefab = project.level.prefabs.get(layer.tiles.get(character)?.kind.prefab ?? "");
      return keyOfLook(look) === keyOfLook(old) && prefab?.origin !== "own";
    })
    .flatMap((use) => override(project, use, (entry) => ({ ...entry, look: changed(use.look) })));
  const isShared = tileset.holder === project.level.gameFile?.path;
  const uses = {
    level: [...rewrite(allUses(project)), ...overrides],
    game: isShared ? rewrite(usesByPlayer(project.game)) : [],
  };
  return joined(
    `Change an ${old.type === "auto" ? "auto-tile" : "animation"}`,
    uses,
    remember(project, tileset, { brushes }),
  );
}

/** What is painted with it stays, and plays as it did: an animation as its first frame, and an auto-tile with no look. */
export function deleteBrush(project: Project, tileset: Tileset, look: SheetLook): ProjectEdit {
  const { data, level } = project;
  const still = look.type === "tile" ? { frames: look.frames.slice(0, 1), fps: undefined } : undefined;
  const operations = usesInLegends(project)
    .filter((use) => keyOfLook(use.look) === keyOfLook(look))
    .flatMap(({ path, layer, look: written }) => {
      if (still) return rewriteValue(path, written, { ...written, ...still });
      const entry = valueAt(data, path.slice(0, -1)) as Prefab;
      return rewriteValue(path.slice(0, -1), entry, spellingOf(level, { ...entry, look: undefined }, layer.cell));
    });
  const label = `Delete an ${look.type === "auto" ? "auto-tile" : "animation"}`;
  return joined(
    label,
    { level: operations },
    remember(project, tileset, { brushes: brushesWith(project, tileset, look) }),
  );
}
