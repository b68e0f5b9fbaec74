import { expect, test } from "vitest";
import { asExportName, asLevelName } from "../../src/node/jobs/names";

test.each(["a", "a.", "a.level", "a.json", "a.JSON", "a.level.", "a.level.json"])("%s is a level's name", (typed) => {
  expect(asLevelName(typed)).toBe("a.level.json");
});

test("a suffix in capitals stays, and so does a dot inside a name", () => {
  expect(["a.LEVEL.JSON", "v1.2"].map(asLevelName)).toEqual(["a.LEVEL.JSON", "v1.2.level.json"]);
  expect(["a", "a.", "a.HTM", "v1.2", "a.Zip"].map((name) => asExportName(name))).toEqual([
    "a.html",
    "a.html",
    "a.HTM",
    "v1.2.html",
    "a.Zip",
  ]);
});
