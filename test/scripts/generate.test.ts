import { readFileSync } from "node:fs";
import path from "node:path";
import { getLanguageService, TextDocument } from "vscode-json-languageservice";
import { expect, test } from "vitest";
import { generatedFiles } from "../../scripts/format/files.ts";
import { LEVEL_SCHEMA, PREFABS_SCHEMA } from "../../scripts/format/json-schemas.ts";
import { ROOT } from "../../scripts/paths.ts";
import { NO_FILES } from "../../src/engine/level/files.ts";
import { readLevel } from "../../src/engine/read/read.ts";

const files = generatedFiles();
const reference = files["docs/format.md"];

function fieldsOf(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  const { properties = {}, ...rest } = schema;
  return [...Object.entries(properties), ...[...Object.values(properties), ...Object.values(rest)].flatMap(fieldsOf)];
}

async function schemaFaults(text) {
  const service = getLanguageService({});
  const document = TextDocument.create("a.level.json", "jsonc", 1, text);
  const schema = JSON.parse(files["syntaxes/level.schema.json"]);
  return service.doValidation(document, service.parseJSONDocument(document), {}, schema);
}

test.each(Object.keys(files))("%s is what `npm run generate` writes", (file) => {
  expect(readFileSync(path.join(ROOT, file), "utf8")).toBe(files[file]);
});

test.each([LEVEL_SCHEMA, PREFABS_SCHEMA])(
  "each field of $title has a description, and is in the reference",
  (schema) => {
    const fields = fieldsOf(schema);
    expect(fields.map(([name]) => name)).toContain("fps");
    expect(fields.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
    const described = fields.filter(([name]) => name !== "at" && name !== "type");
    expect(described.filter(([, { description }]) => !reference.includes(description))).toEqual([]);
  },
);

test("the reference's examples have no problems, and fit the JSON schema", async () => {
  const examples = [...reference.matchAll(/```jsonc\n(.*?)```/gs)].map(([, text]) => text);
  expect(examples).not.toEqual([]);
  for (const text of examples) {
    expect(readLevel(text, { fileName: "a.level.json", files: NO_FILES }).problems).toEqual([]);
    expect(await schemaFaults(text)).toEqual([]);
  }
});

test.each([
  ['{ "extra": 1, /* a comment */ "objects": [{ "at": [0, 0], "trigger": null },], }', true],
  ['{ "objects": [{ "prefab": "spike" }] }', false],
  ['{ "player": { "at": [0, 0, 0] } }', false],
  ['{ "prefabs": { "a": { "trigger": { "on": "touch", "do": [{ "type": "speed" }] } } } }', false],
])("whether the JSON schema takes %s is %s", async (text, valid) => {
  expect((await schemaFaults(text)).length === 0).toBe(valid);
});
