// Giving a look from a sheet to what isn't painted: objects, ground, prefabs and the player.
import type { Operation } from "../../json/edit/perform";
import { isFields, type Path, valueAt } from "../../json/values";
import type { Tileset } from "../../level/art/tileset";
import type { Level, Pose } from "../../level/level";
import { POSES } from "../../level/schema/character";
import type { TileLook } from "../../level/schema/tilesets";
import type { SheetLook } from "../brush";
import type { Home } from "../character/tune";
import type { Draft, Edit } from "../edit";
import { rewriteValue, setFields } from "../fields";
import type { Selection } from "../selection";
import { sizeOfTile } from "./destination";
import { homeOfTileset, type Project, type ProjectEdit } from "./project";

const rewrite = (file: unknown, path: Path, value: unknown): Operation[] =>
  rewriteValue(path, valueAt(file, path), value);

/** Its objects and strips of ground. */
export function dressSelection(draft: Draft, selection: Selection, look: SheetLook): Edit {
  const operations = selection.flatMap((target) => {
    if (target.type === "objects") return setFields(draft, target.index, { look });
    return target.type === "ground" ? rewrite(draft.data, ["ground", target.index, "look"], look) : [];
  });
  return { label: "Give a look from the sheet", operations, selection };
}

/** A built-in or shared one gets an own prefab of the same name that extends it. */
export function dressPrefab({ data, level }: Draft, name: string, look: SheetLook): ProjectEdit | undefined {
  const prefab = level.prefabs.get(name);
  if (!prefab) return undefined;
  const label = `Give ${name} a look from the sheet`;
  if (prefab.origin === "own") return { label, level: rewrite(data, ["prefabs", name, "look"], look) };
  return { label, level: [{ type: "set", path: ["prefabs", name], value: { prefab: name, look } }] };
}

/** A runner never stands, climbs or dashes. Its idle look is the one that the canvas shows. */
export const posesIn = ({ hasCreatures }: Level): readonly Pose[] =>
  POSES.filter((pose) => hasCreatures || (pose !== "climb" && pose !== "dash"));

/** As it is written, in the level or else in its game file. */
export function looksOfPlayer({ data, game, level }: Project): Partial<Record<Pose, unknown>> {
  const path = ["player", "looks"];
  const looks = valueAt(data, path) ?? (level.gameFile?.suitsLevel ? valueAt(game, path) : undefined);
  return isFields(looks) ? looks : {};
}

/** The game file, if all its levels can have the look, and this level's own looks would not hide it. */
export function homeOfPlayer(project: Project, tileset: Tileset): Home {
  const isOpen = project.level.gameFile?.suitsLevel && valueAt(project.data, ["player", "looks"]) === undefined;
  return isOpen ? homeOfTileset(project, tileset) : "level";
}

/** With no look, the pose falls back on the others. */
export function dressPlayer(project: Project, tileset: Tileset, pose: Pose, look?: TileLook): ProjectEdit {
  const { data, game, level } = project;
  const [home, path] = [homeOfPlayer(project, tileset), ["player", "looks"]];
  const file = home === "game" ? game : data;
  // A frame keeps the size of the level's pixels, unless those are stretched.
  const [across, up] = level.pixelsPerUnit ?? [1, 1];
  const sized = look && across !== up ? { ...look, size: sizeOfTile(level, tileset) } : look;
  // A level's looks hide all of the game's, so it starts from those. Their paths are from the level already.
  const inherited = home === "level" ? level.gameFile?.player.looks : undefined;
  const written = valueAt(file, path) ?? inherited;
  const kept = Object.entries({ ...(isFields(written) && written), [pose]: sized }).filter(([, value]) => value);
  const looks = kept.length > 0 || inherited ? Object.fromEntries(kept) : undefined;
  const spreads = [["player"], path].map((at): Operation => ({ type: "spread", path: at }));
  return {
    label: look ? `Give the player a look to ${pose}` : `Take away the player's look to ${pose}`,
    [home]: [...rewrite(file, path, looks), ...(look ? spreads : [])],
  };
}
