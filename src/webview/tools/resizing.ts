// What a drag of a handle looks like.
import type { Draft } from "../../engine/edit/edit";
import type { Box, Handle } from "../../engine/edit/objects/resize";
import type { Target } from "../../engine/edit/selection";
import { Report } from "../../engine/level/problems";
import { valueAt } from "../../engine/json/values";
import { makeKind } from "../../engine/level/kind";
import type { Thing } from "../../engine/level/level";
import { objectSchema } from "../../engine/level/schema/schema";
import { merge } from "../../engine/read/prefabs";
import { accept } from "../../engine/read/validate";

const CURSORS = ["ew-resize", "nesw-resize", "ns-resize", "nwse-resize"];

export function resizeCursor([x, y]: Handle, angle: number): string {
  const eighths = Math.round((Math.atan2(y, x) * 4) / Math.PI + angle / 45);
  return CURSORS.at(eighths % CURSORS.length) ?? "move";
}

export function resizedThing({ data, level }: Draft, target: Target, { kind }: Thing, { at, size }: Box): Thing {
  const written = target.type === "objects" ? valueAt(data, ["objects", target.index]) : {};
  const own = accept(objectSchema, written, [], new Report());
  const fields = merge(level.prefabs.get(kind.prefab ?? "")?.fields ?? {}, { ...own, size: [...size] });
  const picture = kind.look.type === "image" ? kind.look.picture : undefined;
  return { kind: { ...makeKind(fields, () => picture), color: kind.color }, x: at[0], y: at[1] };
}
