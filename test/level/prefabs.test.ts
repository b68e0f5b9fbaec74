import { describe, expect, test } from "vitest";
import { BUILT_INS } from "../../src/engine/games/built-ins";
import { checkPrefabFile } from "../../src/engine/read/prefab-files";
import { clean, codesOf, filesOf, KILL, kindOf, problemsOf, withObject } from "./support";

describe("merging", () => {
  const prefabs = {
    top: { prefab: "base", size: [2, 1] },
    base: { prefab: "spike", size: [3, 3], color: "red", hitbox: { at: [0.5, 0], size: [0.5, 1] } },
  };

  test("goes one field at a time, in any order of declaration", () => {
    expect(kindOf({ prefab: "top", spin: 9 }, { prefabs })).toMatchObject({
      prefab: "top",
      size: [2, 1],
      color: 0xff0000ff,
      spin: 9,
      trigger: KILL,
    });
  });

  test("replaces a trigger, a look and a hitbox whole", () => {
    const trigger = { on: "jump", do: [] };
    const base = { ...prefabs.base, look: { type: "glyphs", frames: [["a"]], fps: 9 } };
    const own = { trigger, hitbox: { size: [1, 1] }, look: { type: "glyphs", frames: [["b"]] } };
    expect(kindOf({ prefab: "base", ...own }, { prefabs: { base } })).toMatchObject({
      trigger,
      collider: { bounds: { left: 0, right: 3 } },
      look: { frames: [["b"]], fps: 4 },
    });
  });

  test("lets null take a field away, back to its default", () => {
    const nothing = { size: null, color: null, shape: null, hitbox: null, trigger: null };
    const plain = { ...kindOf({}), prefab: "top" };
    expect(kindOf({ prefab: "top", ...nothing }, { prefabs })).toEqual(plain);
    expect(kindOf({ prefab: "top" }, { prefabs: { ...prefabs, top: { prefab: "base", ...nothing } } })).toEqual(plain);
  });

  test("lets false and 0 override", () => {
    const turned = { solid: true, angle: 90 };
    const kind = kindOf({ prefab: "turned", solid: false, angle: 0 }, { prefabs: { turned } });
    expect(kind).toMatchObject({ solid: false, angle: 0 });
  });

  test("never supplies an object's position", () => {
    expect(codesOf({ prefabs: { here: { at: [1, 1] } }, objects: [{ prefab: "here" }] })).toEqual(["missing-field"]);
  });

  test("follows a chain of any length", () => {
    const links = Array.from({ length: 20_000 }, (_, index) => [`p${index}`, { prefab: `p${index + 1}` }]);
    const chain = { ...Object.fromEntries(links), p20000: { spin: 7 } };
    expect(kindOf({ prefab: "p0" }, { prefabs: chain }).spin).toBe(7);
  });
});

describe("hiding", () => {
  const use = ["a.prefabs.json", "b.prefabs.json"];
  const shared = (a, b) => ({ [use[0]]: { prefabs: a }, [use[1]]: { prefabs: b } });

  test("goes from built-in through each shared file to the level's own", () => {
    const files = shared({ spike: { spin: 1 }, x: { spin: 1 }, y: { spin: 1 } }, { x: { spin: 2 }, y: { spin: 2 } });
    const { prefabs } = clean({ use, prefabs: { y: { spin: 3 } } }, files);
    expect(["block", "spike", "x", "y"].map((name) => prefabs.get(name))).toMatchObject([
      { origin: "built-in" },
      { origin: "shared", kind: { spin: 1, trigger: undefined } },
      { origin: "shared", kind: { spin: 2 } },
      { origin: "own", kind: { spin: 3 } },
    ]);
  });

  test("lets a prefab that names itself extend the one that it hides", () => {
    const files = shared({ spike: { prefab: "spike", spin: 1 } }, { spike: { prefab: "spike", angle: 2 } });
    const kind = kindOf({ prefab: "spike" }, { use, prefabs: { spike: { prefab: "spike", size: [3, 1] } } }, files);
    expect(kind).toMatchObject({ trigger: KILL, spin: 1, angle: 2, size: [3, 1] });
  });

  test("has any other name looked up in the final table", () => {
    const files = shared({ trap: { prefab: "spike" }, door: { prefab: "local" } }, {});
    const { prefabs } = clean({ use, prefabs: { spike: { spin: 5 }, local: { spin: 6 } } }, files);
    expect(["trap", "door"].map((name) => prefabs.get(name).kind.spin)).toEqual([5, 6]);
  });

  test("can close a cycle through a shared file", () => {
    expect(
      problemsOf({ use, prefabs: { spike: { prefab: "trap" } } }, shared({ trap: { prefab: "spike" } }, {})),
    ).toEqual([
      ["prefab-cycle", '"trap"', 'prefabs inherit in a cycle, "spike" → "trap" → "spike": remove one "prefab"'],
    ]);
  });
});

test("a cycle is reported once, even if nothing uses it", () => {
  expect(problemsOf({ prefabs: { heir: { prefab: "a" }, a: { prefab: "b" }, b: { prefab: "a" } } })).toEqual([
    ["prefab-cycle", '"b"', 'prefabs inherit in a cycle, "a" → "b" → "a": remove one "prefab"'],
  ]);
});

test("a prefab that names itself and hides nothing is a cycle", () => {
  expect(problemsOf({ prefabs: { a: { prefab: "a" } } })).toEqual([
    ["prefab-cycle", '"a"', '"a" inherits from itself, and hides no prefab of that name: name another'],
  ]);
});

test.each([
  ["spik", ': did you mean "spike"?'],
  ["SPIKE", ': did you mean "spike"?'],
  ["blcok", ': did you mean "block"?'],
  ["helicopter", ': declare it in "prefabs"'],
  ["constructor", ': declare it in "prefabs"'],
])("%s is unknown to an object, a prefab and a legend", (prefab, cure) => {
  const level = withObject(
    { prefab },
    { prefabs: { a: { prefab } }, layers: [{ legend: { a: prefab, b: { prefab } } }] },
  );
  expect(problemsOf(level)).toEqual(
    Array(4).fill(["unknown-prefab", `"${prefab}"`, `unknown prefab "${prefab}"${cure}`]),
  );
});

test.each(["__proto__", "constructor", "7", "トゲ 😀"])("%s can name a prefab", (name) => {
  expect(kindOf({ prefab: name }, { prefabs: { [name]: { spin: 3 } } }).spin).toBe(3);
});

describe("built-in prefabs", () => {
  test("are valid data of this format", () => {
    expect(codesOf({ prefabs: BUILT_INS.runner })).toEqual([]);
    expect(codesOf(withObject({ prefab: "exit" }, { mode: "explorer", prefabs: BUILT_INS.explorer }))).toEqual([]);
  });

  test("have their fixed names", () => {
    const names = "block spike rock water web waterfall diamond bat fish spider tree plant".split(" ");
    expect([...clean({}).prefabs.keys()]).toEqual(expect.arrayContaining(names));
    expect(kindOf({ prefab: "block" })).toMatchObject({ solid: true, size: [1, 1], collider: { type: "box" } });
    expect(kindOf({ prefab: "spike" })).toMatchObject({ solid: false, trigger: KILL });
    expect(kindOf({ prefab: "spike" }).collider).toEqual(kindOf({ shape: "triangle" }).collider);
  });
});

test("a prefab file by itself has its own faults in order, and may name a level's prefabs", () => {
  const prefabs = { a: { prefab: "b" }, b: { prefab: "a" }, c: { prefab: "local", size: 1 } };
  const problems = checkPrefabFile(JSON.stringify({ prefabs, use: [] }), filesOf({}));
  expect(problems.map(({ code, path }) => [code, path.join(".")])).toEqual([
    ["prefab-cycle", "prefabs.a.prefab"],
    ["invalid-value", "prefabs.c.size"],
    ["invalid-value", "use"],
  ]);
});
