export const FILE = "a.level.json";

/** With comments and unknown keys at each depth, which every comparison of texts shows to survive. */
export const LEVEL = `// A level
{
  "mine": { "kept": true }, // top
  "ground": [{ "from": -4, "to": 16 }],
  "objects": [
    // first
    { "prefab": "spike", "at": [4, 0] },
    { "prefab": "block", "at": [7, /* y */ 2], "note": [{ "deep": 1 }] }, // second
    { "at": [10, 4] }
  ]
}
`;

export const [SPIKE, BLOCK] = ["#ff5d6c", "#7080e8"];

export const withSpikeAt = (x: number, y = 0) => LEVEL.replace("[4, 0]", `[${x}, ${y}]`);
