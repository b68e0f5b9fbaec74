import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../src/engine/games/games";
import { replay } from "../../src/engine/games/shared/game";
import { KEY } from "../../src/engine/games/shared/keys";
import { colliderBounds, forEachThing } from "../../src/engine/level/things";
import { does } from "../../src/engine/level/triggers";
import { World } from "../../src/engine/physics/world";
import { rapier } from "../support/play";
import { inPlace, proofOf, tmx } from "./support";

const FAULTS = new URL("../faults/maps/", import.meta.url);
const ALL = Object.fromEntries(readdirSync(FAULTS).map((name) => [name, readFileSync(new URL(name, FAULTS))]));
const fault = (name) => inPlace({ [name]: "", ...ALL });

function sortOf(kind) {
  const effect = ["kill", "finish", "collect", "set", "checkpoint", "launch"].find((type) => does(kind, type));
  return effect ?? (kind.oneWay ? "ledge" : kind.solid ? "solid" : kind.climbable ? "ladder" : "scenery");
}

function countsIn({ level }) {
  const counts = {};
  forEachThing(level, ({ kind }) => (counts[sortOf(kind)] = (counts[sortOf(kind)] ?? 0) + 1));
  return counts;
}

function solidsIn({ level }) {
  const boxes = [];
  forEachThing(level, (thing) => thing.kind.solid && boxes.push(colliderBounds(thing)));
  return boxes.map(({ left, bottom, right, top }) => [left, bottom, right, top]);
}

const holdingRight = ({ level }) => replay(gameOf(level), new World(level, rapier), () => KEY.right, 300).outcome;

describe("a map as people mark one", () => {
  test.each([
    ["tile-property.tmx", { solid: 8, kill: 1, scenery: 15, finish: 1 }, "died"],
    ["tile-shape.tmx", { solid: 13, finish: 1 }, "won"],
    ["layer-property.tmx", { solid: 8, scenery: 24, finish: 1 }, "won"],
    ["one-way.tmx", { solid: 8, ledge: 3, finish: 1 }, "won"],
  ])("%s", (name, counts, outcome) => {
    const map = fault(name);
    const proof = proofOf(map);
    expect([countsIn(map), holdingRight(map), proof.verdict, map.problems(proof)]).toEqual([
      counts,
      outcome,
      "beatable",
      [],
    ]);
    expect([map.level.mode, map.level.player.x, map.level.player.y]).toEqual(["platformer", 0.125, 1]);
  });

  test.each([
    ["grid.csv", { solid: 7 }],
    ["hidden-draft.tmx", { solid: 3 }],
    ["hidden-decoration.tmx", { solid: 3 }],
    ["object-class.tmx", { solid: 1 }],
    ["tile-stack.ldtk", { solid: 1, kill: 1 }],
    ["parallax.ldtk", { solid: 3 }],
  ])("%s", (name, counts) => {
    expect(countsIn(fault(name))).toEqual(counts);
  });

  // prettier-ignore
  test.each([
    ["big-tiles.tmx", [[0, 0, 2, 2], [2, 0, 4, 2]]],
    ["tile-offset.tmx", [[1, 1, 2, 2], [2, 1, 3, 2]]],
    ["collection-size.tmx", [[0, 0, 1, 1]]],
    ["capsule.tmx", [[0, 0, 8, 1]]],
  ])("%s has its solids where Tiled draws them", (name, boxes) => {
    expect(solidsIn(fault(name))).toEqual(boxes);
  });

  test("a capsule is flat between round ends, a part of a picture is that part, and parallax is kept", () => {
    const { points } = fault("capsule.tmx").level.objects[0].kind.collider;
    expect(points.filter(([, y]) => y === 1).map(([x]) => x)).toEqual([7.5, 0.5]);
    const [picture] = fault("collection-part.tmx").level.objects[0].kind.look.frames;
    expect([picture.width, picture.rgba[0] < picture.rgba[1]]).toEqual([16, true]);
    expect(fault("parallax.ldtk").level.layers.map(({ parallax }) => parallax)).toEqual([[0.5, 0.5], undefined]);
  });
});

const properties = (fields) =>
  `<properties>${Object.entries(fields)
    .map(
      ([name, value]) =>
        `<property name="${name}" ${typeof value === "string" ? "" : `type="${value === !!value ? "bool" : "object"}"`} value="${value}"/>`,
    )
    .join("")}</properties>`;

const WIDTH = 20;
const grid = (name, rows, more = "", attributes = "") =>
  `<layer name="${name}" width="${WIDTH}" height="6" ${attributes}>${more}<data encoding="csv">${[...Array(6 - rows.length).fill(""), ...rows].flatMap((row) => [...row.padEnd(WIDTH).replaceAll(" ", "0")])}</data></layer>`;
const object = (attributes, x, width = 1, height = 1, body = "") =>
  `<object ${attributes} x="${16 * x}" y="${80 - 16 * height}" width="${16 * width}" height="${16 * height}">${body}</object>`;
const FLOOR = grid("Ground", ["1".repeat(WIDTH)]);
const ENDS = object('id="1" name="Start"', 0) + object('id="2" type="Exit"', 19);
const mapOf = (layers, objects = ENDS, tiles = "") =>
  tmx(
    `<tileset firstgid="1" name="set" tilewidth="16" tileheight="16">${tiles}</tileset>\n${layers}\n<objectgroup name="Things">\n${objects}\n</objectgroup>`,
    `width="${WIDTH}" height="6"`,
  );
const read = (map, game?) => inPlace({ "maps/a.tmx": map, ...(game && { "eightdot.json": game }) });
const sortAt = ({ level }, index) => sortOf(level.objects.find(({ x }) => x === index)?.kind ?? {});

describe("what a thing is", () => {
  test.each([
    [{ isSolid: true }, "solid"],
    [{ COLLIDES: "true" }, "solid"],
    [{ "one-way": true, collides: true }, "ledge"],
    [{ jump_through: "True" }, "ledge"],
    [{ blocked: true, is_hazard: true }, "kill"],
    [{ climbable: true }, "ladder"],
    [{ solid: false }, "scenery"],
  ])("the properties %j make it %s", (fields, sort) => {
    expect(sortAt(read(mapOf(FLOOR, ENDS + object("", 5, 1, 1, properties(fields)))), 5)).toBe(sort);
  });

  test.each([
    ["LevelExit", "finish"],
    ["check_point", "checkpoint"],
    ["Spring", "launch"],
    ["Gold Key", "set"],
    ["EnemySpawn", "kill"],
    ["JumpThrough", "ledge"],
    ["Background Wall", "scenery"],
  ])("the class %s makes it %s", (name, sort) => {
    expect(sortAt(read(mapOf(FLOOR, ENDS + object(`class="${name}"`, 5))), 5)).toBe(sort);
  });

  test("roles go by name, class, property and layer, in that order, and come before all else", () => {
    const thing = ENDS + object('name="N" type="Coin"', 5, 1, 1, properties({ deadly: true }));
    const roles = { N: "ladder", Coin: { prefab: "ledge" }, deadly: "spring", Things: "block", Start: "start" };
    const keys = Object.keys(roles);
    const sorts = keys.map((_, index) =>
      sortAt(read(mapOf(FLOOR, thing), { roles: Object.fromEntries(Object.entries(roles).slice(index)) }), 5),
    );
    expect(sorts).toEqual(["ladder", "ledge", "launch", "solid", "kill"]);
  });

  test("a hidden layer collides unseen if it is named so, and a hidden draft doesn't though its tiles are marked", () => {
    const [marked, hidden] = [`<tile id="0">${properties({ collides: true })}</tile>`, 'visible="0"'];
    const named = read(mapOf(grid("Collision", ["1111"], "", hidden) + grid("Art", ["22"])));
    expect([countsIn(named).solid, named.level.layers[0].opacity]).toEqual([4, 0]);
    expect(countsIn(read(mapOf(grid("Main", ["111"]) + grid("Old", ["11111"], "", hidden), ENDS, marked))).solid).toBe(
      3,
    );
  });

  test("a tile of two shapes collides with both, also when it is flipped", () => {
    const shapes =
      '<tile id="0"><objectgroup><object width="4" height="16"/><object x="8" y="12" width="8" height="4"/></objectgroup></tile>';
    const flipped = grid("Any", ["1"]).replace(/1(?=(,0){19}<)/, 0x80000001);
    expect(solidsIn(read(mapOf(flipped, ENDS, shapes)))).toEqual([[0.75, 0, 1, 1], [0, 0, 0.5, 0.25]]); // prettier-ignore
  });

  test("a polyline is ground on a solid layer, and the path of what refers to it", () => {
    const line =
      '<objectgroup name="Collision"><object x="0" y="80"><polyline points="0,0 64,0 96,-16 320,-16"/></object></objectgroup>';
    expect(
      holdingRight(
        read(
          mapOf(
            line,
            ENDS.replace('y="64" width="16" height="16"></object>', "$&").replace(
              /y="64"(?=[^<]*<\/object>$)/,
              'y="48"',
            ),
          ),
        ),
      ),
    ).toBe("won");
    const route = '<object id="9" x="56" y="80"><polyline points="0,0 80,0 176,0"/></object>';
    const chasm = grid("Ground", [`11${" ".repeat(15)}111`]);
    const lift = (body) => `${ENDS}<object type="MovingPlatform" x="40" y="80" width="32" height="8">${body}</object>`;
    const ferried = read(mapOf(chasm, lift(properties({ way: 9 })) + route));
    expect(ferried.level.objects.at(-1).kind.path).toEqual([[2.5, 0.5], [7.5, 0.5], [13.5, 0.5], [7.5, 0.5]]); // prettier-ignore
    expect([proofOf(ferried).verdict, ferried.problems()]).toEqual(["beatable", []]);
    const still = read(mapOf(chasm, lift("")));
    expect([proofOf(still).verdict, still.problems().map(({ code }) => code)]).toEqual(["impossible", ["guessed"]]);
  });

  test("a key opens the door of its own colour", () => {
    const verdict = (first, second) =>
      proofOf(
        read(
          mapOf(
            FLOOR,
            ENDS +
              object(`type="${first}Key"`, 3) +
              object('type="RedDoor"', 6, 1, 5) +
              object(`type="${second}Key"`, 9) +
              object('type="BlueDoor"', 12, 1, 5),
          ),
        ),
      ).verdict;
    expect([verdict("Red", "Blue"), verdict("Blue", "Red")]).toEqual(["beatable", "impossible"]);
  });

  test.each([
    ["0,0,0\r\n\r\n", 0],
    ["0,0,7,\n1,1,1\n", 4],
    ["\ufeff-1;0;;\n 3 ; 3 ;3;", 4],
    ['"0","2"\n1,1', 3],
  ])("the grid %j has %i solid cells", (text, count) => {
    expect(countsIn(inPlace({ "a.csv": text })).solid ?? 0).toBe(count);
  });

  test("a grid's numbers take roles", () => {
    const map = inPlace({
      "a.csv": "8,-1,9,-1,7\n0,0,0,0,0",
      "eightdot.json": { roles: { 8: "start", 7: "goal", 9: "spike" } },
    });
    expect([countsIn(map), proofOf(map).verdict]).toEqual([{ solid: 5, kill: 1, finish: 1 }, "beatable"]);
  });
});

describe("no silent guess", () => {
  const told = (map) =>
    map.problems(map.isProvable ? proofOf(map) : undefined).map(({ code, message }) => `${code}: ${message}`);

  test("with no start or goal there is no verdict, and the line that is given mends that", () => {
    const map = mapOf(FLOOR, object('type="Bob"', 0) + object('type="Exit"', 19));
    const [problem] = read(map).problems();
    expect([problem.code, read(map).isProvable]).toEqual(["no-start", false]);
    expect(told(read(map, `{ ${/"roles": \{.*?\}/.exec(problem.message)[0]} }`))).toEqual([]);
    const goalless = mapOf(FLOOR, object('name="Player"', 0));
    expect([told(read(goalless)), told(read(goalless, { finish: "right" }))]).toEqual([
      [expect.stringMatching(/^no-goal/)],
      [],
    ]);
  });

  test("a guessed ground is told, and so is an unknown class, but only in the way", () => {
    expect(told(read(mapOf(grid("Layer 1", ["1".repeat(WIDTH)]))))).toEqual([
      expect.stringMatching(/^guessed: .*"Layer 1": "block"/),
    ]);
    expect(told(read(mapOf(FLOOR, ENDS + object('id="7" type="Goo"', 5))))).toEqual([
      expect.stringMatching(/^guessed: the object 7 "Goo" in the layer "Things"/),
    ]);
    expect(told(read(mapOf(FLOOR, `${ENDS}<object type="Goo" x="64" y="-160" width="16" height="16"/>`)))).toEqual([]);
  });

  test("a missing tileset keeps a map from a verdict", () => {
    const map = mapOf(FLOOR).replace(/<tileset.*<\/tileset>/, '<tileset firstgid="1" source="gone.tsx"/>');
    expect(told(read(map))).toEqual([expect.stringMatching(/^missing-tileset: .*"gone.tsx", which is not there/)]);
  });

  test("a problem names the map's own cell, and is on its layer's line", () => {
    const text = mapOf(`${FLOOR}\n${grid("Walls", [...Array(5).fill("       1"), ""])}`);
    const map = read(text);
    const [{ code, message, offset }] = map.problems(proofOf(map));
    expect([code, text.slice(offset, offset + 12)]).toEqual(["impossible", 'name="Walls"']);
    expect(message).toMatch(/^the cell 7, [0-4] of the layer "Walls": this wall is 5 high/);
    expect(map.notes.slice(0, 3).map((note) => note.split(":")[0])).toEqual(
      ["ground", "start", "goal"].map((it) => `chosen as the ${it}`),
    );
  });
});

describe("an LDtk world", () => {
  const room = (identifier, worldX, rows, entities = []) => {
    const [__cWid, __cHei] = [rows[0].length, rows.length];
    const layer = { __cWid, __cHei, __gridSize: 8 };
    const entityInstances = entities.map(([__identifier, x]) => ({
      __identifier,
      __pivot: [0.5, 1],
      px: [8 * x + 4, 8 * __cHei - 8],
      width: 8,
      height: 8,
    }));
    const intGridCsv = [...rows.join("")].map((cell) => Number(cell === "#"));
    const layerInstances = [
      { ...layer, __identifier: "Entities", __type: "Entities", entityInstances },
      { ...layer, __identifier: "Collisions", __type: "IntGrid", intGridCsv },
    ];
    return { identifier, worldX: 8 * worldX, worldY: 0, pxWid: 8 * __cWid, pxHei: 8 * __cHei, layerInstances };
  };
  const hall = (wall) => ["######", ...Array(6).fill(`   ${wall}  `), "######"];
  const verdictsOf = (...levels) =>
    levels.map(({ identifier }) => {
      const map = inPlace({ "w.ldtk": { defs: {}, worldLayout: "Free", levels } }, identifier);
      return map.isProvable ? proofOf(map).verdict : map.problems()[0].code;
    });

  test("a level is entered from the one before it, and going back is no win", () => {
    const row = (wall) => [
      room("A", 0, hall(" "), [["Player", 1]]),
      room("B", 6, hall(wall)),
      room("C", 12, hall(" "), [["Exit", 4]]),
      room("D", 40, hall(" "), [["Exit", 4]]),
    ];
    expect(verdictsOf(...row(" "))).toEqual(["beatable", "beatable", "beatable", "no-start"]);
    expect(verdictsOf(...row("#"))).toEqual(["beatable", "impossible", "beatable", "no-start"]);
  });

  test("an opening that its neighbour can't be left by is no way in", () => {
    const storeys = (hatch, wall) => ["######", "      ", `#${hatch}####`, `   ${wall}  `, "######"];
    const world = (hatch) => [
      room("A", 0, storeys(hatch, " "), [["Player", 0]]),
      room("B", 6, storeys("#", "#")),
      room("C", 12, storeys(" ", " "), [["Exit", 4]]),
    ];
    expect([verdictsOf(...world(" "))[1], verdictsOf(...world("#"))[1]]).toEqual(["beatable", "impossible"]);
  });
});
