import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { boundsOfThing } from "../../src/engine/level/things";
import { asCave as imported, GIDS, layer, ROWS, tmx } from "./support";

const bytes = Buffer.from(Uint32Array.from(GIDS).buffer);
const packed = (compression, data) =>
  `<data encoding="base64" compression="${compression}">\n  ${data.toString("base64")}\n</data>`;
const json = (fields) => ({
  type: "map",
  tilewidth: 16,
  tileheight: 16,
  height: 3,
  layers: [{ type: "tilelayer", name: "Ground", width: 4, height: 3, ...fields }],
});
const objects = (name, body) => `<objectgroup name="${name}">${body}</objectgroup>`;

test.each([
  ["CSV", tmx(layer("Ground"))],
  [
    "plain XML",
    tmx(layer("Ground", `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`)),
  ],
  ["base64", tmx(layer("Ground", packed("", bytes)))],
  ["zlib", tmx(layer("Ground", packed("zlib", deflateSync(bytes))))],
  ["gzip", tmx(layer("Ground", packed("gzip", gzipSync(bytes))))],
  ["JSON", json({ data: GIDS })],
  ["JSON with zlib", json({ encoding: "base64", compression: "zlib", data: deflateSync(bytes).toString("base64") })],
  ["a byte order mark and CRLF", `\ufeff${tmx(layer("Ground")).replaceAll("\n", "\r\n")}`],
])("a layer in %s keeps its name and cells, the right way up", async (_, map) => {
  const { data, notes } = await imported({ "a.tmx": map });
  expect(data).toEqual({
    name: "a",
    mode: "explorer",
    player: { at: [0, 2] },
    layers: [{ name: "Ground", rows: ROWS }],
  });
  expect(notes).toContain('chosen as the ground: "Ground" (by its name)');
});

test("chunks, groups and offsets put a layer in its place", async () => {
  const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="2">${gids}</chunk>`;
  const inner = `<layer name="Deep" offsetx="8"><data encoding="csv">${chunk(-2, -2, "0,1,0,0")}${chunk(2, 0, "0,0,1,1")}</data></layer>`;
  const { data } = await imported({
    "a.tmx": tmx(`<group name="G" offsetx="16" offsety="32">${inner}</group>`, 'infinite="1" height="3"'),
  });
  expect(data.layers).toEqual([{ name: "Deep", at: [0.5, -2], rows: ["#", "", "", "   ##"] }]);
});

test("layers go by their names, and --solid overrules that", async () => {
  const files = {
    "a.tmx": tmx(
      ["Back Ground", "Platforms", "Coins", "Ladders", "waterLayer", "Spikes", "Misc"]
        .map((name) => layer(name))
        .join(""),
    ),
  };
  const prefabsOf = ({ level }) => level.layers.map(({ rows }) => rows[0][0].kind.prefab);
  expect(prefabsOf(await imported(files))).toEqual(["scenery", "rock", "diamond", "web", "water", "spike", "scenery"]);
  expect(prefabsOf(await imported(files, { solid: ["misc"], mode: "runner" }))).toEqual([
    "scenery",
    "scenery",
    "coin",
    "web",
    "water",
    "spike",
    "block",
  ]);
  await expect(imported(files, { solid: ["Floor"] })).rejects.toThrow(
    'there is no layer "Floor": choose from "Back Ground", "Platforms"',
  );
});

test("a tile's class, from a tileset in another folder, counts, and its flips make variants", async () => {
  const gids = [5, 0x40000005, 0x20000005, 0xa0000005, 0, 0, 0, 0, 4, 4, 4, 4];
  const { level } = await imported({
    "maps/a.tmx": tmx(
      `<tileset firstgid="4" source="..\\sets/t.tsx"/>${layer("Ground", `<data encoding="csv">${gids}</data>`)}`,
    ),
    "sets/t.tsx": '<tileset><tile id="1" class="Spike"/></tileset>',
  });
  const tips = level.layers[0].rows[0].map(({ kind }) => kind.collider.points.find(([x, y]) => x === 0.5 || y === 1));
  expect(tips).toEqual([
    [0.5, 2],
    [0.5, 0],
    [0, 1],
    [1, 1],
  ]);
});

describe("an object", () => {
  const solids = async (body, more = {}) =>
    (await imported({ "a.tmx": tmx(objects("Collision", body)), ...more }, { mode: "runner" })).data.objects;

  test("is scaled as the tiles are, and a tile object stands on its y", async () => {
    const body = '<object x="16" y="16" width="32" height="16"/><object gid="1" x="48" y="16" width="16" height="8"/>';
    const { data } = await imported({ "a.tmx": tmx(objects("Collision", body)) });
    expect(data.objects).toEqual([
      { prefab: "rock", at: [1, 2], size: [2, 2] },
      { prefab: "rock", at: [3, 4] },
    ]);
  });

  test("that is turned, round or concave becomes polygons or a circle", async () => {
    expect(await solids('<object x="32" y="0" width="32" height="16" rotation="90"/>')).toEqual([
      { prefab: "block", at: [1, 1], size: [1, 2] },
    ]);
    expect(await solids('<object x="16" y="0" width="16" height="16" rotation="45"/>')).toEqual([
      {
        prefab: "block",
        at: [0.2929, 1.5858],
        size: [1.4142, 1.4142],
        shape: [
          [0.5, 1],
          [1, 0.5],
          [0.5, 0],
          [0, 0.5],
        ],
      },
    ]);
    expect(
      (
        await solids(
          '<object width="16" height="16"><ellipse/></object><object width="32" height="16"><ellipse/></object>',
        )
      ).map(({ shape }) => shape.length),
    ).toEqual(["circle".length, 16]);
    expect(await solids('<object><polygon points="0,0 32,0 32,32 16,8 0,32"/></object>')).toHaveLength(3);
  });

  test("takes its template's fields, and the template's own tileset", async () => {
    const { data } = await imported({
      "a.tmx": tmx(
        layer("Ground") +
          objects(
            "Things",
            '<object template="t/gem.tx" x="16" y="16"/><object template="t/gem.tx" type="hero" x="8" y="32"/>',
          ),
      ),
      "t/gem.tx":
        '<template><tileset firstgid="1" source="../s.tsj"/><object gid="3" width="32" height="16"/></template>',
      "s.tsj": { tiles: [{ id: 2, type: "gem" }] },
    });
    expect([data.objects, data.player]).toEqual([
      [{ prefab: "diamond", at: [1, 4], description: "gem" }],
      { at: [1, 2] },
    ]);
  });

  test("that is a start inside rock moves to the nearest floor", async () => {
    const { level, notes } = await imported({
      "a.tmx": tmx(layer("Ground") + objects("O", '<object name="Spawn" x="24" y="48"><point/></object>')),
    });
    expect(boundsOfThing(level.player)).toMatchObject({ left: 1, bottom: 2 });
    expect(notes).toContain("the start was in something, and has moved to [1, 2]");
  });
});

test("what has no counterpart is listed", async () => {
  const body =
    '<object name="Patrol"><polyline points="0,0 9,9"/><properties><property name="speed" value="2"/></properties></object>';
  const { notes } = await imported({
    "a.tmx": tmx(
      `<tileset firstgid="1" source="gone.tsx"/><imagelayer name="Sky"/>${layer("Ground")}${objects("O", body)}`,
    ),
  });
  expect(notes.filter((note) => note.startsWith("left out: ")).map((note) => note.slice(10))).toEqual([
    '"gone.tsx", which is not there',
    'the image layer "Sky"',
    '"Patrol" in "O", which is a line',
  ]);
});

test.each(
  [
    [tmx(layer("G")).replace("orthogonal", "isometric"), 'the map is "isometric"'],
    [tmx(layer("G")).replace("orthogonal", "hexagonal"), 'the map is "hexagonal"'],
    [tmx(layer("G", packed("zstd", bytes))), 'compressed with "zstd", which is not supported'],
    [tmx(layer("G")).slice(0, -40), "the file is cut off"],
    [JSON.stringify(json({ data: GIDS })).slice(0, -20), "the file is cut off"],
    [tmx(layer("G", packed("zlib", deflateSync(bytes).subarray(0, 9)))), "damaged or cut off"],
    [tmx(layer("G", '<data encoding="csv">1,1</data>')), "has 2 tiles where it should have 12"],
    [tmx(layer("G", packed("gzip", gzipSync(Buffer.alloc(5e7))))), "unpacks to more than its 12 tiles"],
    [
      tmx(layer("G")).replace('name="G" width="4"', 'name="G" width="999999999"'),
      "more than the limit of 8000000 cells",
    ],
    ['<tileset name="t"/>', "this is a Tiled tileset"],
    [Buffer.from(`\ufeff${tmx(layer("G"))}`, "utf16le"), "may be UTF-16"],
    [tmx(`<<<<<<< ours\n=======\n>>>>>>> theirs\n`), "merge conflict markers"],
  ].map(([map, cause]) => [cause, map]),
)("it is refused with: %s", async (cause, map) => {
  await expect(imported({ "a.tmx": map })).rejects.toThrow(cause);
});
