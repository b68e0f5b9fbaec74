// A Termdash level, so that it plays as it did.
import { clamp, tidy } from "../../base/geometry";
import { quote } from "../../base/quote";
import { GAMES, suits } from "../../games/games";
import { isSameValue, type Fields } from "../../json/values";
import { resolvePath } from "../../level/files";
import { decodePicture } from "../../level/pictures";
import { DEFAULTS } from "../../level/schema/defaults";
import type { AuthoredLevel, AuthoredObject, Prefab } from "../../level/schema/schema";
import { tuneFormatOf } from "../../level/tunes";
import { checked, FAULTS, parseJson, Unimportable, type Choices, type Manifest, type Source } from "../source";
import { centred, colorOf, fieldsOf, speedOf, UNIT, type Sprite } from "./parts";
import { objectSchema, prefabsSchema, worldSchema, type Parts } from "./schema";

const USUAL_PREFABS = "../prefabs.json";

const unless = <Value>(usual: unknown, value: Value): Value | undefined =>
  isSameValue(usual, value) ? undefined : value;

export function levelOfTermdash(value: unknown, source: Source, choices: Choices, manifest: Manifest): AuthoredLevel {
  const world = checked(worldSchema, value, "the level");
  if (!suits(choices.mode, { mode: "runner" }))
    throw new Unimportable("a Termdash level is a runner level, and can't become a cave");
  const [given, { player, ground }] = [world.objects ?? [], world];
  const assets = new Assets(
    source,
    choices,
    manifest,
    given.some(({ prefab }) => prefab),
  );
  dropUnknown(world, [...Object.keys(worldSchema.shape)], "the level's", manifest);
  const prefabs = new Map<string, Prefab>();
  const objects = given.map(({ prefab, position, scale: factor, ...own }): AuthoredObject => {
    const base = prefab ? assets.prefab(prefab) : {};
    if (prefab && !prefabs.has(prefab)) prefabs.set(prefab, assets.convert(base).fields);
    const parts = { ...base, ...Object.fromEntries(Object.entries(own).filter(([, part]) => part !== null)) };
    const [{ fields, corner }, scale] = [assets.convert(parts), factor ?? 1];
    const scaled: Fields = { ...fields, size: fields.size?.map((side) => tidy(side * scale)) };
    const inherited: Fields = (prefab && prefabs.get(prefab)) || {};
    const overrides = Object.entries(scaled).filter(([key, field]) => !isSameValue(field, inherited[key]));
    const at = [tidy(position[0] / UNIT + corner[0] * scale), tidy(position[1] / UNIT + corner[1] * scale)] as const;
    return {
      prefab: prefab ?? undefined,
      at: [...at],
      ...Object.fromEntries(overrides.map(([key, field]) => [key, field ?? null])),
    };
  });
  const runner = GAMES.runner.defaults;
  const bars = world.audio_visualizer?.bar_count;
  return {
    name: world.name ?? undefined,
    description: unless("", world.description ?? ""),
    music: assets.music(world.music_path),
    visualizer: world.audio_visualizer ? { bars: bars ? clamp(bars, 1, 1024) : undefined } : undefined,
    player: {
      at: [tidy((player.spawn[0] - player.size[0] / 2) / UNIT), tidy((player.spawn[1] - player.size[1] / 2) / UNIT)],
      size: unless<[number, number]>(runner.player.size, [player.size[0] / UNIT, player.size[1] / UNIT]),
      speed: unless(runner.player.speed, speedOf(world.scroll_speed_px)),
      color: colorOf(player.color),
    },
    ground: (ground.segments ?? []).flatMap(({ start_x, width }) => {
      manifest.drop("a ground segment of no width", Number(width <= 0));
      const [top, depth] = [tidy((ground.y + ground.height / 2) / UNIT), tidy(ground.height / UNIT)];
      const strip = { from: tidy(start_x / UNIT), to: tidy((start_x + width) / UNIT) };
      return width > 0
        ? {
            ...strip,
            top: unless(DEFAULTS.ground.top, top),
            depth: unless(DEFAULTS.ground.depth, depth),
            color: colorOf(ground.color),
          }
        : [];
    }),
    prefabs: prefabs.size > 0 ? Object.fromEntries(prefabs) : undefined,
    objects,
  };
}

function dropUnknown(fields: Fields, known: readonly string[], owner: string, manifest: Manifest): void {
  for (const [key, value] of Object.entries(fields)) {
    if (!known.includes(key) && value !== null) manifest.drop(`${owner} ${quote(key)}`);
  }
}

/** The folder of prefabs, pictures and music. */
class Assets {
  private readonly table: ReadonlyMap<string, Parts>;
  /** From the level's folder. The one above is the assets' only if the prefabs show it to be. */
  private readonly folders: readonly string[];
  private readonly sprites = new Map<string, Sprite | undefined>();

  constructor(
    private readonly source: Source,
    { prefabs: path = USUAL_PREFABS }: Choices,
    private readonly manifest: Manifest,
    isNeeded: boolean,
  ) {
    const found = source.read(path);
    if ("fault" in found && (isNeeded || path !== USUAL_PREFABS)) {
      throw new Unimportable(
        `the prefabs ${quote(path)} ${FAULTS[found.fault].replace("is", "are")}: name their file with --prefabs`,
      );
    }
    const value = "content" in found ? checked(prefabsSchema, parseJson(found.content, quote(path)), quote(path)) : {};
    this.table = new Map(Object.entries(value));
    this.folders = "content" in found ? [path.replace(/[^/]*$/, ""), ""] : [""];
  }

  prefab(name: string): Parts {
    const parts = this.table.get(name);
    if (!parts) throw new Unimportable(`the prefabs have no ${quote(name)}`);
    return parts;
  }

  convert(parts: Parts): ReturnType<typeof fieldsOf> {
    dropUnknown(parts, Object.keys(objectSchema.shape), "an object's", this.manifest);
    const path = parts.visual?.type === "sprite" ? parts.visual.path : undefined;
    if (path && !this.sprites.has(path)) this.sprites.set(path, this.sprite(path));
    return fieldsOf(parts, path ? this.sprites.get(path) : undefined, this.manifest);
  }

  music(path: string | null | undefined): { path: string } | undefined {
    const bytes = path && this.load(path);
    const format = bytes ? tuneFormatOf(bytes) : undefined;
    if (path && bytes && !format) this.manifest.drop(`${quote(path)}, which is not a tune`);
    return path && bytes && format ? { path: this.manifest.copy("music", path, bytes, format) } : undefined;
  }

  private sprite(path: string): Sprite | undefined {
    const bytes = this.load(path);
    const picture = bytes && decodePicture(bytes);
    if (typeof picture === "string") this.manifest.drop(`${quote(path)}, which ${picture}`);
    if (!bytes || typeof picture !== "object") return undefined;
    return { path: this.manifest.copy("art", path, bytes, "png"), bounds: centred(picture.width, picture.height) };
  }

  private load(written: string): Uint8Array | undefined {
    const paths = [...this.folders, "../"].map((folder) => resolvePath(written, folder));
    const tries = paths.map((path) =>
      path === undefined ? ({ fault: "outside" } as const) : this.source.load(path, this.folders[0]),
    );
    const found = tries.find((it) => "content" in it) ?? tries[0];
    if (found && "fault" in found) this.manifest.drop(`${quote(written)}, which ${FAULTS[found.fault]}`);
    return found && "content" in found ? found.content : undefined;
  }
}
