// A Tiled, LDtk or CSV file, whose levels are read when they are asked for.
import { cached } from "../../base/cache";
import { type Fields, isFields } from "../../json/values";
import type { LevelFiles } from "../../level/files";
import type { Level } from "../../level/level";
import { modeAmong } from "../../read/templates";
import { planOfCsv } from "../csv";
import { planOfLdtk } from "../ldtk/plan";
import { chooseRoom, type Room, roomsOf } from "../ldtk/project";
import { projectSchema } from "../ldtk/schema";
import { checked, type Choices, Manifest, type Source, Unimportable } from "../source";
import { propertiesIn } from "../tiled/labels";
import { planOfTiled } from "../tiled/plan";
import { readTiled } from "../tiled/xml";
import { build, type Built } from "./build";
import { readDraft, withCopies } from "./draft";
import { ownOf } from "./exported";
import { MapLevel, ownStartOf } from "./map-level";
import { Pictures } from "./pictures";
import type { Plan } from "./plan";
import { saidByNames } from "./words";
import { Rooms, type Site } from "./world";

export const MAP_SUFFIX = /\.(tmx|tmj|ldtk)$/i;
export const GRID_SUFFIX = /\.csv$/i;

/** A Tiled map may be any `.json` file. This tells it from a level and a tileset without parsing it. */
export const looksLikeMap = (text: string): boolean =>
  /^\s*\{/.test(text) &&
  /"tilewidth"\s*:/.test(text) &&
  /"layers"\s*:\s*\[/.test(text) &&
  /"(tilesets|orientation)"\s*:|"type"\s*:\s*"map"/.test(text) &&
  !/"rows"\s*:\s*\[/.test(text);

export function requireWhole(text: string): void {
  if (!/\S/.test(text)) throw new Unimportable("the file is empty");
  if (/^<{7} /m.test(text) && /^>{7} /m.test(text))
    throw new Unimportable("the file has merge conflict markers: resolve them first");
}

type Planner = (pictures: Pictures, manifest: Manifest) => Plan;

interface Made {
  readonly built: Built;
  readonly manifest: Manifest;
  readonly files: LevelFiles;
}

/** Throws `Unimportable` and `Undecided`. */
export class MapFile {
  /** Those of an LDtk project. Any other map is one level, which has no name here. */
  readonly levels: readonly string[];
  private readonly blank: Level;
  private readonly rooms: readonly Room[];
  private readonly world: Rooms;
  private readonly made = new Map<Room | undefined, Made>();
  private readonly sites = new Map<Room, Site>();
  private readonly plannerOf: (room: Room | undefined) => Planner;

  /** `value` is the file's, if it has been parsed. `hasCopies` is for a level that will lie elsewhere. */
  constructor(
    private readonly source: Source,
    private readonly choices: Choices = {},
    private readonly hasCopies = false,
    value?: unknown,
  ) {
    requireWhole(source.text);
    const isGrid = GRID_SUFFIX.test(source.fileName);
    const given = isGrid ? {} : (value ?? readTiled(source.text, "the file"));
    const fields: Fields = isFields(given) ? given : {};
    const project = fields.defs ? checked(projectSchema, fields, "the project") : undefined;
    if (!isGrid && !project) requireTiledMap(fields);
    this.rooms = project ? roomsOf(project, source) : [];
    this.levels = this.rooms.map(({ name }) => name);
    const sharesKeys =
      this.rooms.length > 1 &&
      project?.defs.entities.some(({ identifier }) => saidByNames([identifier])?.role === "key");
    this.plannerOf = (room) => (pictures, manifest) =>
      room && project
        ? { ...planOfLdtk(room, project.defs, choices.solid), sharesKeys }
        : isGrid
          ? planOfCsv(source, manifest)
          : planOfTiled(fields, source, pictures, manifest);
    const exported = ownOf("map", propertiesIn(fields.properties))?.level.mode;
    this.blank = readDraft(
      { mode: exported ?? choices.mode ?? modeAmong(source.files) ?? "platformer" },
      source.files,
    ).level;
    this.world = new Rooms(this.rooms, (room) => this.siteOf(room), this.blank.gameFile?.player.at);
  }

  read(name = this.choices.level): MapLevel {
    const room = this.rooms.length > 0 ? chooseRoom(this.rooms, name) : undefined;
    const { built, manifest, files } = this.make(room);
    const passage = room && this.world.passageOf(room);
    const way =
      room && passage && passage.exits.length + Number(passage.entry !== undefined) > 0
        ? { passage, site: this.siteOf(room) }
        : undefined;
    return new MapLevel(built, manifest, files, this.source.text, way);
  }

  private make(room: Room | undefined): Made {
    return cached(this.made, room, () => {
      const manifest = new Manifest();
      const pictures = new Pictures(this.source.files, manifest, !this.hasCopies);
      const built = build(this.plannerOf(room)(pictures, manifest), this.blank, pictures, manifest, this.choices);
      return { built, manifest, files: withCopies(this.source.files, manifest) };
    });
  }

  private siteOf(room: Room): Site {
    return cached(this.sites, room, () => {
      const { built, files } = this.make(room);
      return { room, built, files, level: readDraft(built.authored, files).level, start: ownStartOf(built) };
    });
  }
}

function requireTiledMap({ type, layerInstances, tilewidth, layers, maps }: Fields): void {
  if (type === "map" || (tilewidth && layers)) return;
  // A level's own file lacks the names of its values, which are in the project.
  if (layerInstances)
    throw new Unimportable("this is one level of an LDtk project: import the .ldtk file, and name the level");
  const part = type === "template" ? type : type === "tileset" || tilewidth ? "tileset" : maps ? "world" : undefined;
  throw new Unimportable(part ? `this is a Tiled ${part}, and not a map` : "this is not a Tiled, LDtk or Termdash map");
}
