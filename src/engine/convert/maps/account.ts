// What was taken for what, in words, so that no verdict rests on a silent guess.
import { cached } from "../../base/cache";
import type { Bounds } from "../../base/geometry";
import { counted, quote } from "../../base/quote";
import { PREFAB_OF } from "../things";
import type { Built, Found, Origin } from "./build";
import type { Tile } from "./plan";
import { classesOf, isInRange, type Meaning, type Reason } from "./roles";
import { inFull, fieldsOf } from "./things";

/** One line of the list of what a map's things were taken for. */
export interface Taking {
  readonly sort: "layer" | "class" | "name" | "tile" | "value";
  /** The key of `roles` that changes it. */
  readonly key: string;
  readonly layer: string;
  /** As `roles` would say it: a prefab's name, "start" or "scenery". It is empty for fields in braces. */
  readonly role: string;
  readonly reason: Reason;
  readonly why: string;
  /** Of cells or objects. */
  readonly count: number;
  /** The first of them, in units. */
  readonly place: Bounds | undefined;
}

export interface Guess {
  readonly message: string;
  readonly origin: Origin;
  /** If it matters only where the player can come to one of these. */
  readonly places?: readonly Bounds[];
}

export function nameOf({ layer, shape, cell }: Origin): string {
  const within = `the layer ${quote(layer.name)}`;
  if (!shape) return cell ? `the cell ${cell.join(", ")} of ${within}` : within;
  const [name, id] = [shape.name || shape.classes[0], typeof shape.id === "number" ? ` ${shape.id}` : ""];
  return `the object${id}${name ? ` ${quote(name)}` : ""} in ${within}`;
}

export const lineFor = (key: string, role: string): string => `"roles": { ${JSON.stringify(key)}: "${role}" }`;

const isSpecial = (tile: Tile, { reason, by }: Meaning): boolean =>
  reason === "shape" ||
  reason === "picture" ||
  tile.keys.includes(by) ||
  ((reason === "property" || reason === "roles") && by in tile.properties);

/** The most telling name that `roles` knows it by. */
export function keyOf(found: Found): Pick<Taking, "sort" | "key"> {
  const { shape, tile, layer, meaning } = found;
  const [own] = classesOf(found);
  if (shape?.name && (own === undefined || meaning.by === shape.name)) return { sort: "name", key: shape.name };
  if (tile?.keys.some((key) => key === meaning.by || isInRange(key, meaning.by)))
    return { sort: "tile", key: meaning.by };
  if (own !== undefined) return { sort: "class", key: classesOf(found).includes(meaning.by) ? meaning.by : own };
  if (tile?.values?.[0] !== undefined) return { sort: "value", key: tile.values[0] };
  const isOne = tile && (isSpecial(tile, meaning) || (layer.type === "grid" && layer.purpose === "ground"));
  return isOne && tile.keys[0] !== undefined ? { sort: "tile", key: tile.keys[0] } : { sort: "layer", key: layer.name };
}

function whyOf({ reason, by }: Meaning): string {
  const reasons: Record<Reason, string> = {
    roles: `by ${quote(by)} in "roles"`,
    property: by ? `by the property ${quote(by)}` : "as other tiles of its layer are marked",
    shape: "by collision shapes",
    name: `by the name ${quote(by)}`,
    layer: "by its layer",
    picture: `by the picture ${quote(by)}`,
    guess: "by a guess",
    elsewhere: "as its key may be in another level",
    unknown: "as nothing says what it is",
  };
  return reasons[reason];
}

export function takingsOf({ found, context }: Built): Taking[] {
  const takings = new Map<string, Taking>();
  for (const each of found) {
    const { meaning, layer, count } = each;
    const { role, given, reason } = meaning;
    const named =
      role === "given"
        ? ((meaning.own !== undefined || Object.keys(given ?? {}).length === 1) && given?.prefab) || ""
        : role === "start"
          ? role
          : PREFAB_OF[context.blank.mode][role];
    const key = keyOf(each);
    const id = JSON.stringify([key, layer.name, named]);
    const known = cached(takings, id, () => ({
      ...key,
      layer: layer.name,
      role: named,
      reason,
      why: whyOf(meaning),
      count: 0,
      place: each.places(1)[0],
    }));
    takings.set(id, { ...known, count: known.count + count });
  }
  return [...takings.values()];
}

const listed = (items: readonly string[]): string => {
  const all = [...new Set(items)];
  return all.slice(0, 8).join(", ") + (all.length > 8 ? `, and ${all.length - 8} more` : "");
};

export const isGround = ({ meaning }: Found, { context }: Built): boolean => {
  if (meaning.own?.is === "strip") return true;
  const { solid, oneWay, motion, unless } =
    meaning.role === "scenery" ? {} : inFull(fieldsOf(meaning, context), context);
  return solid === true && !oneWay && !motion && !unless;
};

/** Of all but the start and the goal. */
export function notesOf(built: Built): string[] {
  const { found } = built;
  const ground = found.filter((it) => isGround(it, built));
  const reasonsOf = (name: string): string[] =>
    ground
      .filter(({ layer }) => layer.name === name)
      .map(({ meaning }) => whyOf(meaning).replace("its layer", "its name"));
  const grounds = [...new Set(ground.map(({ layer }) => layer.name))].map(
    (name) => `${quote(name)} (${listed(reasonsOf(name))})`,
  );
  const isMain = (it: Found): boolean =>
    it.meaning.own !== undefined || isGround(it, built) || ["start", "goal", "scenery"].includes(it.meaning.role);
  const others = takingsOf({ ...built, found: found.filter((it) => !isMain(it)) });
  const { followed } = built.context.routes;
  const unknown = found.filter(
    ({ meaning, shape, layer }) => meaning.reason === "unknown" && layer.isVisible && !(shape && followed.has(shape)),
  );
  return [
    grounds.length > 0 ? `chosen as the ground: ${listed(grounds)}` : "no layer could be taken for the ground",
    ...(others.length > 0
      ? [
          `also taken: ${listed(others.map(({ key, role }) => `${quote(key)} for ${role === "water" ? role : role ? `a ${role}` : "its fields"}`))}`,
        ]
      : []),
    ...(unknown.length > 0
      ? [
          `became scenery, as nothing says what it is: ${listed(unknown.map(keyOf).map(({ sort, key }) => `the ${sort} ${quote(key)}`))}`,
        ]
      : []),
  ];
}

export function guessesOf(built: Built): Guess[] {
  const { found, context } = built;
  const { lines, stops, followed } = context.routes;
  const groups = new Map<string, Found[]>();
  for (const each of found) {
    const {
      meaning: { reason, role },
      shape,
      tile,
      layer,
    } = each;
    const isMarked =
      classesOf(each).length > 0 ||
      tile?.values !== undefined ||
      (shape !== undefined && (Boolean(shape.name) || !tile) && shape.type !== "text");
    const isStill = role === "lift" && shape !== undefined && !lines.has(shape) && !stops.has(shape);
    const isUnknown =
      reason === "unknown" && isMarked && (layer.isVisible || shape !== undefined) && !(shape && followed.has(shape));
    const cause =
      reason === "guess" || reason === "picture" || reason === "elsewhere"
        ? reason
        : isUnknown
          ? "unknown"
          : isStill || (role === "lift" && !shape)
            ? "still"
            : undefined;
    if (cause)
      cached(groups, `${cause} ${reason === "guess" && !tile?.values ? layer.name : keyOf(each).key}`, () => []).push(
        each,
      );
  }
  const block = PREFAB_OF[context.blank.mode].ground;
  return [...groups].flatMap(([id, all]): Guess[] => {
    const [first] = all;
    if (!first) return [];
    const { key } = keyOf(first);
    const places = all.slice(0, 500).flatMap((it) => it.places());
    const amount = counted(
      all.reduce((sum, { count }) => sum + count, 0),
      first.shape ? "object" : "cell",
    );
    const say = (role: string, name = key): string => `say so in eightdot.json, as in ${lineFor(name, role)}`;
    if (id.startsWith("guess")) {
      const name = first.tile?.values ? key : first.layer.name;
      return [
        {
          origin: { layer: first.layer },
          message: `nothing says what the ground is, so ${quote(name)} is taken for it: if that is right, ${say(block, name)}`,
        },
      ];
    }
    if (id.startsWith("elsewhere"))
      return [
        {
          origin: first,
          places,
          message: `this level has no key, so ${quote(key)} is taken to be opened by one from another: if it is not, ${say("block")}`,
        },
      ];
    const message = id.startsWith("picture")
      ? `${quote(key)} (${amount}) is taken for a ${first.meaning.role} by its picture's name: if that is right, ${say(fieldsOf(first.meaning, context).prefab ?? "")}`
      : id.startsWith("still")
        ? `${quote(key)} (${amount}) is taken for a lift, but has no path, so it stands still: give it a property that refers to a polyline or a point`
        : `${quote(key)} (${amount}) is not recognised, so the player passes through it: whatever it is, ${say("scenery")}`;
    return [{ origin: first, message, places }];
  });
}
