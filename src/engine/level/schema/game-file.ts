// The one declaration of `eightdot.json`. Each `error` text finishes the sentence "… must be".
import * as z from "zod";
import { LIMITS } from "../../base/limits";
import { physics, player } from "./character";
import { suchAs } from "./examples";
import { levelSchema, MODES, prefabSchema } from "./schema";
import { optional, text } from "./values";

const pattern = text
  .min(1, 'a path or a glob, such as "levels/*.level.json"')
  .max(LIMITS.pathLength, `at most ${LIMITS.pathLength} characters long`);

const roles = z.record(
  z.string(),
  z.union([text.meta({ format: "role" }), prefabSchema], `a prefab's name, fields in braces, "start" or "scenery"`),
  suchAs("names and what they are", { Goo: "spike" }),
);

const { $schema, version, finish, background, tilesets, use } = levelSchema.shape;

export const gameFileSchema = z.object(
  {
    $schema,
    version,
    name: optional(text, "The game's title."),
    description: optional(text, "A line about the game."),
    ending: optional(text, "The text that is shown after its last level."),
    levels: optional(
      z.array(pattern, suchAs("a list of paths or globs", ["levels/*.level.json"])),
      "Paths or globs, in playing order. If left out, every level in this folder and below it, by name.",
    ),
    mode: optional(z.enum(MODES), "The mode of each level that names none."),
    finish: optional(finish.unwrap(), "Leaving by this side wins, in each level that names none. Not in a runner."),
    background: optional(background.unwrap(), "The CSS colour behind each level that names none."),
    player: optional(player, "Defaults, key by key, for the levels of this `mode`. A level's own keys win."),
    physics: optional(physics, "Defaults, key by key, for the levels of this `mode`. A level's own keys win."),
    tilesets: optional(
      tilesets.unwrap(),
      "Sheets of tiles for every level, by name. They come before the level's own.",
    ),
    roles: optional(
      roles,
      "What the things in a Tiled, LDtk or CSV map are, by their name, class, property, value or layer.",
    ),
    use: optional(use.unwrap(), "Paths of `*.prefabs.json` files for every level. They come before the level's own."),
  },
  suchAs("fields in braces", { mode: "platformer" }),
);

export type AuthoredRoles = z.infer<typeof roles>;
export type AuthoredGame = z.infer<typeof gameFileSchema>;
