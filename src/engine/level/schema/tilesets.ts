// Sheets of tiles, and the looks that are cut from them. Each `error` text finishes the sentence "… must be".
import * as z from "zod";
import { LIMITS } from "../../base/limits";
import { parseNeighbours } from "../art/neighbours";
import { DEFAULTS } from "./defaults";
import { suchAs } from "./examples";
import { flag, kind, number, optional, path, point, size, text, whole } from "./values";

const pixels = whole.min(0).max(LIMITS.pictureSide);
const side = whole.min(1).max(LIMITS.pictureSide);

export const tilesetSchema = z
  .object(
    {
      path: path.describe("The PNG picture's path, relative to this file."),
      tile: z
        .tuple([side, side], suchAs("a width and a height in pixels", [16, 16]))
        .describe("The size of one tile, in pixels."),
      margin: optional(pixels, "Pixels between the picture's edge and the tiles.", DEFAULTS.tileset.margin),
      spacing: optional(pixels, "Pixels between two tiles.", DEFAULTS.tileset.spacing),
    },
    suchAs("a tileset", { path: "art/land.png", tile: [16, 16] }),
  )
  .meta({ id: "tileset" });

export const TILESET_TABLE = suchAs("names and their sheets", { land: { path: "art/land.png", tile: [16, 16] } });

export const tilesets = z.record(z.string(), tilesetSchema, TILESET_TABLE);

const tileset = text.meta({ format: "tileset", description: "The name of one of the `tilesets`." });
const tile = whole.min(0);
const frames = z
  .array(tile, suchAs("a list of tiles' numbers", [0]))
  .min(1, "at least one tile")
  .max(LIMITS.frames, `at most ${LIMITS.frames} tiles`);

export const fps = optional(number.positive().max(60), "Frames a second.", DEFAULTS.glyphs.fps);

export const placement = {
  size: optional(size, "Draws it this large, in units, standing on the middle of the box's bottom."),
  offset: optional(point, "Moves the picture, in units.", DEFAULTS.look.offset),
};

export const tileLook = z.object({
  type: kind("tile", "A tile of a sheet, stretched over the box. On the player it keeps its own size."),
  tileset,
  frames: frames.describe("Its tile, or the tiles of its animation. They count from 0, row by row."),
  on: optional(frames, "The frames of a switch that is on, or of the checkpoint that holds."),
  fps,
  ...placement,
});

const neighbours = z.string().refine((key) => parseNeighbours(key) !== undefined, {
  error: '"alone", or some of n, ne, e, se, s, sw, w and nw, such as "e se s"',
});

export const autoLook = z.object({
  type: kind("auto", "Tiles that choose their edges and corners by their neighbours. On an object they fill its box."),
  tileset,
  layout: optional(
    z.enum(["box", "edges", "blob"]),
    "How the sheet has them: 3×3, 4×4, or 47 in 12×4.",
    DEFAULTS.auto.layout,
  ),
  first: optional(tile, "The top-left tile of the layout.", DEFAULTS.auto.first),
  tiles: optional(
    z.record(neighbours, tile, suchAs("neighbours and their tiles", { "e se s": 0 })),
    "For a sheet in another order: the tile for each set of neighbours. A set that is left out gets the nearest one.",
  ),
  joins: optional(text, "Other characters of the layer that count as neighbours, such as those of slopes."),
  bleed: optional(
    flag,
    "Beyond the layer's sides is more of the same, so no edge is drawn there.",
    DEFAULTS.auto.bleed,
  ),
});

export type AuthoredTileset = z.infer<typeof tilesetSchema>;
export type TileLook = z.infer<typeof tileLook>;
export type AutoLook = z.infer<typeof autoLook>;
