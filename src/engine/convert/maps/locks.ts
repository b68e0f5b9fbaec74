// Which key opens which door.
import type { Shape } from "./plan";
import type { Meaning } from "./roles";
import { wordsOf } from "./words";

const TAGS = /^(colou?r|key|lock|door|channel|tag)(_?(id|name|colou?r|type))?$/i;

/** What tells it from others of its sort: "red" for a "RedKey", and for a "Door" whose `color` is red. */
function tagOf({ name = "", classes, properties, tile }: Shape): string {
  const tags = Object.entries({ ...tile?.properties, ...properties }).flatMap(([key, value]) =>
    TAGS.test(key) && (typeof value === "string" || typeof value === "number") ? String(value).toLowerCase() : [],
  );
  const words = [name, ...classes, ...(tile?.classes ?? [])].flatMap((it) => [
    ...wordsOf(it).split(" "),
    ...(it.match(/\d+/g) ?? []),
  ]);
  return [...new Set([...tags, ...words])]
    .filter((word) => !/^(keys?|doors?|gates?|lock(s|ed)?|)$/.test(word))
    .sort()
    .join(" ");
}

/** A flag for each key and door that refer to each other, or have one tag. All others go with each other. */
export function flagsOf(things: readonly (readonly [Shape, Meaning])[]): Map<Shape, string> {
  const ofRole = (wanted: Meaning["role"]): Shape[] =>
    things.flatMap(([shape, { role }]) => (role === wanted ? [shape] : []));
  const [keys, doors, flags] = [ofRole("key"), ofRole("door"), new Map<Shape, string>()];
  const byId = (shapes: Shape[]): Map<unknown, Shape> => new Map(shapes.map((shape) => [shape.id, shape]));
  const [keyWith, doorWith] = [byId(keys), byId(doors)];
  const linked = [
    ...keys.flatMap((key) => key.links.map((id) => [key, doorWith.get(id)])),
    ...doors.flatMap((door) => door.links.map((id) => [keyWith.get(id), door])),
  ];
  const [keyTags, doorTags] = [new Set(keys.map(tagOf)), new Set(doors.map(tagOf))];
  // Tags count only in a map where one pair shows that they are meant to.
  if ([...keyTags].some((tag) => tag !== "" && doorTags.has(tag)))
    for (const shape of [...keys, ...doors]) if (tagOf(shape) !== "") flags.set(shape, tagOf(shape));
  for (const [key, door] of linked) if (key && door) flags.set(key, `key ${key.id}`).set(door, `key ${key.id}`);
  return flags;
}
