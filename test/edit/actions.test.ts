import { expect, test } from "vitest";
import { ACTION_GROUPS, ACTIONS } from "../../src/engine/actions/all.ts";

const repeated = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test("no two actions share a name, a title or a key", () => {
  expect(repeated(Object.values(ACTION_GROUPS).flatMap(Object.keys))).toEqual([]);
  expect(repeated(Object.values(ACTIONS).map(({ title }) => title))).toEqual([]);
  expect(repeated(Object.values(ACTIONS).flatMap(({ keys }) => keys))).toEqual([]);
});
