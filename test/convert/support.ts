import { readFileSync } from "node:fs";
import path from "node:path";
import { replayFiles } from "../../src/engine/level/files";
import { World } from "../../src/engine/physics/world";
import { readLevel } from "../../src/engine/read/read";
import { workOut } from "../../src/engine/solve/core/work";
import { searchProof } from "../../src/engine/solve/service/proof-search";
import { importFile } from "../../src/node/jobs/import";
import { openMap } from "../../src/node/maps";
import { folderWith } from "../support/cli";
import { rapier } from "../support/play";

/** Imports the first of `files`. */
export async function imported(files, choices = {}, folder = folderWith(files)) {
  const job = { type: "import", file: path.join(folder, Object.keys(files)[0]), choices, roots: [] };
  const { text, notes, copies } = await importFile(job, () => undefined);
  const bytes = copies.map(([name, content]) => [name, { content }]);
  const { level, data } = readLevel(text, { fileName: "", files: replayFiles({ text: [], bytes, exists: [] }) });
  return { text, notes, level, data, copies: copies.map(([name]) => name) };
}

export const asCave = (files, choices = {}) => imported(files, { mode: "explorer", ...choices });

/** The first of `files`, read where it lies. */
export function inPlace(files, level?) {
  const folder = folderWith(files);
  const file = path.join(folder, Object.keys(files)[0]);
  return openMap(file, readFileSync(file, "utf8"), [folder]).map.read(level);
}

export function proofOf({ level, text }) {
  const search = searchProof(new World(level, rapier), text, 0);
  for (const work of search.stages) workOut(work, search.effort, 1_000_000);
  return search.report(true);
}

export const tmx = (body, attributes = 'width="4" height="3"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" tilewidth="16" tileheight="16" ${attributes}>\n${body}\n</map>\n`;

export const GIDS = [1, 0, 0, 0, 0, 0, 0, 0x80000002, 1, 1, 0, 1];
export const ROWS = ["#", "   #", "## #"];

export const layer = (name, data = `<data encoding="csv">${GIDS.join(",\n")}</data>`) =>
  `<layer name="${name}" width="4" height="3">${data}</layer>`;

export const LDTK_LEVEL = {
  identifier: "One",
  pxHei: 24,
  layerInstances: [
    {
      ...{ __identifier: "Things", __type: "Entities", __cWid: 4, __cHei: 3, __gridSize: 8 },
      entityInstances: [
        { __identifier: "PlayerStart", __pivot: [0.5, 1], px: [12, 16], width: 8, height: 8 },
        {
          __identifier: "Loot",
          __tags: ["coin"],
          px: [16, 0],
          width: 16,
          height: 8,
          fieldInstances: [{ __identifier: "worth" }],
        },
      ],
    },
    {
      __identifier: "Grid",
      __type: "IntGrid",
      __cWid: 4,
      __cHei: 3,
      __gridSize: 8,
      layerDefUid: 7,
      intGridCsv: [2, 0, 0, 0, 2, 0, 0, 3, 1, 1, 1, 1],
    },
  ],
};

export const ldtk = (...levels) => ({
  defs: {
    layers: [
      {
        uid: 7,
        intGridValues: ["walls", "ladder", "Water"].map((identifier, index) => ({ value: index + 1, identifier })),
      },
    ],
  },
  levels,
});

const white = { LinearRgba: { red: 1, green: 1, blue: 1, alpha: 1 } };

export const termdash = (objects, more = {}) => ({
  name: "Dash",
  scroll_speed_px: 64,
  player: { spawn: [16, 16], size: [32, 32], color: white },
  ground: {
    y: -8,
    height: 16,
    color: { LinearRgba: { red: 0, green: 0.2159, blue: 1, alpha: 1 } },
    segments: [{ start_x: -96, width: 960 }],
  },
  objects,
  ...more,
});

export const trigger = (effect, activation = "touch") => ({ type: "trigger", activation, effect });

export const TERMDASH_PREFABS = {
  fang: {
    visual: { type: "shape", shape: { Triangle: { a: [-16, -16], b: [16, -16], c: [0, 16] } } },
    behavior: trigger({ type: "kill_player" }),
  },
  crate: {
    visual: { type: "shape", shape: { Rectangle: { x_length: 32, y_length: 64 } } },
    behavior: { type: "solid" },
    collider: null,
  },
  wheel: {
    visual: { type: "sprite", path: "sprites/wheel.png", animations: [{ type: "spin", degrees_per_second: 90 }] },
    collider: { Circle: { radius: 16 } },
    behavior: trigger({ type: "kill_player" }),
  },
};
