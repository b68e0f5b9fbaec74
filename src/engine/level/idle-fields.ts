// The fields and effects that a level asks for, and that its game doesn't play.
import type { Kind, Layer, Level } from "./level";
import type { Path } from "./locate";
import { isFields, type Fields } from "./parse";
import { merge } from "./prefabs";
import { quote, type Report } from "./problems";
import type { Effect, Mode, Prefab } from "./schema";

interface Idle {
  /** The first does nothing, perhaps because of the second. */
  readonly fields: readonly [keyof Prefab, ...(keyof Prefab)[]];
  /** Where in the field it is, if the rest of that works. */
  readonly within?: Path;
  /** The end of a sentence about it. */
  readonly why: string;
  /** Whether nobody would miss it who hasn't written it. */
  readonly isMinor?: boolean;
}

/** A flag that is off, or a list that is empty, asks for nothing. */
const asks = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function idleInRunner(fields: Prefab): Idle[] {
  const cost = fields.solid ? ', except that it takes "solid" away' : "";
  return (["motion", "path", "emitter", "liquid", "climbable", "hookable"] as const)
    .filter((field) => asks(fields[field]))
    .map((field) => ({
      fields: [field],
      why: `does nothing in a runner${field === "motion" ? cost : ""}: it works only in a cave`,
      isMinor: field === "hookable",
    }));
}

const RUNNERS_EFFECTS: readonly Effect["type"][] = ["gravity", "speed", "scale"];

function idleInCave(fields: Prefab, { collider }: Kind): Idle[] {
  const { motion, solid, hookable, path, trigger } = fields;
  const idle: Idle[] = [];
  for (const field of ["solid", "climbable", "liquid"] as const) {
    if (!fields[field]) continue;
    if (motion)
      idle.push({ fields: [field, "motion"], why: 'does nothing on what has a "motion": remove one of them' });
    else if (solid && field !== "solid" && collider.type === "box") {
      idle.push({ fields: [field, "solid"], why: "does nothing on a solid, which the player can't get into" });
    }
  }
  if (asks(path) && motion?.type !== "fly") {
    idle.push({ fields: ["path", "motion"], why: 'does nothing without "motion": { "type": "fly" }' });
  }
  if (hookable && !solid && !motion) {
    const why = 'does nothing here: the hook holds only on a solid, or on what has a "motion"';
    idle.push({ fields: ["hookable", "solid", "motion"], why });
  }
  for (const [index, { type }] of (trigger?.do ?? []).entries()) {
    if (!RUNNERS_EFFECTS.includes(type)) continue;
    const why = `has a ${quote(type)} effect, which does nothing in a cave: it works only in a runner`;
    idle.push({ fields: ["trigger"], within: ["do", index], why });
  }
  return idle;
}

const IDLE_IN: Record<Mode, (fields: Prefab, kind: Kind) => Idle[]> = { runner: idleInRunner, explorer: idleInCave };

/** A longer chain of prefabs is warned about this far up. */
const LONGEST_CLIMB = 64;

/** For a level whose prefabs, layers and objects have no error, so that `data` fits the schema. */
export function checkIdleFields(level: Level, data: Fields, report: Report): void {
  const written = data as { prefabs?: Record<string, Prefab>; layers?: { legend?: Fields }[]; objects?: Prefab[] };
  const [known, warned, used] = [new Map<Kind, Idle[]>(), new Set<string>(), new Set<Prefab["prefab"]>()];

  const idleOf = (kind: Kind, own: Prefab): Idle[] => {
    let idle = known.get(kind);
    if (idle) return idle;
    used.add(own.prefab);
    const inherited = typeof own.prefab === "string" ? level.prefabs.get(own.prefab)?.fields : undefined;
    known.set(kind, (idle = IDLE_IN[level.mode](merge(inherited ?? {}, own), kind)));
    return idle;
  };

  /** At the nearest place in this file that gives one of the fields, or else where it names the prefab that does. */
  const warn = ({ fields, within = [], why, isMinor }: Idle, start: Prefab, startPath: Path): void => {
    let [own, path] = [start, startPath];
    const given = (): keyof Prefab | undefined => fields.find((field) => own[field] !== undefined);
    for (let climbed = 0; !given() && climbed < LONGEST_CLIMB; climbed++) {
      const name = own.prefab ?? "";
      const isOwn = level.prefabs.get(name)?.origin === "own" && !(path[0] === "prefabs" && path[1] === name);
      if (!isOwn) break;
      [own, path] = [written.prefabs?.[name] ?? {}, ["prefabs", name]];
    }
    const [field] = fields;
    const isWritten = given() === field;
    const at = isWritten ? [...path, field, ...within] : [...path, given() ?? "prefab"];
    const key = JSON.stringify(at);
    if ((isMinor && !isWritten) || warned.has(key)) return;
    warned.add(key);
    const subject = isWritten ? `this ${quote(field)}` : `the ${quote(field)} of ${quote(own.prefab)}`;
    const part = isWritten && within.length === 0 ? "key" : undefined;
    // An inherited field can be taken away, but not one effect of it.
    report.add("no-effect", at, `${subject} ${why}`, {
      part,
      suggestion: isWritten || within.length > 0 ? undefined : field,
    });
  };

  for (const { index, kind } of level.objects) {
    const own = written.objects?.[index] ?? {};
    const idle = idleOf(kind, own);
    if (idle.length > 0 && report.wants("warning")) for (const each of idle) warn(each, own, ["objects", index]);
  }
  for (const layer of level.layers) {
    const legend = written.layers?.[layer.index]?.legend ?? {};
    for (const [character, { kind }] of layer.tiles) {
      const entry = legend[character];
      const own: Prefab = isFields(entry) ? entry : { prefab: kind.prefab };
      const idle = idleOf(kind, own);
      if (idle.length === 0 || (entry === undefined && !holds(layer, character))) continue;
      for (const each of idle) warn(each, own, ["layers", layer.index, "legend", character]);
    }
  }
  // A prefab that is used is judged by what is made of it, as its heirs may add what it lacks.
  const declared = Object.entries(written.prefabs ?? {});
  for (const [name, own] of declared) if (own.prefab !== name) used.add(own.prefab);
  for (const [name, own] of declared) {
    const prefab = used.has(name) ? undefined : level.prefabs.get(name);
    if (prefab) for (const each of IDLE_IN[level.mode](prefab.fields, prefab.kind)) warn(each, own, ["prefabs", name]);
  }
}

function holds({ tiles, rows }: Layer, character: string): boolean {
  return rows.some((row) => row.includes(tiles.get(character)));
}
