import { boundsOverlap } from "../geometry";
import type { Kind, Layer, Level, Thing } from "../level/level";
import type { Prefab } from "../level/schema";
import { boundsOfThing, entriesIn } from "../level/things";
import { kindOfBrush, nameOfBrush } from "./brush";
import type { Cell } from "./cells";
import type { Draft, Edit } from "./edit";
import { nameOfLayer } from "./layer-edits";
import { boundsOfCell, type Surface } from "./surface";
import { latticeOf, placedIn, tileAt } from "./tile-selection";
import { writeTiles } from "./write-tiles";

/** Without a brush, it erases. */
export function paintTiles(draft: Draft, index: number, cells: readonly Cell[], brush?: Prefab): Edit | undefined {
  const changes = cells.map((cell) => ({ cell, tile: brush }));
  const operations = writeTiles(draft, index, changes);
  if (!operations?.length) return undefined;
  const verb = brush ? `Paint ${nameOfBrush(brush)}` : "Erase";
  return { label: `${verb} on ${nameOfLayer(draft.level, index)}`, operations, selection: [] };
}

/** Without a brush, it erases. The ground that is `shown` stops a fill of empty cells. */
export function tileSurface(shown: Level, layer: Layer, brush?: Prefab, sample?: Kind): Surface {
  const { origin, size } = latticeOf(layer);
  const kind = brush && kindOfBrush(shown, brush, size, sample);
  const fresh = kind && {
    kind,
    x: kind.flipX ? size[0] - kind.size[0] : 0,
    y: kind.flipY ? size[1] - kind.size[1] : 0,
  };
  return {
    origin,
    size,
    contentOf(cell) {
      const area = boundsOfCell({ origin, size }, cell);
      return (
        tileAt(layer, cell)?.kind ??
        entriesIn(shown.ground, area).some((strip) => boundsOverlap(area, boundsOfThing(strip)))
      );
    },
    paint(cells) {
      const covered = new Map<string, Kind>();
      for (const cell of cells) {
        const tile = tileAt(layer, cell);
        if (tile) covered.set(placeOf(tile), tile.kind);
      }
      return {
        added: fresh ? cells.map((cell) => placedIn(layer, cell, fresh)) : [],
        removes:
          covered.size > 0 ? (thing) => !("index" in thing) && covered.get(placeOf(thing)) === thing.kind : undefined,
        gesture: (draft) => paintTiles(draft, layer.index, cells, brush),
      };
    },
  };
}

function placeOf({ x, y }: Thing): string {
  return `${x} ${y}`;
}
