// The one declaration of the level file. Types, validation, the JSON schema, completions and the format
// reference all come from it. Each `error` text finishes the sentence "… must be".
import * as z from "zod";
import { LIMITS } from "./limits";
import * as values from "./schema-values";

const { optional, inherited } = values;
const { color, coordinate, fractions, length, number, path, point, shape, size, speed, text, whole } = values;

export const FORMAT_VERSION = 1;

// Zod would fill defaults in before an object is merged over its prefab, so they are applied from here instead.
export const DEFAULTS = {
  level: { version: FORMAT_VERSION, mode: "runner" },
  object: { size: [1, 1], shape: "box", angle: 0, color: "white", spin: 0, solid: false },
  hitbox: { at: [0, 0], size: [1, 1], shape: "box" },
  ground: { top: 0, depth: 1, color: "#3d8bff" },
  player: { at: [0, 0], color: "#ffe14d" },
  layer: { at: [0, 0] },
  glyphs: { fps: 4 },
  collect: { score: 1 },
  music: { offset: 0 },
  visualizer: { bars: 48 },
} as const;

export const MODE_DEFAULTS = {
  runner: {
    player: { size: [1, 1], speed: 6 },
    physics: { gravity: 28.125, jump: 11.25 },
    cell: [1, 1],
    legend: { "#": "block", "^": "spike" },
  },
  explorer: {
    player: { size: [1, 2], speed: 14 },
    physics: { gravity: 90, jump: 36 },
    cell: [1, 2],
    legend: { "#": "rock", "~": "water", "|": "web" },
  },
} as const;

const kind = <Name extends string>(name: Name, description: string): z.ZodLiteral<Name> =>
  z.literal(name).describe(description);

export const effectSchema = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: kind("kill", "Ends the attempt.") }),
      z.object({
        type: kind("launch", "Throws the player away from the floor."),
        speed: number.min(0).max(LIMITS.speed).describe("The speed away from the floor becomes at least this."),
      }),
      z.object({
        type: kind("gravity", "Turns gravity. The velocity stays as it is."),
        to: z.enum(["up", "down", "flip"]).describe("Where gravity pulls from now on."),
      }),
      z
        .object({
          type: kind("speed", "Changes the factor on `player.speed`. Give either `times` or `to`."),
          times: optional(number.positive().max(1000), "Multiplies the factor."),
          to: optional(number.positive().max(1000), "Sets the factor."),
        })
        .refine(({ times, to }) => (times === undefined) !== (to === undefined), {
          error: 'a speed effect needs exactly one of "times" and "to"',
          params: { code: "invalid-value" },
        })
        .meta({ oneOf: [{ required: ["times"] }, { required: ["to"] }] }),
      z.object({
        type: kind("scale", "Resizes the player, once an attempt."),
        to: number.min(0.5).max(1).describe("The new size as a share of `player.size`, from 0.5 to 1."),
      }),
      z.object({
        type: kind("collect", "Removes the object, with a splash, and adds to the score."),
        score: optional(number.min(-1e9).max(1e9), "What it adds.", DEFAULTS.collect.score),
      }),
      z.object({ type: kind("finish", "Wins.") }),
    ],
    'an effect, such as { "type": "kill" }',
  )
  .meta({ id: "effect" });

const trigger = z
  .object(
    {
      on: z
        .enum(["touch", "side", "jump"])
        .describe("`touch` fires at once, `side` when the player runs into it, and `jump` on a press while touching."),
      do: z.array(effectSchema, 'a list of effects, such as [{ "type": "kill" }]').describe("The effects, in order."),
    },
    'a trigger, such as { "on": "touch", "do": [{ "type": "kill" }] }',
  )
  .meta({ id: "trigger" });

const hitbox = z
  .object(
    {
      at: optional(fractions, "Its bottom-left corner, in fractions of the box.", DEFAULTS.hitbox.at),
      size: optional(
        z.tuple(
          [number.positive().max(1000), number.positive().max(1000)],
          "two fractions of the box, such as [0.5, 1]",
        ),
        "Its size, in fractions of the box, which it may exceed.",
        DEFAULTS.hitbox.size,
      ),
      shape: optional(shape, "Its shape.", DEFAULTS.hitbox.shape),
    },
    'a hitbox, such as { "at": [0.25, 0], "size": [0.5, 0.5] }',
  )
  .meta({ id: "hitbox" });

const look = z
  .discriminatedUnion(
    "type",
    [
      z.object({
        type: kind("image", "A PNG picture, stretched over the box."),
        path: path.describe("The picture's path, relative to this file."),
      }),
      z.object({
        type: kind("glyphs", "Characters, each in a terminal cell of its own."),
        frames: z
          .array(z.array(text, 'a list of rows, such as ["<>"]'), 'a list of frames, such as [["<>"]]')
          .min(1, "at least one frame")
          .describe("The frames of the animation. Each is a list of rows, from top to bottom."),
        fps: optional(number.positive().max(60), "Frames a second.", DEFAULTS.glyphs.fps),
      }),
    ],
    'a look, such as { "type": "image", "path": "saw.png" }',
  )
  .meta({ id: "look" });

const AT = "The bottom-left corner of its box, before it is turned.";

export const prefabSchema = z
  .object(
    {
      prefab: inherited(text, "The prefab that it inherits from."),
      at: inherited(point, `${AT} Only an object's own counts.`),
      size: inherited(size, "The width and height of its box.", DEFAULTS.object.size),
      shape: inherited(
        shape,
        "What collides, and what is drawn when there is no `look`: a name, or a convex polygon in fractions of the box.",
        DEFAULTS.object.shape,
      ),
      hitbox: inherited(hitbox, "Collides instead of `shape`, and flips and turns with the object."),
      flip: inherited(z.enum(["x", "y", "xy"]), "Mirrors it within its box, before it is turned."),
      angle: inherited(coordinate, "Degrees, counter-clockwise, about the box's centre.", DEFAULTS.object.angle),
      color: inherited(color, "A CSS colour.", DEFAULTS.object.color),
      look: inherited(look, "What is drawn instead of `shape`."),
      spin: inherited(coordinate, "Degrees a second. Only the picture spins.", DEFAULTS.object.spin),
      solid: inherited(z.boolean("true or false"), "Whether it stops the player.", DEFAULTS.object.solid),
      trigger: inherited(trigger, "What happens when the player overlaps it."),
      path: inherited(
        z.array(point, "a list of [x, y] waypoints"),
        "Waypoints of a cave creature, in level coordinates. The editor moves them with their object.",
      ),
    },
    'fields in braces, such as { "prefab": "spike" }',
  )
  .meta({ id: "prefab" });

export const objectSchema = z
  .object({ ...prefabSchema.shape, at: point.describe(AT) }, 'an object, such as { "prefab": "spike", "at": [12, 0] }')
  .meta({ id: "object" });

export const groundSchema = z
  .object(
    {
      from: coordinate.describe("The x of its left end."),
      to: coordinate.describe("The x of its right end. A runner level ends where its last strip does."),
      top: optional(coordinate, "The y of its surface.", DEFAULTS.ground.top),
      depth: optional(length, "How far it reaches below its surface.", DEFAULTS.ground.depth),
      color: optional(color, "A CSS colour.", DEFAULTS.ground.color),
    },
    'a strip, such as { "from": -4, "to": 30 }',
  )
  .meta({ id: "ground" });

export const layerSchema = z
  .object(
    {
      name: optional(text, "What the editor calls it."),
      at: optional(point, "The bottom-left corner of its last row.", DEFAULTS.layer.at),
      cell: optional(size, "The size of one cell: [1, 1], and in a cave [1, 2]."),
      legend: optional(
        z.record(
          z.string(),
          z.union([text, prefabSchema], "a prefab's name, or fields in braces"),
          'characters and their prefabs, such as { "#": "block" }',
        ),
        "Gives a character a prefab's name or a partial object. It adds to the mode's own legend.",
      ),
      rows: optional(
        z.array(text, 'a list of rows, such as ["  ^^", "####"]'),
        "From top to bottom. One character is one cell, and a space is empty.",
      ),
    },
    'a layer, such as { "rows": ["  ^^", "####"] }',
  )
  .meta({ id: "layer" });

const player = z
  .object(
    {
      at: optional(point, "Where the bottom-left corner of its box starts.", DEFAULTS.player.at),
      size: optional(
        z.tuple([number.min(0.1).max(100), number.min(0.1).max(100)], "a width and a height"),
        "Its box: [1, 1], and in a cave [1, 2].",
      ),
      speed: optional(speed, "Units a second: 6 for the runner."),
      color: optional(color, "A CSS colour.", DEFAULTS.player.color),
      look: optional(look, "What is drawn instead of its box."),
    },
    'fields in braces, such as { "at": [0, 0] }',
  )
  .meta({ id: "player" });

const physics = z
  .object(
    {
      gravity: optional(number.min(0).max(10_000), "Units a second squared: 28.125 for the runner."),
      jump: optional(number.min(0).max(LIMITS.speed), "The take-off speed, in units a second: 11.25 for the runner."),
    },
    'fields in braces, such as { "gravity": 20 }',
  )
  .meta({ id: "physics" });

const music = z
  .object(
    {
      path: path.describe("The tune's path, relative to this file."),
      bpm: optional(number.positive().max(1000), "Beats a minute."),
      offset: optional(
        number.min(0).max(86_400),
        "Seconds into the tune at which the level starts.",
        DEFAULTS.music.offset,
      ),
    },
    'fields in braces, such as { "path": "tune.ogg" }',
  )
  .meta({ id: "music" });

const visualizer = z
  .object(
    { bars: optional(whole.min(1).max(1024), "How many bars.", DEFAULTS.visualizer.bars) },
    'fields in braces, such as { "bars": 48 }',
  )
  .meta({ id: "visualizer" });

const common = {
  $schema: optional(text, "For other editors: the path of this format's JSON schema."),
  version: optional(whole.min(1), "The format's version. A higher one needs a newer Eightdot.", DEFAULTS.level.version),
  prefabs: optional(
    z.record(z.string(), prefabSchema, 'names and their fields, such as { "trap": { "prefab": "spike" } }'),
    "Named partial objects. A level's own hide those of `use`, which hide the built-in ones.",
  ),
};

export const prefabFileSchema = z.object(common, 'fields in braces, such as { "prefabs": {} }');

export const levelSchema = z.object(
  {
    $schema: common.$schema,
    version: common.version,
    name: optional(text, "The level's title. Without one, the file's name is used."),
    description: optional(text, "A line about the level."),
    mode: optional(z.enum(["runner", "explorer"]), "Which game it is for.", DEFAULTS.level.mode),
    player: optional(player, "The player's start, size, speed and look."),
    physics: optional(physics, "Gravity and the jump."),
    ground: optional(z.array(groundSchema, "a list of strips"), "Solid strips."),
    layers: optional(z.array(layerSchema, "a list of layers"), "Tile grids, drawn in order, under the objects."),
    use: optional(
      z.array(path, 'a list of paths, such as ["shared.prefabs.json"]'),
      "Paths of `*.prefabs.json` files that several levels share. Later ones hide earlier ones.",
    ),
    prefabs: common.prefabs,
    objects: optional(z.array(objectSchema, "a list of objects"), "Drawn in order."),
    view: optional(
      z.tuple([whole.min(1).max(10_000), whole.min(1).max(10_000)], "columns and rows, such as [40, 14]"),
      "The picture's size in terminal columns and rows. Without it, the picture fills the terminal.",
    ),
    music: optional(music, "The level's tune."),
    visualizer: optional(visualizer, "Bars that move behind the level."),
  },
  'fields in braces, such as { "ground": [{ "from": -4, "to": 30 }] }',
);

export type AuthoredLevel = z.infer<typeof levelSchema>;
export type AuthoredObject = z.infer<typeof objectSchema>;
export type AuthoredGround = z.infer<typeof groundSchema>;
export type AuthoredLayer = z.infer<typeof layerSchema>;
export type AuthoredLook = z.infer<typeof look>;
export type Prefab = z.infer<typeof prefabSchema>;
export type Shape = z.infer<typeof shape>;
export type Effect = z.infer<typeof effectSchema>;
export type Trigger = z.infer<typeof trigger>;
export type Mode = keyof typeof MODE_DEFAULTS;
