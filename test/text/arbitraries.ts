// Random levels, written in random styles, and random operations that fit them.
import fc from "fast-check";

const key = fc.constantFrom("at", "a", "b", "objects", "rows", "prefabs", "é😀", "//", '"', "__proto__", "7");
const literal = fc.oneof(
  fc.integer({ min: -30, max: 30 }),
  fc.constantFrom(0.5, 1e21, true, false, null, "", "a, b", "/* no */", "// no", "]}", "\\", "😀", "😁", "\n"),
);
const fields = (value) =>
  fc.uniqueArray(fc.tuple(key, value), { selector: ([name]) => name, maxLength: 4 }).map(Object.fromEntries);
const nest = (inner) => fc.oneof(literal, fc.array(inner, { maxLength: 4 }), fields(inner));
export const value = nest(nest(literal));

const object = fc
  .tuple(fc.nat(99), fc.nat(9), fields(value))
  .map(([x, y, rest]) => ({ prefab: "spike", ...rest, at: [x, y] }));
export const level = fc
  .tuple(
    fields(value),
    fc.array(object, { minLength: 1, maxLength: 5 }),
    fc.array(fc.constant("#^ "), { maxLength: 2 }),
  )
  .map(([rest, objects, rows]) => ({ ...rest, layers: [{ rows }], objects }));

export const style = fc.record({
  lineEnd: fc.constantFrom("\n", "\r\n"),
  indent: fc.constantFrom("  ", "    ", "\t"),
  space: fc.constantFrom(" ", ""),
  trailingComma: fc.boolean(),
  finalNewline: fc.boolean(),
  /** Containers nested less deeply than this give each entry a line. */
  spreadDepth: fc.nat(4),
  commentOdds: fc.constantFrom(0, 2, 6),
  random: fc.array(fc.nat(9), { minLength: 23, maxLength: 23 }),
});

/** Tidy text, as people write it. Each comment has a number of its own. */
export function write(data, { lineEnd, indent, space, trailingComma, finalNewline, spreadDepth, commentOdds, random }) {
  let rolls = 0;
  const maybe = (make) => (random[++rolls % random.length] < commentOdds ? make(`note${rolls}, "]`) : "");
  const text = (item, depth) => {
    if (typeof item !== "object" || item === null) return JSON.stringify(item);
    const [open, close] = Array.isArray(item) ? "[]" : "{}";
    const entries = Object.entries(item).map(
      ([name, inner]) => (Array.isArray(item) ? "" : `${JSON.stringify(name)}:${space}`) + text(inner, depth + 1),
    );
    if (depth >= spreadDepth) {
      const noted = entries.map(
        (entry) => maybe((note) => `/* ${note} */ `) + entry + maybe((note) => ` /* ${note} */`),
      );
      return open + noted.join(`,${space}`) + close;
    }
    const newLine = lineEnd + indent.repeat(depth + 1);
    const [above, beside] = [() => maybe((note) => `${newLine}// ${note}`), () => maybe((note) => ` // ${note}`)];
    const lines = entries.map((entry, index) => {
      const comma = trailingComma || index < entries.length - 1 ? "," : "";
      return above() + maybe(() => lineEnd) + above() + newLine + entry + comma + beside();
    });
    return open + beside() + lines.join("") + above() + lineEnd + indent.repeat(depth) + close;
  };
  return maybe((note) => `// ${note}${lineEnd}`) + text(data, 0) + (finalNewline ? lineEnd : "");
}

/** Any white space and comments, between any two tokens. */
export function scatter(data, random) {
  let rolls = 0;
  const roll = () => random[++rolls % random.length];
  const piece = () => [" ", "\n", "\n\t", `/*note${rolls}*/`, `//note${rolls},\n`, `/*\nnote${rolls},*/`][roll()] ?? "";
  const trivia = () => piece() + piece();
  const text = (item) => {
    if (typeof item !== "object" || item === null) return trivia() + JSON.stringify(item) + trivia();
    const [open, close] = Array.isArray(item) ? "[]" : "{}";
    const entries = Object.entries(item).map(
      ([name, inner]) => (Array.isArray(item) ? "" : `${text(name)}:`) + text(inner),
    );
    const comma = entries.length > 0 && roll() < 3 ? "," : "";
    return trivia() + open + entries.join(",") + comma + trivia() + close + trivia();
  };
  return text(data);
}

export const wishes = (...types) =>
  fc.array(fc.record({ type: fc.constantFrom(...types), where: fc.nat(), to: fc.nat(), key, value }), {
    minLength: 1,
    maxLength: 8,
  });

function containers(item, path = []) {
  if (typeof item !== "object" || item === null) return [];
  const inner = Object.entries(item).flatMap(([name, child]) =>
    containers(child, [...path, Array.isArray(item) ? Number(name) : name]),
  );
  return [{ item, path }, ...inner];
}

const copy = (item) => JSON.parse(JSON.stringify(item));
const define = (item, name, value) =>
  Object.defineProperty(item, name, { value, enumerable: true, writable: true, configurable: true });

/** Turns wishes into operations that fit, and does them in the plainest way, as a model to compare with. */
export function plan(data, wished) {
  const expected = copy(data);
  const operations = wished.flatMap(({ type, where, to, key, value }) => {
    const all = containers(expected);
    const { item, path } = all[where % all.length];
    if (Array.isArray(item)) {
      const index = to % (item.length + Number(type === "insert"));
      const operation = { type, path: [...path, index] };
      if (Number.isNaN(index) || type === "rename" || type === "add") return [];
      if (type === "move") item.splice(where % item.length, 0, ...item.splice(index, 1));
      else item.splice(index, Number(type !== "insert"), ...(type === "remove" ? [] : [copy(value)]));
      return [{ ...operation, ...(type === "move" ? { to: where % item.length } : { value }) }];
    }
    const old = Object.keys(item)[to % Object.keys(item).length];
    const free = !Object.hasOwn(item, key);
    if (type === "remove") {
      delete item[old ?? key];
      return [{ type, path: [...path, old ?? key] }];
    }
    if (type === "rename" && free && old !== undefined) {
      define(item, key, item[old]);
      delete item[old];
      return [{ type, path: [...path, old], key }];
    }
    if (type === "set" || (type === "add" && free)) {
      const name = type === "set" ? (old ?? key) : key;
      define(item, name, copy(value));
      return [{ type: "set", path: [...path, name], value }];
    }
    if (type !== "insert" || !free) return [];
    define(item, key, { list: [copy(value)] });
    return [{ type, path: [...path, key, "list", 0], value }];
  });
  return { operations, expected };
}
