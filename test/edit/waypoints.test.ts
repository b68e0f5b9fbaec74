import { expect, test } from "vitest";
import { changeWaypoint, waypointsOf } from "../../src/engine/edit/objects/waypoints";
import { applyEdits, editText } from "../../src/engine/json/edit/edit-text";
import { read } from "../level/support";

const textWith = (path) => `{ "mode": "explorer", "objects": [{ "prefab": "bat", "at": [0, 8]${path} }] }`;

function after(path, pick, to) {
  const text = textWith(path);
  const { data, level } = read(text);
  const waypoint = waypointsOf(level.objects[0]).find(pick);
  return applyEdits(text, editText(text, changeWaypoint({ data, level }, 0, waypoint, to).operations));
}

test("a waypoint is added, moved and removed, and the others keep their comments", () => {
  const path = ', "path": [[8, /* up */ 8], [8, 20]]';
  expect(after("", ({ isNew }) => isNew, [8, 8])).toBe(textWith(', "path": [[8, 8]]'));
  expect(after(path, ({ isNew, index }) => isNew && index === 0, [4, 2])).toBe(
    textWith(path.replace("[[", "[[4, 2], [")),
  );
  expect(after(path, ({ index }) => index === 1, [0.1 + 0.2, 20])).toBe(textWith(path.replace("8, 20", "0.3, 20")));
  expect(after(path, ({ index }) => index === 1, undefined)).toBe(textWith(path.replace(", [8, 20]", "")));
  expect(after(', "path": [[8, 8]]', ({ isNew }) => !isNew, undefined)).toBe(textWith(""));
});
