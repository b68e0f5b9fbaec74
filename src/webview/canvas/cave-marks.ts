// What the editor draws over a cave or a platformer: the ways of creatures and lifts, and where the player can get to.
import type Konva from "konva";
import { boundsOverlap, cornersOf, type Point, shift } from "../../engine/base";
import { thingsOf, waypointsOf } from "../../engine/edit";
import { boundsOfThing, entriesIn, forEachCell, isFixed, isWall, type Thing } from "../../engine/level";
import { Creatures } from "../../engine/physics";
import type { ProofReport } from "../../engine/solve";
import { toClippedBox, toPixel, visibleArea } from "../view";
import { type Frame, hasArt } from "./frame";
import { setFont, stroke, tracePath } from "./strokes";
import { crowdedLayers } from "./tile-raster";

const middleAt = ({ kind: { size } }: Thing, [x, y]: Point): Point => [x + size[0] / 2, y + size[1] / 2];

export function paintWays(context: Konva.Context, frame: Frame): void {
  const { shown, view, theme, preview } = frame;
  if (!shown.hasCreatures) return;
  const trace = (thing: Thing, loop: readonly Point[], color: string): void => {
    const points = [[thing.x, thing.y] as const, ...loop, ...loop.slice(0, loop.length > 2 ? 1 : 0)];
    tracePath(
      context,
      points.map((point) => middleAt(thing, point)),
      frame,
    );
    // A lift is shown at each of its stops, and a walker where it turns.
    for (const [x, y] of thing.kind.solid || thing.kind.motion?.type === "walk" ? loop : []) {
      const box = toClippedBox(view, boundsOfThing({ kind: thing.kind, x, y }), 4);
      context.rect(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
    }
    stroke(context, color);
  };
  const { moving } = preview;
  const carried = new Set(thingsOf(shown, moving?.targets ?? []));
  const { flier } = preview;
  context.save();
  context.setLineDash([2, 4]);
  for (const { thing, flight, range } of Creatures.of(shown).all) {
    const isHandled = thing.x === flier?.x && thing.y === flier.y;
    const isCarried = carried.has(thing);
    // A path goes along with a drag. Where all else turns is known only once it is put down.
    if (!flight || isHandled || (isCarried && thing.kind.motion?.type !== "fly")) continue;
    const [across, up] = (isCarried && moving?.by) || [0, 0];
    if (!boundsOverlap(shift(range, across, up), visibleArea(view))) continue;
    const loop = flight.loop.map(([x, y]): Point => [x + across, y + up]);
    trace({ ...thing, x: thing.x + across, y: thing.y + up }, loop, theme.inkOf(thing.kind.color).text);
  }
  context.setLineDash([]);
  if (flier) {
    trace(flier, flier.kind.path, theme.accent);
    paintHandles(context, flier, frame);
  }
  context.restore();
}

function paintHandles(context: Konva.Context, flier: Thing, { view, theme }: Frame): void {
  setFont(context, `9px ${theme.font}`);
  for (const { index, isNew, at } of waypointsOf(flier).reverse()) {
    const [x, y] = toPixel(view, middleAt(flier, at));
    context.beginPath();
    context.arc(x, y, isNew ? 5 : 7, 0, 2 * Math.PI);
    context.fillStyle = theme.background;
    context.fill();
    stroke(context, theme.accent, isNew ? 1 : 2);
    context.fillStyle = theme.foreground;
    context.fillText(isNew ? "+" : String(index + 1), x, y + 0.5);
  }
}

export function paintReach(context: Konva.Context, frame: Frame): void {
  const { level, view, theme, proof } = frame;
  const { reached } = proof;
  if (reached.length === 0) return;
  const [area, strength] = [visibleArea(view), context.globalAlpha];
  context.beginPath();
  for (const strip of reached.filter((bounds) => boundsOverlap(bounds, area))) {
    const { x, y, width, height } = toClippedBox(view, strip, 2);
    const [left, top] = [Math.round(x), Math.round(y)];
    context.rect(left, top, Math.round(x + width) - left, Math.round(y + height) - top);
  }
  // A tint alone is lost among the colours of art. Of the strips' lines, only those around them all are left.
  if (hasArt(level)) {
    context.globalAlpha = strength * 0.7;
    stroke(context, theme.good, 2);
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = "black";
    context.fill();
    context.globalCompositeOperation = "source-over";
  }
  context.globalAlpha = strength * (theme.isHighContrast ? 0.16 : 0.11);
  context.fillStyle = theme.good;
  context.fill();
  if (hasArt(level)) cutOutWalls(context, frame);
  context.globalAlpha = strength;
}

/** The strips are coarse, and run through rock. Tiles that are too many to list are too small for that to show. */
function cutOutWalls(context: Konva.Context, { shown, layers, view }: Frame): void {
  const [area, crowded] = [visibleArea(view), crowdedLayers(layers, view)];
  const add = ({ kind, x, y }: Thing): void => {
    const { collider } = kind;
    if (!isWall(kind) || !isFixed(kind) || collider.type === "circle") return;
    const corners = collider.type === "box" ? cornersOf(collider.bounds) : collider.points;
    corners.forEach(([u, v], index) => {
      const [across, down] = toPixel(view, [x + u, y + v]);
      context[index === 0 ? "moveTo" : "lineTo"](Math.round(across), Math.round(down));
    });
  };
  context.beginPath();
  for (const layer of layers) if (!layer.parallax && !crowded.includes(layer)) forEachCell(layer, add, area);
  for (const thing of [...entriesIn(shown.ground, area), ...entriesIn(shown.objects, area)]) add(thing);
  context.globalAlpha = 1;
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = "black";
  context.fill();
  context.globalCompositeOperation = "source-over";
}

export function paintTraps(context: Konva.Context, { traps }: ProofReport, { view, theme }: Frame): void {
  const [area, strength] = [visibleArea(view), context.globalAlpha];
  context.fillStyle = context.strokeStyle = theme.warning;
  context.lineWidth = 1;
  for (const { bounds: trap } of traps.filter(({ bounds }) => boundsOverlap(bounds, area))) {
    const { x, y, width, height } = toClippedBox(view, trap, 2);
    context.globalAlpha = strength * 0.16;
    context.fillRect(x, y, width, height);
    context.globalAlpha = strength;
    context.strokeRect(x, y, width, height);
  }
  context.globalAlpha = strength;
}
