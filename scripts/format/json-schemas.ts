import * as z from "zod";
import { gameFileSchema } from "../../src/engine/level/schema/game-file.ts";
import { levelSchema, prefabFileSchema } from "../../src/engine/level/schema/schema.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Editors complete from the variants that fit best so far, which would leave out each type with a required field. */
function listVariants(union: JsonSchema): void {
  const types = union.oneOf?.map(({ properties }) => properties?.type as JsonSchema);
  if (!types) return;
  const names = types.map((type) => type.const as string);
  const markdownEnumDescriptions = types.map(({ description }) => description);
  union.type = "object";
  union.properties = { type: { description: "Which kind it is.", enum: names, markdownEnumDescriptions } };
}

function toJsonSchema(title: string, declaration: z.ZodType): JsonSchema {
  const schema = z.toJSONSchema(declaration, {
    target: "draft-7",
    // As input, an object may have keys that the format doesn't know.
    io: "input",
    override({ jsonSchema }) {
      // VS Code shows `description` as plain text, backticks and all.
      if (jsonSchema.description) jsonSchema.markdownDescription = jsonSchema.description;
    },
  });
  for (const definition of Object.values(schema.definitions as Record<string, JsonSchema>)) listVariants(definition);
  return { $schema: schema.$schema, title, allowComments: true, allowTrailingCommas: true, ...schema };
}

export const LEVEL_SCHEMA = toJsonSchema("Eightdot level", levelSchema);
export const PREFABS_SCHEMA = toJsonSchema("Eightdot prefabs", prefabFileSchema);
export const GAME_SCHEMA = toJsonSchema("Eightdot game", gameFileSchema);
