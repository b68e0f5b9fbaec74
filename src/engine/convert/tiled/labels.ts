// What Tiled's names, classes and custom properties say.
import { type Fields, isFields } from "../../json/values";
import type { Labels } from "../maps/plan";

/** Maps from before Tiled had references, and members of a class in JSON, name a line under such a key. */
const ROUTE = /path|route|track|waypoint|patrol/i;

/** They are a list, and before Tiled 1.2 were a table. */
export function propertiesIn(written: unknown): Fields {
  if (!Array.isArray(written)) return isFields(written) ? written : {};
  return Object.fromEntries(written.filter(isFields).map((property) => [String(property.name), valueOf(property)]));
}

function valueOf({ type, value, members }: Fields): unknown {
  if (type === "list") return Array.isArray(value) ? value.filter(isFields).map(valueOf) : [];
  return members ? propertiesIn(members) : (value ?? {});
}

/** The ids or names of the objects that its properties refer to. */
export function linksIn(written: unknown, isRoute = false): (string | number)[] {
  const list = Array.isArray(written)
    ? written.filter(isFields)
    : Object.entries(propertiesIn(written)).map(([name, value]): Fields => ({ name, value }));
  return list.flatMap(({ name, type, value, members }) => {
    const isMeant = isRoute || ROUTE.test(String(name));
    if (members !== undefined || isFields(value) || type === "list") return linksIn(members ?? value, isMeant);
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

/** The tint of a layer within that of its groups. */
export function multiplied(inner: string | undefined, outer: string | undefined): string | undefined {
  if (!inner || !outer) return inner ?? outer;
  const channelOf = (color: string, at: number): number => parseInt(color.slice(at, at + 2) || "ff", 16);
  const channels = [1, 3, 5, 7].map((at) => Math.round((channelOf(inner, at) * channelOf(outer, at)) / 255));
  return `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`.replace(/ff$/, "");
}

/** Tiled writes the alpha first. */
export function cssOf(color: string | undefined): string | undefined {
  const [, alpha = "", rest] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(color ?? "") ?? [];
  return rest && `#${rest}${alpha.replace(/^ff$/i, "")}`;
}
