// Reading a large Tiled map, as a whole process. The peer is Debian's `tiled`.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import type { Figure } from "./figure.ts";
import { crowdedLevel } from "./levels.ts";
import { usualCostOf } from "./process.ts";
import { tileSheet } from "./tiled-level.ts";

const FOLDER = path.join(ROOT, ".cache/bench-maps");
const SIDE = 1000;

/** Floors of sixteen kinds of tile, with room to stand between them. */
const CELLS = Uint32Array.from({ length: SIDE * SIDE }, (_, cell) =>
  Math.floor(cell / SIDE) % 10 < 4 ? 0 : 1 + (Math.imul(cell, 0x9e3779b1) >>> 28),
);

const DATA = {
  CSV: `<data encoding="csv">${CELLS.join(",")}</data>`,
  zlib: `<data encoding="base64" compression="zlib">${deflateSync(CELLS).toString("base64")}</data>`,
};

const mapOf = (data: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
 <layer id="1" name="Ground" width="${SIDE}" height="${SIDE}">${data}</layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="Start" x="32" y="48" width="16" height="16"/>
  <object id="2" type="Goal" x="${16 * SIDE - 48}" y="48" width="16" height="16"/>
 </objectgroup>
</map>
`;

export async function* measure(): AsyncGenerator<Figure> {
  await Promise.all([bundle(), mkdir(FOLDER, { recursive: true })]);
  await writeFile(path.join(FOLDER, "sheet.png"), tileSheet());
  await writeFile(path.join(FOLDER, "eightdot.json"), "{}");
  const checking = async (file: string): Promise<number> =>
    (await usualCostOf(process.execPath, ["dist/cli.cjs", "check", "--no-solve", file])).time;
  const small = path.join(FOLDER, "small.level.json");
  await writeFile(small, JSON.stringify(crowdedLevel(1)));
  const starting = await checking(small);
  for (const [encoding, data] of Object.entries(DATA)) {
    const file = path.join(FOLDER, `${encoding}.tmx`);
    await writeFile(file, mapOf(data));
    const time = await checking(file);
    const exporting = async (format: string): Promise<number> =>
      (await usualCostOf("tiled", ["--export-map", format, file, path.join(FOLDER, `out.${format}`)])).time;
    const [converting, saving] = [await exporting("json"), await exporting("tmx")];
    const figure = { work: `\`check --no-solve\`, 1,000×1,000 tiles in ${encoding}`, value: time, unit: "ms" };
    yield {
      ...figure,
      peer: "Tiled, TMX to JSON",
      peerValue: converting,
      target: "ratio under 1",
      isMet: time < converting,
    };
    yield { ...figure, peer: "Tiled, saving the TMX again", peerValue: saving };
    yield { ...figure, peer: "a level of one object", peerValue: starting };
  }
}
