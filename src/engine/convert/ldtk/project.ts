// The levels of an LDtk project, and where they lie.
import { type Bounds, boundsAt } from "../../base/geometry";
import { quote } from "../../base/quote";
import { resolvePath } from "../../level/files";
import { FAULTS, parseJson, type Source, Undecided, Unimportable } from "../source";
import type { LdtkProject } from "./schema";

export interface Room {
  /** With its world's, in a project of several. */
  readonly name: string;
  readonly identifier: string;
  /** Rooms adjoin only in one plane. In a row or a column of levels, they have none. */
  readonly plane: string | undefined;
  /** In the world's pixels, with y pointing up. */
  readonly bounds: Bounds;
  /** Its JSON, which may be in a file of its own. */
  load(): unknown;
}

export function roomsOf({ levels, worlds, worldLayout }: LdtkProject, source: Source): Room[] {
  const rooms = [{ identifier: "", worldLayout, levels }, ...worlds].flatMap((world) =>
    world.levels.map((level): Room => {
      const { identifier, worldX, worldY, worldDepth, pxWid, pxHei, externalRelPath } = level;
      const isPlaced = worldX !== undefined && worldY !== undefined && !world.worldLayout?.startsWith("Linear");
      return {
        name: worlds.length > 1 ? `${world.identifier}/${identifier}` : identifier,
        identifier,
        plane: isPlaced ? `${world.identifier} ${worldDepth}` : undefined,
        bounds: boundsAt(worldX ?? 0, -(worldY ?? 0) - pxHei, pxWid, pxHei),
        load: () =>
          !externalRelPath || Array.isArray(level.layerInstances) ? level : external(externalRelPath, source),
      };
    }),
  );
  if (rooms.length === 0) throw new Unimportable("the project has no level");
  return rooms;
}

function external(written: string, source: Source): unknown {
  const path = resolvePath(written, "");
  const file = path === undefined ? ({ fault: "outside" } as const) : source.read(path);
  if ("fault" in file) throw new Unimportable(`the level's file ${quote(written)} ${FAULTS[file.fault]}`);
  return parseJson(file.content, quote(written));
}

export function chooseRoom(rooms: readonly Room[], wanted: string | undefined): Room {
  const isNear = (name: string): boolean => wanted === undefined || name.toLowerCase() === wanted.toLowerCase();
  const exact = rooms.filter(({ name }) => name === wanted);
  const [found, second] =
    exact.length > 0 ? exact : rooms.filter(({ name, identifier }) => isNear(name) || isNear(identifier));
  if (found && !second) return found;
  throw new Undecided(
    "level",
    rooms.map(({ name }) => name),
    found ? "the project has several levels" : `there is no level ${quote(wanted)}`,
  );
}
