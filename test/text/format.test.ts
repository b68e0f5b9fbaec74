import { expect, test } from "vitest";
import { formatLevel } from "../../src/engine/json/edit/format";

test("a level has a line for each object, strip, prefab and row", () => {
  const text = `{
  "name": "First \\"steps\\"",
  "player": { "at": [0, 0], "speed": 6 },
  "use": [],
  "ground": [
    { "from": -4, "to": 30 }
  ],
  "layers": [
    { "name": "empty", "legend": { "#": "rock" }, "rows": [] },
    {
      "at": [0, 0],
      "legend": {
        "v": { "prefab": "spike", "flip": "y" }
      },
      "rows": [
        " v",
        "##"
      ]
    }
  ],
  "prefabs": {
    "trap": { "prefab": "spike", "size": [2, 1] }
  },
  "objects": [
    { "prefab": "trap", "at": [20, 0] },
    { "at": [44, 0], "trigger": { "on": "touch", "do": [{ "type": "kill" }] } }
  ]
}
`;
  expect(formatLevel(JSON.parse(text))).toBe(text);
});

test("an empty level is a pair of braces", () => {
  expect(formatLevel({ name: undefined })).toBe("{}\n");
});
