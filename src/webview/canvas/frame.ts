import type { Point } from "../../engine/base/geometry";
import { thingsOf, type Selection } from "../../engine/edit/selection";
import type { Level, Thing } from "../../engine/level/level";
import type { Live } from "../live";
import type { Options } from "../options";
import type { Theme } from "../theme";
import type { Preview } from "../tools/tool";
import type { Verdict } from "../verdict";
import type { View } from "../view";

/** All that one picture of the canvas is made from. */
export interface Frame {
  readonly level: Level;
  /** Without the layers that are hidden. */
  readonly shown: Level;
  readonly view: View;
  /** The moment that creatures and spinning things are shown at. */
  readonly tick: number;
  /** In pixels. */
  readonly pointer: Point | undefined;
  readonly theme: Theme;
  readonly selection: Selection;
  readonly preview: Preview;
  readonly options: Options;
  readonly live: Pick<Live, "run" | "trails" | "arc">;
  readonly verdict: Pick<Verdict, "current" | "lastRoute">;
}

/** The selected things, at the place where a drag holds them. */
export function selectedThings({ level, selection, preview }: Pick<Frame, "level" | "selection" | "preview">): Thing[] {
  const things = thingsOf(level, selection);
  const by = preview.moving?.by;
  return by ? things.map(({ kind, x, y }) => ({ kind, x: x + by[0], y: y + by[1] })) : things;
}

/** The player, at the place where a drag holds it. */
export function shownPlayer({ level: { player }, preview: { moving } }: Frame): Thing {
  if (!moving?.targets.some(({ type }) => type === "start")) return player;
  return { kind: player.kind, x: player.x + moving.by[0], y: player.y + moving.by[1] };
}
