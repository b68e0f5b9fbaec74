// A level may name any file near it. Only what is a picture, a tune or a table of prefabs goes in, and no comment does.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { LIMITS } from "../../../engine/base";
import { GenerationError, type Progress } from "../../../engine/generate";
import { isFields, parse } from "../../../engine/json";
import {
  decodePicture,
  type FileRecord,
  isMissingArt,
  type Level,
  replayFiles,
  tuneFormatOf,
} from "../../../engine/level";
import { levelToPlay, readLevel } from "../../../engine/read";
import { type Cartridge, fingerprintOf, type PackedLevel } from "../../../engine/session";
import type { ExportedLevel } from "../job";
import { bestKeysOf, type Identity } from "./best-keys";

const PREFAB_FIELDS = ["prefabs", "tilesets"];
// prettier-ignore
const GAME_FIELDS = ["name", "description", "ending", "mode", "finish", "background", "player", "physics", "use", "tilesets"];

export interface Pack {
  readonly cartridge: Cartridge;
  readonly assets: readonly Uint8Array[];
  readonly notes: readonly string[];
}

interface Item {
  readonly level: Level;
  readonly identity: Identity;
  readonly packed: Omit<PackedLevel, "keys">;
}

export function pack(sources: readonly ExportedLevel[], progress: Progress): Pack {
  const packer = new Packer();
  const items = sources.map((source) => {
    progress(`Packing ${source.fileName}`);
    return packer.pack(source);
  });
  const keysOf = bestKeysOf(items.map(({ identity }) => identity));
  const levels = items.map(({ packed, identity }) => ({ ...packed, keys: keysOf(identity) }));
  const cartridge = { ...coverOf(items.map(({ level }) => level)), levels };
  return { cartridge, assets: packer.assets, notes: [...packer.notes] };
}

function coverOf([first, ...others]: readonly Level[]): Omit<Cartridge, "levels"> {
  const game = others.every(({ gameFile }) => gameFile?.name === first?.gameFile?.name) ? first?.gameFile : undefined;
  const lone = others.length === 0 && !game?.name ? first : undefined;
  return {
    title: [game?.name, lone?.name].find(Boolean) ?? "Levels",
    description: game?.description ?? lone?.description ?? "",
    opensOnMenu: !lone,
  };
}

/** A game is known by its name, or else by its folder's. */
function gameOf({ gameFile }: Level, folder: string): string {
  if (!gameFile) return "";
  return gameFile.name ? `name ${gameFile.name}` : `folder ${path.basename(path.join(folder, gameFile.path, ".."))}`;
}

function prefabFilesOf({ text, gameFile }: FileRecord): PackedLevel["prefabFiles"] {
  return text.flatMap(([file, found]) => {
    const parsed = "content" in found ? parse(found.content) : found;
    if (!("value" in parsed && isFields(parsed.value))) return [];
    const fields = file === gameFile ? GAME_FIELDS : PREFAB_FIELDS;
    const kept = Object.entries(parsed.value).filter(([field]) => fields.includes(field));
    return [[file, JSON.stringify(Object.fromEntries(kept))] as const];
  });
}

class Packer {
  readonly assets: Uint8Array[] = [];
  readonly notes = new Set<string>();

  pack({ fileName, folder, text: written, record, tune: tuneFile }: ExportedLevel): Item {
    const reading = readLevel(written, { fileName, files: replayFiles(record) });
    const level = levelToPlay(reading);
    if ("reason" in level) throw new GenerationError(`${fileName} can't be played: ${level.reason}`);
    const tune =
      tuneFile !== undefined && statSync(tuneFile).size <= LIMITS.fileBytes ? readFileSync(tuneFile) : undefined;
    const format = tune && tuneFormatOf(tune);
    if (level.music && !format)
      this.notes.add(`${fileName} has no music: its tune is missing, too large, or not Ogg, MP3, WAV or FLAC`);
    for (const { message } of reading.problems.filter(isMissingArt)) this.notes.add(`${fileName}: ${message}`);
    const text = JSON.stringify(reading.data);
    const packed = {
      fileName,
      name: level.name,
      ending: level.gameFile?.ending,
      text,
      gameFile: record.gameFile,
      prefabFiles: prefabFilesOf(record),
      pictures: record.bytes.flatMap(([file, found]) =>
        "content" in found && typeof decodePicture(found.content) === "object"
          ? [[file, this.add(found.content)] as const]
          : [],
      ),
      tune: tune && format && { asset: this.add(tune), format },
    };
    const identity = { game: gameOf(level, folder), fingerprint: fingerprintOf(level), fileName, text };
    return { level, identity, packed };
  }

  private add(bytes: Uint8Array): number {
    const known = this.assets.findIndex((asset) => Buffer.compare(asset, bytes) === 0);
    return known >= 0 ? known : this.assets.push(bytes) - 1;
  }
}
