// What a name or a property says of a thing.
import type { Fields } from "../../json/values";

export type Role =
  | "start"
  | "scenery"
  | "ground"
  | "ledge"
  | "spike"
  | "hazard"
  | "ladder"
  | "water"
  | "coin"
  | "goal"
  | "key"
  | "door"
  | "checkpoint"
  | "spring"
  | "lift"
  | "enemy";

const HAZARDS = "hazard|lava|acid|kill|killing|killer|killzone|death|deadly|lethal|danger|damage|hurt|trap|bomb|saw";
const ENEMIES = "enemy|enemies|foe|mob|monster|boss|baddie|slime|blob|zombie|goblin|skeleton";
const COLLISIONS = "collision|collider|collidable|solid";

/** The first that matches counts, so "Player Death Zones" kill, "Enemy Spawn" is no start, and "Background Walls" are scenery. */
const WORDS = (
  [
    ["scenery", "back ?ground|backdrop|back|bg|parallax|shadow|shading|decor|decoration|deco|scenery|texture|detail"],
    ["checkpoint", "check ?point|save ?point|respawn"],
    // What works a thing, bounds it or is drawn near it is not that thing.
    [undefined, "(spike|trap|door|gate|lift|elevator|platform)s? (sensor|trigger|switch|button|lever|path|stop)"],
    [undefined, `(${ENEMIES})s? (${COLLISIONS}|wall|block|blocker|bound|boundary|limit|path|patrol|sensor|trigger)`],
    [undefined, "(above|below|behind|over|under|front of) (the )?(player|hero)|fore ground"],
    ["spike", "spike|thorn"],
    ["hazard", HAZARDS],
    ["enemy", ENEMIES],
    ["ledge", "one ?way|jump ?(through|thru)|pass ?(through|thru)|drop ?(through|thru)|semi ?solid|ledge"],
    ["lift", "lift|elevator|(moving|mov?e?able) ?platform"],
    ["spring", "spring|springboard|trampoline|bouncer|(jump|bounce) ?pad"],
    ["goal", "goal|exit|finish|end|win|next ?level"],
    ["key", "key"],
    ["door", "door|gate|lock"],
    ["coin", "coin|diamond|gem|treasure|fruit|collect[ai]ble|pickup"],
    ["ladder", "ladder|web|rope|vine|climbable"],
    ["water", "water|liquid|pool|lake"],
    [undefined, "npc|item"],
    ["scenery", "camera|music|sound|sky|sign|text|label"],
    ["ground", COLLISIONS],
    ["start", "start|spawn|spawnpoint|player|playerstart|hero|entrance"],
    ["goal", "flag|flagpole"],
    ["ground", "ground|terrain|platform|wall|floor|block|brick|rock|stone|dirt|obstacle"],
  ] as const
).map(([role, words]) => [role, new RegExp(`\\b(${words})s?\\b`)] as const);

/** In lower case, with one space between two. */
export const wordsOf = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/\P{L}+/gu, " ")
    .toLowerCase();

export interface Said {
  readonly role: Role;
  /** The name or the property that says it. */
  readonly by: string;
}

export function saidByNames(names: readonly (string | undefined)[]): Said | undefined {
  for (const name of names) {
    const match = name && WORDS.find(([, pattern]) => pattern.test(wordsOf(name)));
    if (match) return match[0] && { role: match[0], by: name };
  }
  return undefined;
}

/** The first that is true counts, so a hazard or a ledge stays one though it also collides. */
const PROPERTIES = (
  [
    ["spike", "spikes?"],
    ["hazard", "hazard(ous)?|deadly|lethal|kills?|danger(ous)?|harmful|hurts?|lava"],
    ["ledge", "oneway(platform)?|jump(through|thru)|semisolid"],
    ["ladder", "ladder|climb(able)?"],
    ["water", "water|liquid"],
    ["goal", "goal|exit|finish"],
    ["checkpoint", "checkpoint"],
    ["spring", "spring"],
    ["coin", "coin|collect[ai]ble"],
    ["ground", "collides?|collisions?|collid[ae]ble|collider|solid|block(ed|ing)?|impassable|wall|ground"],
  ] as const
).map(([role, words]) => [role, new RegExp(`^(is)?(${words})$`)] as const);

const isSpelt = (value: unknown, truth: boolean): boolean =>
  value === truth || (typeof value === "string" && value.trim().toLowerCase() === String(truth));

export const namesThatAre = (truth: boolean, properties: Fields): string[] =>
  Object.keys(properties).filter((name) => isSpelt(properties[name], truth));

/** Of a property that says what a thing is, also a number or a word can only mean yes or no. */
const ANSWERS = { true: /^\s*(true|yes|1)\s*$/i, false: /^\s*(false|no|0)\s*$/i };

/** What the properties that are true say, or with `truth` false those that deny something. */
export function saidByProperties(properties: Fields, truth = true): Said[] {
  const says = (value: unknown): boolean =>
    value === truth ||
    ((typeof value === "string" || typeof value === "number") && ANSWERS[`${truth}`].test(`${value}`));
  return saidBy(Object.keys(properties).filter((name) => says(properties[name])));
}

/** Some engines ask only whether a property is there, and to others one with no value is false. */
export const saidByBlanks = (properties: Fields): Said[] =>
  saidBy(Object.keys(properties).filter((name) => properties[name] === ""));

function saidBy(names: readonly string[]): Said[] {
  return PROPERTIES.flatMap(([role, pattern]) =>
    names.filter((name) => pattern.test(name.toLowerCase().replace(/[\s_-]/g, ""))).map((by) => ({ role, by })),
  );
}
