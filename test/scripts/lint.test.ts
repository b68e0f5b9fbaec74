import path from "node:path";
import { Linter } from "eslint";
import { expect, test } from "vitest";
import imports from "../../scripts/lint/imports.js";
import { ROOT } from "../../scripts/paths.ts";

const config = { files: ["**/*.ts"], plugins: { imports }, rules: { "imports/layers": 2, "imports/no-cycle": 2 } };

const faultsOf = (file, specifier) =>
  new Linter({ cwd: ROOT })
    .verify(`import "${specifier}";`, config, path.join(ROOT, "src", file))
    .map(({ ruleId }) => ruleId);

test.each([
  ["engine/solve/core/new.ts", "../../physics/world", []],
  ["engine/physics/new.ts", "../solve/core/work", ["imports/layers"]],
  ["engine/physics/new.ts", "../../node/files", ["imports/layers"]],
  ["engine/physics/contact.ts", "./world", ["imports/no-cycle"]],
  ["cli/new.ts", "../engine/physics", []],
  ["cli/new.ts", "../engine/physics/world", ["imports/layers"]],
  ["cli/new.ts", "../node/files", []],
  ["webview/new.ts", "../node/files", ["imports/layers"]],
])("%s importing %s", (file, specifier, faults) => {
  expect(faultsOf(file, specifier)).toEqual(faults);
});
