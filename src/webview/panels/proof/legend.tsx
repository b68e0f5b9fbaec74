import type { VNode } from "preact";
import type { Tightness } from "../../../engine/solve";
import { routeColor } from "../../canvas/route";
import type { Editor } from "../../editor";

interface Entry {
  readonly shape: "line" | "dashes" | "band" | "area";
  readonly color: string;
  readonly name: string;
  readonly meaning: string;
}

const TIGHTNESSES: readonly Tightness[] = ["easy", "fair", "tight", "harsh"];

/** Names what is drawn on the canvas and is no part of the level. */
export function Legend({ editor }: { editor: Editor }): VNode {
  return (
    <ul class="legend" aria-label="Legend">
      {entriesOf(editor).map(({ shape, color, name, meaning }) => (
        <li key={name} title={meaning}>
          <i class={shape} style={{ color }} />
          {name}
        </li>
      ))}
    </ul>
  );
}

function entriesOf({ proof, options, theme, play, isReadOnly }: Editor): Entry[] {
  const report = options.showsRoute && !isReadOnly ? proof.shown : undefined;
  const entries: Entry[] = [];
  const add = (shape: Entry["shape"], color: string, name: string, meaning: string): unknown =>
    entries.push({ shape, color, name, meaning });
  if (report?.reached.length) add("area", theme.good, "reachable", "Where the player can get to (W hides it)");
  if (report?.traps.length) add("area", theme.warning, "no way out", "A pit that no way out of was found");
  if (report?.path.length) {
    const name = report.verdict === "beatable" ? "route" : "best attempt";
    add("line", routeColor(report, theme), name, "The way that the solver found (W hides it)");
  }
  for (const tightness of TIGHTNESSES.filter((one) => report?.bands.some((band) => band.tightness === one))) {
    add("band", theme.tightness[tightness], `${tightness} press`, "Where a press wins. Point at one for its time.");
  }
  if (options.showsArc && !isReadOnly) {
    add("dashes", theme.good, "jump", "A jump from the pointer, which is red if the player dies (J hides it)");
  }
  if (options.showsTrails && play.trails.length > 0) {
    add("line", theme.faded(0.5), "your attempts", "The last six, with a cross where each died (T hides them)");
  }
  return entries;
}
