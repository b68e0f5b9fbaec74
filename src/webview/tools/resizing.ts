// What a drag of a handle looks like.
import type { Box, Draft, Handle, Target } from "../../engine/edit";
import { valueAt } from "../../engine/json";
import { makeKind, objectSchema, Report, type Thing } from "../../engine/level";
import { accept, merge } from "../../engine/read";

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
  return {
    kind: { ...makeKind(fields, { ...level, pictures: { get: () => picture } }), color: kind.color },
    x: at[0],
    y: at[1],
  };
}
