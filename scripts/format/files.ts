import { keyReference, manifest } from "./actions.ts";
import { GAME_SCHEMA, LEVEL_SCHEMA, PREFABS_SCHEMA } from "./json-schemas.ts";
import { formatReference } from "./reference.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The text of each file that is made from the declarations in src/engine, by its path in the project. */
export const generatedFiles = (): Record<string, string> => ({
  "syntaxes/level.schema.json": json(LEVEL_SCHEMA),
  "syntaxes/prefabs.schema.json": json(PREFABS_SCHEMA),
  "syntaxes/game.schema.json": json(GAME_SCHEMA),
  "docs/format.md": formatReference(),
  "docs/keys.md": keyReference(),
  "package.json": json(manifest()),
});
