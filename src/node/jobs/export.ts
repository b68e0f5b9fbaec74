// One page that holds the engine and some levels, and can load nothing else.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { cached, LIMITS } from "../../engine/base";
import { GenerationError, type Progress } from "../../engine/generate";
import { isFields, parse } from "../../engine/json";
import { decodePicture, replayFiles, tuneFormatOf } from "../../engine/level";
import { levelToPlay, readLevel } from "../../engine/read";
import { type Cartridge, fingerprintOf, type PackedLevel } from "../../engine/session";
import type { ExportJob, Product } from "./job";

/** Each with its key, its label and the scenes that it shows in. */
const GAME_FIELDS = ["name", "description", "ending", "mode", "finish", "player", "physics", "use"];

const hashOf = (content: string): string => createHash("sha256").update(content).digest("base64");

export function exportPage({ levels, dist }: ExportJob, progress: Progress): Product {
  const packer = new Packer();
  const packed = levels.map((level) => {
    progress(`Packing ${level.fileName}`);
    return packer.pack(level);
  });
  const pageId = version1IdOf(packed);
  const keyed = packed.map(({ bestKey, ...level }) => {
    const version1 = [pageId, version1IdOf([level])].map((id) => `eightdot ${id} ${level.fileName}`);
    return { ...level, keys: { best: bestKey, version1 } };
  });
  const title = packer.names.length === 1 ? (packer.names[0] ?? "") : titleOf(packer.games);
  return {
    text: pageOf({ levels: keyed, assets: [...packer.assets.keys()] }, title, dist),
    copies: [],
    notes: packer.notes,
  };
}

/** The game's name, if all levels are of one game. */
function titleOf(games: ReadonlySet<string | undefined>): string {
  return (games.size === 1 ? [...games][0] : undefined) ?? "Eightdot";
}

/** Version 1 of a page's store kept a best under the texts of all the page's levels, and the file's name. */
function version1IdOf(levels: readonly { readonly text: string }[]): string {
  return hashOf(levels.map(({ text }) => text).join()).slice(0, 12);
}

/** A level may name any file near it. Only what is a picture, a tune or a table of prefabs goes in, and no comment does. */
class Packer {
  readonly assets = new Map<string, number>();
  readonly names: string[] = [];
  readonly games = new Set<string | undefined>();
  readonly notes: string[] = [];
  private readonly fingerprints: string[] = [];

  pack({
    fileName,
    text,
    record,
    tune: tuneFile,
  }: ExportJob["levels"][number]): Omit<PackedLevel, "keys"> & { readonly bestKey: string } {
    const reading = readLevel(text, { fileName, files: replayFiles(record) });
    const level = levelToPlay(reading);
    if ("reason" in level) throw new GenerationError(`${fileName} can't be played: ${level.reason}`);
    this.names.push(level.name);
    this.games.add(level.gameFile?.name);
    const tune =
      tuneFile !== undefined && statSync(tuneFile).size <= LIMITS.fileBytes ? readFileSync(tuneFile) : undefined;
    const format = tune && tuneFormatOf(tune);
    if (level.music && !format)
      this.notes.push(`${fileName} has no music: its tune is missing, too large, or not Ogg, MP3, WAV or FLAC`);
    for (const { code, message } of reading.problems)
      if (code === "missing-picture") this.notes.push(`${fileName}: ${message}`);
    // A best outlives a new export and a new name. Levels of one page that play alike still have one each.
    const fingerprint = fingerprintOf(level);
    const twins = this.fingerprints.filter((other) => other === fingerprint).length;
    this.fingerprints.push(fingerprint);
    return {
      bestKey: `eightdot 2 ${fingerprint} ${twins}`,
      fileName,
      text: JSON.stringify(reading.data),
      gameFile: record.gameFile,
      prefabFiles: record.text.flatMap(([file, found]) => {
        const parsed = "content" in found ? parse(found.content) : found;
        if (!("value" in parsed && isFields(parsed.value))) return [];
        const fields = file === record.gameFile ? GAME_FIELDS : ["prefabs"];
        const kept = Object.entries(parsed.value).filter(([field]) => fields.includes(field));
        return [[file, JSON.stringify(Object.fromEntries(kept))] as const];
      }),
      pictures: record.bytes.flatMap(([file, found]) =>
        "content" in found && typeof decodePicture(found.content) === "object"
          ? [[file, this.add(found.content)] as const]
          : [],
      ),
      tune: tune && format && { asset: this.add(tune), format },
    };
  }

  private add(bytes: Uint8Array): number {
    return cached(this.assets, Buffer.from(bytes).toString("base64"), () => this.assets.size);
  }
}

function pageOf(cartridge: Cartridge, title: string, dist: string): string {
  const part = (name: string): string => readFileSync(path.join(dist, name), "utf8");
  // The page's own bundle asks for Rapier as Node would, so that the package holds it only once.
  const script =
    `var module = {}, require = () => module.exports;\n(() => {${part("rapier.cjs")}\n})();\n${part("page.js")}`.replace(
      /\r\n?/g,
      "\n",
    );
  const policy = `default-src 'none'; script-src 'sha256-${hashOf(script)}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; media-src blob:`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
<style>${part("page.css")}</style>
<body>
<div id="screen"></div>
<script id="cartridge" type="application/json">${JSON.stringify(cartridge).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
`;
}
