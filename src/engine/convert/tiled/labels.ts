// What Tiled's names, classes and custom properties say.
import { type Fields, isFields } from "../../json/values";
import type { Labels } from "../maps/plan";

/** Maps from before Tiled had references, and members of a class in JSON, name a line under such a key. */
const ROUTE = /path|route|track|waypoint|patrol/i;

/** They are a list, and before Tiled 1.2 were a table. */
export function propertiesIn(written: unknown): Fields {
  if (!Array.isArray(written)) return isFields(written) ? written : {};
  const entries = written
    .filter(isFields)
    .map(({ name, value, members }) => [String(name), members ? propertiesIn(members) : (value ?? {})]);
  return Object.fromEntries(entries) as Fields;
}

/** The ids or names of the objects that its properties refer to. */
export function linksIn(written: unknown, isRoute = false): (string | number)[] {
  const list = Array.isArray(written)
    ? written.filter(isFields)
    : Object.entries(propertiesIn(written)).map(([name, value]): Fields => ({ name, value }));
  return list.flatMap(({ name, type, value, members }) => {
    const isMeant = isRoute || ROUTE.test(String(name));
    if (members ?? isFields(value)) return linksIn(members ?? value, isMeant);
    if (typeof value === "string" && isMeant) return [/^\d+$/.test(value) ? Number(value) : value];
    return typeof value === "number" &&
      (type === "object" || (isMeant && type !== "float" && !/speed|time|delay/i.test(String(name))))
      ? [value]
      : [];
  });
}

interface Described {
  readonly name?: string | undefined;
  readonly class?: string | undefined;
  readonly type?: string | undefined;
}

/** Many maps give the class in a property, as tiles had none before Tiled 1.0. */
export function labelsOf({ name, class: own, type }: Described, properties: Fields): Labels {
  const classes = [own, type, properties.type, properties.class].filter(
    (it): it is string => typeof it === "string" && it !== "",
  );
  return { name, classes, properties };
}

/** Tiled writes the alpha first. */
export function cssOf(color: string | undefined): string | undefined {
  const [, alpha = "", rest] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(color ?? "") ?? [];
  return rest && `#${rest}${alpha.replace(/^ff$/i, "")}`;
}
