// Sheets of tiles, and the looks that are cut from them. Each `error` text finishes the sentence "… must be".
import * as z from "zod";
import { LIMITS } from "../../base/limits";
import { parseNeighbours } from "../art/neighbours";
import { DEFAULTS } from "./defaults";
import { suchAs } from "./examples";
import { flag, kind, number, optional, path, point, size, text, whole } from "./values";

const pixels = whole.min(0).max(LIMITS.pictureSide);
const side = whole.min(1).max(LIMITS.pictureSide);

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

const brush = z
  .object(
    {
      character: optional(text, "The character that it would like in a layer's rows."),
      role: optional(text, "What it is painted as, like the keys of `roles`. Without one it is scenery."),
      look: z
        .discriminatedUnion(
          "type",
          [tileLook.omit({ tileset: true }), autoLook.omit({ tileset: true })],
          suchAs("a look", { type: "tile", frames: [0, 1] }),
        )
        .describe("A `tile` or an `auto` look, without its `tileset`."),
    },
    suchAs("a brush", { look: { type: "tile", frames: [0, 1] } }),
  )
  .meta({ id: "brush" });

export const paletteSchema = z
  .object(
    {
      roles: optional(
        z.record(
          z.string(),
          z.array(tile, suchAs("a list of tiles' numbers", [0])),
          suchAs("roles and their tiles", { solid: [0] }),
        ),
        "The tiles that are painted as `solid`, `ledge`, `hazard`, `ladder`, `slope-up`, `slope-down` or a prefab. The others are scenery.",
      ),
      brushes: optional(z.array(brush, "a list of brushes"), "Its auto-tiles and animations."),
    },
    suchAs("fields in braces", { roles: { solid: [0] } }),
  )
  .meta({ id: "palette" });

export const tilesetSchema = z
  .object(
    {
      path: path.describe("The PNG picture's path, relative to this file."),
      tile: z
        .tuple([side, side], suchAs("a width and a height in pixels", [16, 16]))
        .describe("The size of one tile, in pixels."),
      margin: optional(pixels, "Pixels between the picture's edge and the tiles.", DEFAULTS.tileset.margin),
      spacing: optional(pixels, "Pixels between two tiles.", DEFAULTS.tileset.spacing),
      palette: optional(paletteSchema, "What the editor remembers for painting. Play ignores it."),
    },
    suchAs("a tileset", { path: "art/land.png", tile: [16, 16] }),
  )
  .meta({ id: "tileset" });

export const TILESET_TABLE = suchAs("names and their sheets", { land: { path: "art/land.png", tile: [16, 16] } });

export const tilesets = z.record(z.string(), tilesetSchema, TILESET_TABLE);

export type Palette = z.infer<typeof paletteSchema>;
export type AuthoredTileset = z.infer<typeof tilesetSchema>;
export type TileLook = z.infer<typeof tileLook>;
export type AutoLook = z.infer<typeof autoLook>;
