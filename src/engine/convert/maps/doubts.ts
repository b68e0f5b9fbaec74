// What the rules decide, but games disagree on.
import { cached } from "../../base/cache";
import { quote } from "../../base/quote";
import { type Guess, isGround, keyOf, lineFor } from "./account";
import { type Built, type Found, startsIn } from "./build";
import { namesOfLayer } from "./roles";
import { saidByBlanks, saidByNames, wordsOf } from "./words";

const MOST_PLACES = 500;

/** One for each key of `roles` that would settle some of `found`. */
function grouped(
  found: readonly Found[],
  nameOf: (it: Found) => string,
  say: (key: string, first: Found) => string,
): Guess[] {
  const groups = new Map<string, Found[]>();
  for (const each of found) cached(groups, nameOf(each), () => []).push(each);
  return [...groups].flatMap(([key, all]) => {
    const places = all.slice(0, MOST_PLACES).flatMap((it) => it.places());
    return all.slice(0, 1).map((first) => ({ origin: first, places, message: say(key, first) }));
  });
}

const ownKey = (it: Found): string => keyOf(it).key;
const cure = (key: string, role: string): string => `say so in eightdot.json, as in ${lineFor(key, role)}`;
const isByWord = ({ meaning: { reason } }: Found): boolean => reason === "name" || reason === "layer";

/** A game often asks only one layer whether its tiles collide. */
function markedBackdrops({ found }: Built): Guess[] {
  const isBackdrop = ({ layer, shape, meaning }: Found): boolean =>
    !shape &&
    !meaning.own &&
    meaning.reason === "property" &&
    meaning.role === "ground" &&
    !(meaning.by in layer.properties) &&
    (saidByNames(namesOfLayer(layer))?.role === "scenery" || /\b(fore ?ground|fg)\b/.test(wordsOf(layer.name)));
  const backdrops = found.filter(isBackdrop);
  const hasOther = found.some(
    (it) => it.meaning.role === "ground" && !isBackdrop(it) && !backdrops.some(({ layer }) => layer === it.layer),
  );
  return grouped(
    hasOther ? backdrops : [],
    ({ layer }) => layer.name,
    (key, { meaning }) =>
      `tiles of ${quote(key)} are solid by the property ${quote(meaning.by)}: if they are only drawn there, ${cure(key, "scenery")}`,
  );
}

function blankProperties({ found }: Built): Guess[] {
  const blankOf = ({ tile, shape, meaning }: Found): string =>
    saidByBlanks({ ...tile?.properties, ...shape?.properties }).find(({ role }) => role !== meaning.role)?.by ?? "";
  return grouped(
    found.filter((it) => it.meaning.reason !== "roles" && !it.meaning.own && !it.layer.parallax && blankOf(it) !== ""),
    blankOf,
    (key) =>
      `the property ${quote(key)} has no value, so it is taken to be false: if it is not, make it true in the map`,
  );
}

function doorsWithNoKey({ found }: Built, hasKey: boolean): Guess[] {
  return grouped(
    hasKey ? [] : found.filter(({ meaning }) => meaning.role === "door"),
    ownKey,
    (key) =>
      `nothing opens ${quote(key)}, so it is taken for a wall: if it leads out of the level, ${cure(key, "goal")}`,
  );
}

/** A box that is drawn around the way of an enemy would be its body. */
function longEnemies({ found }: Built): Guess[] {
  const isLong = ({ left, bottom, right, top }: ReturnType<Found["places"]>[number]): boolean =>
    right - left > 3 * Math.max(1, top - bottom);
  return grouped(
    found.filter((it) => it.meaning.role === "enemy" && it.shape && !it.tile && it.places().some(isLong)),
    ownKey,
    (key) =>
      `${quote(key)} is taken to be as long as its box: if that is where it walks, give its size in eightdot.json, as in "roles": { ${JSON.stringify(key)}: { "prefab": "walker", "size": [1, 1] } }`,
  );
}

function rivalStarts({ found }: Built): Guess[] {
  const [first, ...others] = startsIn(found).map((it) => it.found);
  const rival = first && isByWord(first) && others.find((it) => ownKey(it) !== ownKey(first));
  if (!rival) return [];
  const message = `${quote(ownKey(first))} is taken for the start, and not ${quote(ownKey(rival))}: whichever it is, ${cure(ownKey(first), "start")}`;
  return [{ origin: first, message }];
}

/** Beside other ground, a "platform" is as often one that can be jumped through. */
function solidPlatforms(built: Built): Guess[] {
  const ground = built.found.filter((it) => isGround(it, built));
  const isPlatform = (it: Found): boolean => isByWord(it) && /\bplatforms?\b/.test(wordsOf(it.meaning.by));
  return grouped(
    ground.every(isPlatform) ? [] : ground.filter(isPlatform),
    ({ meaning }) => meaning.by,
    (key) => `${quote(key)} is taken to be solid: if it can be jumped through, ${cure(key, "ledge")}`,
  );
}

export interface Situation {
  /** Whether anything opens a door that has no key of its own. */
  readonly hasKey: boolean;
  /** The search has found no way. */
  readonly isBlocked: boolean;
}

export const doubtsOf = (built: Built, { hasKey, isBlocked }: Situation): Guess[] => [
  ...markedBackdrops(built),
  ...blankProperties(built),
  ...doorsWithNoKey(built, hasKey),
  ...longEnemies(built),
  ...rivalStarts(built),
  ...(isBlocked ? solidPlatforms(built) : []),
];

/** The key of what may be the start or the goal: there is one of it, and a goal may be a door or name a level. */
export function candidateFor(role: "start" | "goal", { found }: Built): string | undefined {
  // In a grid of numbers, a goal is likelier to be to the right of the start.
  const cells = found
    .filter(
      ({ layer, meaning, count }) =>
        layer.type === "grid" && layer.purpose === "ground" && meaning.reason !== "roles" && count === 1,
    )
    .sort((a, b) => (a.cell?.[0] ?? 0) - (b.cell?.[0] ?? 0));
  const cell = cells.at(role === "start" ? 0 : -1);
  if (cell) return ownKey(cell);
  const objects = found.filter(({ shape, meaning }) => shape && shape.type !== "line" && meaning.reason !== "roles");
  const counts = new Map<string, number>();
  for (const each of objects) counts.set(ownKey(each), (counts.get(ownKey(each)) ?? 0) + 1);
  const single = objects.filter((it) => counts.get(ownKey(it)) === 1);
  const unknown = single.filter(({ meaning }) => meaning.reason === "unknown");
  const leadsOn = ({ shape }: Found): boolean =>
    Object.keys(shape?.properties ?? {}).some((name) =>
      /\b(to|next|destination)\b|^(target )?(level|map|scene)$/.test(wordsOf(name)),
    );
  const ofRole = (wanted: string): Found[] => single.filter(({ meaning }) => meaning.role === wanted);
  const [best] =
    role === "start" ? unknown : [...single.filter(leadsOn), ...ofRole("door"), ...unknown, ...ofRole("checkpoint")];
  return best && ownKey(best);
}
