// The ways in which games keep their maps, beyond what the editors ask for.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { colliderBounds, forEachThing } from "../../src/engine/level/things";
import { does } from "../../src/engine/level/triggers";
import { inPlace, proofOf, tmx } from "./support";

const WIDTH = 20;
const grid = (name, rows, attributes = "") =>
  `<layer name="${name}" width="${WIDTH}" height="6" ${attributes}><data encoding="csv">${[...Array(6 - rows.length).fill(""), ...rows].flatMap((row) => [...row.padEnd(WIDTH).replaceAll(" ", "0")])}</data></layer>`;
const object = (attributes, x, width = 1, height = 1, body = "") =>
  `<object ${attributes} x="${16 * x}" y="${80 - 16 * height}" width="${16 * width}" height="${16 * height}">${body}</object>`;
const group = (name, ...objects) => `<objectgroup name="${name}">\n${objects.join("\n")}\n</objectgroup>`;
const property = (name, value, type = "string") =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;

const FULL = "1".repeat(WIDTH);
const FLOOR = grid("Ground", [FULL]);
const [START, EXIT] = [object('type="Player"', 0), object('type="Exit"', 19)];
const ENDS = group("Things", START, EXIT);
const SHEET = readFileSync(new URL("../faults/maps/sheet.png", import.meta.url));

const mapOf = (layers, tiles = "", attributes = "") =>
  tmx(
    `<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" ${attributes}><image source="sheet.png"/>${tiles}</tileset>\n${layers.join("\n")}`,
    `width="${WIDTH}" height="6"`,
  );
const read = (map, game = {}) => inPlace({ "a.tmx": map, "sheet.png": SHEET, "eightdot.json": game });
const told = (map) =>
  map.problems(map.isProvable ? proofOf(map) : undefined).map(({ code, message }) => `${code}: ${message}`);
const rolesOf = (map) => Object.fromEntries(map.takings.map(({ key, role }) => [key, role]));
/** The game file that a message asks for. */
const cureIn = (message) => JSON.parse(`{ ${/"roles": \{.*\}/.exec(message.replace(/, or .*/, ""))[0]} }`);

function boxesIn({ level }, test) {
  const boxes = [];
  forEachThing(level, (thing) => test(thing.kind) && boxes.push(colliderBounds(thing)));
  return boxes.map(({ left, bottom, right, top }) => [left, bottom, right, top]);
}

describe("the start", () => {
  test("a layer of spawn points has other things than starts", () => {
    const map = read(mapOf([FLOOR, group("Spawn Points", object('type="Moth"', 4), START, object("", 7), EXIT)]));
    expect([map.level.player.x, rolesOf(map).Moth, map.notes.filter((it) => /start/.test(it)).length]).toEqual([0.125, "scenery", 1]); // prettier-ignore
    expect(told(map)).toContainEqual(expect.stringMatching(/^guessed: .*"Moth" \(1 object\) is not recognised/));
  });

  test.each([
    ["one object", group("Player", object('name="Ann"', 3)), true],
    ["bare objects", group("Spawns", object("", 3), object("", 5)), true],
    ["objects of their own classes", group("Spawns", object('type="Moth"', 3), object('type="Wasp"', 5)), false],
    ["tiles that are drawn over the player", grid("Above Player", ["   1", ""]), false],
  ])("a layer's name makes a start of %s", (_, layer, hasStart) => {
    expect(read(mapOf([FLOOR, layer, group("Things", EXIT)])).isProvable).toBe(hasStart);
  });

  test("a choice between two sorts of start is told", () => {
    const map = mapOf([FLOOR, group("Things", object('type="Spawn"', 9), START, EXIT)]);
    const [warning, ...others] = told(read(map));
    expect([warning, others]).toEqual([expect.stringMatching(/"Spawn" is taken for the start, and not "Player"/), []]);
    expect(told(read(map, { roles: { Player: "start" } }))).toEqual([]);
  });

  test("of levels that adjoin, only the first begins at the game file's start", () => {
    const room = (identifier, index, wall) => {
      const intGridCsv = [...`#####${`  ${wall}  `.repeat(5)}#####`].map((cell) => Number(cell === "#"));
      const layer = { __identifier: "Walls", __type: "IntGrid", __cWid: 5, __cHei: 7, __gridSize: 8, intGridCsv };
      return { identifier, worldX: 40 * index, worldY: 0, pxWid: 40, pxHei: 56, layerInstances: [layer] };
    };
    const levels = [room("A", 0, " "), room("B", 1, "#"), room("C", 2, " ")];
    const files = { "w.ldtk": { defs: {}, worldLayout: "Free", levels }, "eightdot.json": { player: { at: [3, 1] } } };
    const [first, second] = ["A", "B"].map((name) => inPlace(files, name));
    expect([first, second].map((map) => [map.level.player.x, proofOf(map).verdict])).toEqual([
      [3, "beatable"],
      [0.125, "impossible"],
    ]);
  });
});

describe("words and properties", () => {
  test.each([
    ["killing_floor", "spike"],
    ["DamageZone", "spike"],
    ["Bricks", "block"],
    ["Player Collision", "block"],
    ["treasure", "coin"],
    ["Spike Sensor", "scenery"],
    ["DoorSwitch", "scenery"],
    ["enemy_wall", "scenery"],
    ["ForeGround", "scenery"],
    ["Exit Trigger", "goal"],
  ])("%s is taken for %s", (name, role) => {
    expect(rolesOf(read(mapOf([FLOOR, ENDS, group("More", object(`type="${name}"`, 5))])))[name]).toBe(role);
  });

  test.each([
    ["1", "int", 1, []],
    ["yes", "string", 1, []],
    ["0", "int", 0, []],
    ["", "string", 0, [expect.stringMatching(/^guessed: the cell 5, 5 .*"deadly" has no value/)]],
  ])("deadly is %j, as %s", (value, type, kills, warnings) => {
    const map = read(mapOf([grid("Ground", ["11111211111111111111"]), ENDS], `<tile id="1">${property("deadly", value, type)}</tile>`)); // prettier-ignore
    expect([boxesIn(map, (kind) => does(kind, "kill")).length, told(map)]).toEqual([kills, warnings]);
  });

  test("roles name ranges of tiles, and a single tile comes first", () => {
    const roles = { "SET:1-4": "ledge", "set:3": "spike", "other:0-9": "ladder", "1-2": "water" };
    const map = read(mapOf([grid("Ground", ["123456"])]), { roles });
    expect(map.takings.map(({ key, role, count }) => [key, role, count])).toEqual([
      ["Ground", "block", 2],
      ["SET:1-4", "ledge", 3],
      ["set:3", "spike", 1],
    ]);
    expect(rolesOf(inPlace({ "a.csv": "1,2,3", "eightdot.json": { roles } }))).toEqual({ "1-2": "water", 3: "block" });
  });

  test("a tile whose property has a role is listed by itself, and not as its layer", () => {
    const map = mapOf([grid("Ground", ["112"])], `<tile id="1">${property("last", true, "bool")}</tile>`);
    expect(rolesOf(read(map, { roles: { last: "goal" } }))).toEqual({ Ground: "block", "set:1": "goal" });
  });

  test("a list is kept, and may refer to a path", () => {
    const list = `<properties><property name="way" type="list"><item type="object" value="9"/><item value="a"/><item type="list"><item type="bool" value="true"/></item></property></properties>`;
    const line = '<object id="9" x="56" y="80"><polyline points="0,0 80,0"/></object>';
    const { text, level } = read(mapOf([FLOOR, ENDS, group("More", object('type="Lift"', 3, 1, 1, list), line)]));
    expect([JSON.parse(text).objects.at(-1).properties, level.objects.at(-1).kind.path]).toEqual([
      { way: [9, "a", [true]] },
      [[3, 1], [8, 1]], // prettier-ignore
    ]);
  });
});

describe("the ground", () => {
  test("a map's only tiles are guessed to be its ground, and its classed objects never are", () => {
    const map = read(mapOf([grid("background", [FULL]), group("Things", START, object('type="Moth"', 40, 30), EXIT)]));
    expect([rolesOf(map).background, rolesOf(map).Moth, proofOf(map).verdict]).toEqual([
      "block",
      "scenery",
      "beatable",
    ]);
    expect(told(map)).toEqual([expect.stringMatching(/^guessed: .*"background": "block"/)]);
  });

  test("marked tiles in a backdrop are solid, and that is told", () => {
    const map = mapOf([grid("Background", [...Array(5).fill("     1"), ""]), FLOOR, ENDS], `<tile id="0">${property("collides", true, "bool")}</tile>`); // prettier-ignore
    const warning = told(read(map)).find((it) => it.startsWith("guessed"));
    expect([proofOf(read(map)).verdict, told(read(map, cureIn(warning)))]).toEqual(["impossible", []]);
  });

  test("platforms beside other ground are doubted only if no way is found", () => {
    const mapWith = (exit) => mapOf([FLOOR, grid("Platforms", [FULL, "", "", ""]), group("Things", START, exit)]);
    const above = mapWith('<object type="Exit" x="64" y="16" width="16" height="16"/>');
    const warning = told(read(above)).find((it) => it.startsWith("guessed"));
    expect([cureIn(warning), told(read(above, cureIn(warning))), told(read(mapWith(EXIT)))]).toEqual([
      { roles: { Platforms: "ledge" } },
      [],
      [],
    ]);
  });

  const shaped = (...objects) =>
    read(mapOf([grid("Any", [" 1", "2".repeat(WIDTH)]), ENDS], `<tile id="0"><objectgroup>${objects.join("")}</objectgroup></tile><tile id="1"><objectgroup><object width="16" height="16"/></objectgroup></tile>`)); // prettier-ignore
  const above = (map, test) => boxesIn(map, test).filter(([, bottom]) => bottom >= 1);

  test.each([
    '<object x="4" y="4"><point/></object>',
    '<object x="4" y="4"/>',
    '<object type="occluder" width="16" height="16"/>',
  ])("%s is no collision shape", (shape) => {
    expect(above(shaped(shape), (kind) => kind.solid)).toEqual([]);
  });

  test("a collision shape is what its own class or property says", () => {
    const [top, base] = ['width="16" height="4"', '<object y="8" width="16" height="8"/>'];
    for (const ledge of [
      `<object type="one-way" ${top}/>`,
      `<object ${top}>${property("oneWay", true, "bool")}</object>`,
    ])
      expect(above(shaped(ledge), (kind) => kind.oneWay)).toEqual([[1, 1.75, 2, 2]]);
    const mixed = shaped(base, `<object type="spikes" ${top}/>`);
    expect([above(mixed, (kind) => kind.solid), above(mixed, (kind) => does(kind, "kill"))]).toEqual([
      [[1, 1, 2, 1.5]],
      [[1, 1.75, 2, 2]],
    ]);
  });
});

describe("things", () => {
  test("a door that nothing opens is offered as the goal", () => {
    const map = mapOf([FLOOR, group("Things", START, object('type="Moth"', 40), object('type="Door"', 19))]);
    const problems = told(read(map));
    expect(problems.map((it) => [it.split(":")[0], cureIn(it).roles]).slice(0, 1)).toEqual([["no-goal", { Door: "goal" }]]); // prettier-ignore
    expect(problems.filter((it) => /Door/.test(it)).slice(1)).toEqual([expect.stringMatching(/^guessed: .*nothing opens "Door"/)]); // prettier-ignore
    expect(told(read(map, { roles: { Door: "goal" } }))).toEqual([]);
  });

  test("a lift goes to the point that it refers to, which is no thing itself", () => {
    const lift = `<object x="40" y="80" width="32" height="8">${property("target", 9, "object")}</object>`;
    const lifts = group("Moving Platforms", lift, '<object id="9" x="240" y="88"><point/></object>');
    const map = read(mapOf([grid("Ground", [`11${" ".repeat(15)}111`]), lifts, ENDS]));
    const paths = map.level.objects.flatMap(({ kind }) => (kind.motion ? [kind.path] : []));
    expect([paths, proofOf(map).verdict, map.problems()]).toEqual([[[[2.5, 0.5], [14, 0.5]]], "beatable", []]); // prettier-ignore
  });

  test.each([
    [10, 1, [3, 1.25], [11, 1.25]],
    [2, 4, [3, 4.5], [3, 1]],
  ])("what flies and has a size goes along its box of %i by %i", (width, height, from, to) => {
    const roles = { Raft: { prefab: "lift", size: [2, 0.5] } };
    const { level } = read(mapOf([FLOOR, ENDS, group("More", object('type="Raft"', 3, width, height))]), { roles });
    const { x, y, kind } = level.objects.at(-1);
    expect([[x, y], kind.path]).toEqual([from, [to]]); // prettier-ignore
  });

  test("an enemy as long as its beat is told", () => {
    const map = mapOf([FLOOR, ENDS, group("More", object('type="Slime"', 5, 6))]);
    const [warning] = told(read(map));
    const cured = read(map, cureIn(warning));
    expect([cured.level.objects.at(-1).kind.size, told(cured)]).toEqual([[1, 1], []]); // prettier-ignore
  });

  test("a hazard is drawn unless a tile shows it", () => {
    const saws = group("More", object('type="Saw"', 3), object('type="Saw"', 6));
    const { level } = read(mapOf([FLOOR, grid("Art", ["   2", ""]), ENDS, saws]));
    expect(level.objects.slice(-2).map(({ kind }) => kind.opacity)).toEqual([0, 1]);
  });

  test("an entity of an old LDtk project has its tile", () => {
    const entity = { __identifier: "Coin", px: [0, 0], width: 8, height: 8, __tile: { tilesetUid: 1, srcRect: [16, 0, 8, 16] } }; // prettier-ignore
    const layer = { __identifier: "Things", __type: "Entities", __cWid: 2, __cHei: 2, __gridSize: 8 };
    const levels = [{ identifier: "A", pxHei: 16, layerInstances: [{ ...layer, entityInstances: [entity] }] }];
    const { level } = inPlace({ "w.ldtk": { defs: { tilesets: [{ uid: 1, relPath: "sheet.png" }] }, levels }, "sheet.png": SHEET }); // prettier-ignore
    expect(level.objects[0].kind.look.frames).toMatchObject([{ width: 8, height: 16 }]);
  });

  test("an object with no id is found by its place", () => {
    const text = mapOf([FLOOR, group("Things", START, object('type="Moth"', 5), EXIT)]);
    expect(text.slice(read(text).problems()[0].offset)).toMatch(/^<object type="Moth"/);
  });
});

describe("layers", () => {
  const picture = (attributes) => `<imagelayer name="Far" ${attributes}><image source="sheet.png"/></imagelayer>`;
  const lookIn = (map) => Object.values(JSON.parse(map.text).layers[0].legend)[0].look;

  test("a picture moves neither the level's sides nor the size of its pixels", () => {
    const [bare, hung] = [[], [picture('offsetx="400" offsety="112"')]].map((it) =>
      read(mapOf([...it, FLOOR, group("Things", START)]), { finish: "right" }),
    );
    expect([proofOf(hung).ticks, hung.level.pixelsPerUnit]).toEqual([proofOf(bare).ticks, [16, 16]]);
    expect(lookIn(hung)).toMatchObject({ size: [3, 1], offset: [26, -7] });
  });

  test("an old map moves a picture by pixels, and tiles by cells", () => {
    const map = read(mapOf([picture('x="32" y="16"'), grid("Ground", ["1"], 'x="2" y="-1"')]));
    expect([lookIn(map).offset, boxesIn(map, (kind) => kind.solid)]).toEqual([[3, -1], [[2, 1, 3, 2]]]); // prettier-ignore
  });

  test("a tint is multiplied by that of its group", () => {
    const pixelsOf = (outer, inner) =>
      read(mapOf([`<group tintcolor="${outer}">${grid("Ground", ["1"], `tintcolor="${inner}"`)}</group>`]))
        .level.tilesets.values()
        .next().value.picture.rgba;
    expect(pixelsOf("#80ff00", "#ff80ff")).toEqual(pixelsOf("#ffffff", "#808000"));
  });

  test("a tile that is fitted to the grid keeps its shape, in the cell's middle", () => {
    const set = mapOf([grid("Ground", ["1"])], "", 'tilerendersize="grid" fillmode="preserve-aspect-fit"');
    const map = read(set.replace('name="set" tilewidth="16"', 'name="set" tilewidth="32"'));
    expect(boxesIn(map, (kind) => kind.solid)).toEqual([[0, 0.25, 1, 0.75]]);
  });
});

describe("a grid of numbers", () => {
  const solidsOf = (text) => boxesIn(inPlace({ "a.csv": text }), (kind) => kind.solid).sort();

  test.each([
    "-1,3\r\r\n3,-1\r\r\n",
    "-1,3\n  \n3,-1",
    "sep=;\n-1;3\n3;-1",
    "-1.000000000000000000e+00,3.0e+00\n3E0,-1",
  ])("%j is read as a clean one", (text) => {
    expect(solidsOf(text)).toEqual([[0, 0, 1, 1], [1, 1, 2, 2]]); // prettier-ignore
  });

  test.each([",3\n,\n3,", ",3\n\n3"])("%j has an empty row", (text) => {
    expect(solidsOf(text)).toEqual([[0, 0, 1, 1], [1, 2, 2, 3]]); // prettier-ignore
  });

  test("the lines that are offered name its own numbers", () => {
    const text = "8,-1,-1,7\n0,0,0,0";
    const roles = Object.assign({}, ...told(inPlace({ "a.csv": text })).map((it) => cureIn(it).roles));
    expect([roles, told(inPlace({ "a.csv": text, "eightdot.json": { roles } }))]).toEqual([
      { 8: "start", 7: "goal" },
      [],
    ]);
  });
});
