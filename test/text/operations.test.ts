import { expect, test } from "vitest";
import { editText } from "../../src/engine/json/edit/edit-text";
import { applyOperations } from "../../src/engine/json/edit/operations";

const data = { name: "a", player: { at: [0, 0] }, objects: [{ at: [1, 0] }, { at: [2, 0] }] };

test("what is unchanged is shared", () => {
  const result = applyOperations(data, [{ type: "set", path: ["objects", 1, "at", 0], value: 5 }]);
  expect(result.objects[1]).toEqual({ at: [5, 0] });
  expect(result.objects[0]).toBe(data.objects[0]);
  expect(result.player).toBe(data.player);
});

test("operations that change nothing give the same data", () => {
  const operations = [
    { type: "remove", path: ["objects", 0, "color"] },
    { type: "remove", path: ["objects", 2] },
    { type: "remove", path: ["toString"] },
    { type: "set", path: ["player", "at", 0], value: 0 },
    { type: "move", path: ["objects", 1], to: 1 },
    { type: "rename", path: ["name"], key: "name" },
  ];
  expect(applyOperations(data, operations)).toBe(data);
});

test("a container is copied once, however many operations change it", () => {
  let reads = 0;
  const objects = Object.defineProperty([1, 2, 3], 2, { get: () => ++reads });
  const operations = [0, 1].map((index) => ({ type: "set", path: ["objects", index], value: 9 }));
  const copied = applyOperations({ objects }, operations);
  expect([copied.objects, reads]).toEqual([[9, 9, 1], 1]);
});

test("a renamed key keeps its place", () => {
  const result = applyOperations(data, [{ type: "rename", path: ["player"], key: "hero" }]);
  expect(Object.keys(result)).toEqual(["name", "hero", "objects"]);
});

test('"__proto__" is a key like any other', () => {
  const result = applyOperations({}, [{ type: "set", path: ["__proto__", "solid"], value: true }]);
  expect(JSON.stringify(result)).toBe('{"__proto__":{"solid":true}}');
  expect(result.solid).toBeUndefined();
});

test.each([
  [{ type: "set", path: ["objects", 2, "at"] }, "can't set objects[2].at: there is no objects[2]"],
  [{ type: "set", path: ["objects", 2] }, "can't set objects[2]: there is no objects[2]"],
  [{ type: "set", path: ["name", "x"] }, "can't set name.x: name is not fields in braces"],
  [{ type: "set", path: ["objects", "x"] }, "can't set objects.x: objects is not fields in braces"],
  [{ type: "set", path: [0] }, "can't set [0]: the file is not a list"],
  [{ type: "set", path: ["ground", 0] }, "can't set ground[0]: there is no list with an index 0"],
  [{ type: "insert", path: ["objects", 3] }, "can't insert objects[3]: the length of objects is 2"],
  [{ type: "insert", path: ["objects", -1] }, "can't insert objects[-1]: the length of objects is 2"],
  [{ type: "insert", path: ["ground", 1] }, "can't insert ground[1]: there is no list with an index 1"],
  [{ type: "insert", path: ["player", 0] }, "can't insert player[0]: player is not a list"],
  [{ type: "insert", path: ["objects"] }, "can't insert objects: the path must end in an index"],
  [{ type: "remove", path: [] }, "can't remove the file: the path is empty"],
  [{ type: "move", path: ["objects", 0], to: 2 }, "can't move objects[0]: the list has no index 2"],
  [{ type: "move", path: ["name"], to: 0 }, "can't move name: the path must end in an index"],
  [{ type: "rename", path: ["name"], key: "player" }, 'can\'t rename name: "player" is taken'],
  [{ type: "rename", path: ["title"], key: "x" }, "can't rename title: there is no title"],
  [{ type: "rename", path: ["objects", 0], key: "x" }, "can't rename objects[0]: the path must end in a key"],
])("%j is refused on data and on text", (operation, message) => {
  const operations = [{ value: 1, ...operation }];
  expect(() => applyOperations(data, operations)).toThrow(message);
  expect(() => editText(JSON.stringify(data), operations)).toThrow(message);
});
