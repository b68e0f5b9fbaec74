import Konva from "konva";
import { paint } from "../../browser/paint";
import { blue, boundsOverlap, green, red, rgba } from "../../engine/base";
import { type DrawList, drawThing } from "../../engine/draw";
import { thingsOf } from "../../engine/edit";
import { gameOf } from "../../engine/games";
import { boundsOfThing, type Thing } from "../../engine/level";
import { visibleArea } from "../view";
import { paintWays } from "./cave-marks";
import { type Frame, selectedThings } from "./frame";
import { paintGrid, paintRulers } from "./grid";
import { paintAbsent, paintFinish, paintLinks } from "./kit-marks";
import { marksOf } from "./marks";
import { paintHitboxes, paintPlay } from "./overlays";
import { paintRoute } from "./route";
import { paintTimeRuler } from "./time-ruler";

// Each frame is drawn once, by `draw`.
Konva.autoDrawEnabled = false;

/**
 * Two layers: the level, which is drawn again only when it or the view changes, and what follows the pointer.
 * A whole draw list is one node, and picking is the engine's, so no cost grows with what is out of view.
 */
export class StagePainter {
  private readonly stage: Konva.Stage;
  private readonly scene = new Konva.Layer({ listening: false });
  private readonly overlay = new Konva.Layer({ listening: false });
  private sceneInputs: readonly unknown[] = [];

  constructor(private readonly container: HTMLDivElement) {
    this.stage = new Konva.Stage({ container, listening: false }).add(this.scene, this.overlay);
  }

  draw(frame: Frame): void {
    const { shown, view, theme, preview, options } = frame;
    if (this.stage.width() !== view.width || this.stage.height() !== view.height) this.stage.size(view);
    const inputs = [shown, view, theme, preview.moving?.targets, preview.fades, options.showsHitboxes, frame.tick];
    if (inputs.some((input, index) => input !== this.sceneInputs[index])) this.drawScene(frame);
    this.sceneInputs = inputs;
    this.drawOverlay(frame);
    this.container.dataset.view = JSON.stringify(view);
  }

  private drawScene(frame: Frame): void {
    const { level, shown, view, theme, preview, options } = frame;
    const lifted = new Set(thingsOf(level, preview.moving?.targets ?? []));
    const faded: Thing[] = [];
    const hides = (thing: Thing): boolean =>
      (lifted.has(thing) || thing.kind.when !== undefined || preview.fades?.(thing) === true) && faded.push(thing) > 0;
    const [area, { tick }] = [visibleArea(view), frame];
    const list = gameOf(shown).draw(shown, area, { tick, guards: [], hides, dress: seeThrough });
    if (!hides(level.player)) list.push(...drawVisible([level.player], frame));
    this.scene
      .destroyChildren()
      .add(
        new Konva.Shape({ sceneFunc: (context) => paintGrid(context, view, theme) }),
        nodeOf(drawVisible(faded, frame), frame, 0.25),
        new Konva.Shape({ sceneFunc: (context) => paintAbsent(context, frame) }),
        nodeOf(list, frame),
        new Konva.Shape({ visible: options.showsHitboxes, sceneFunc: (context) => paintHitboxes(context, frame) }),
      );
    this.scene.draw();
    this.container.dataset.drawn = String(list.length);
  }

  private drawOverlay(frame: Frame): void {
    const { view, theme, preview } = frame;
    this.overlay.destroyChildren().add(
      // First, as it cuts the level out of all that is under it.
      new Konva.Shape({ sceneFunc: (context) => paintRoute(context, frame, this.scene.getNativeCanvasElement()) }),
      nodeOf(drawVisible(preview.moving ? selectedThings(frame) : [], frame), frame),
      nodeOf(drawVisible(preview.ghosts ?? [], frame), frame, 0.6),
      new Konva.Shape({ sceneFunc: (context) => paintWays(context, frame) }),
      new Konva.Shape({ sceneFunc: (context) => paintFinish(context, frame) }),
      new Konva.Shape({ sceneFunc: (context) => paintLinks(context, frame) }),
      new Konva.Shape({ sceneFunc: (context) => paintPlay(context, frame) }),
      ...marksOf(frame),
      new Konva.Shape({ sceneFunc: (context) => paintRulers(context, view, theme) }),
      new Konva.Shape({ sceneFunc: (context) => paintTimeRuler(context, frame) }),
    );
    this.overlay.draw();
  }
}

/** So that what swims or lies in a liquid stands out. */
function seeThrough(thing: Thing): DrawList | undefined {
  const { liquid, color } = thing.kind;
  return liquid
    ? drawThing({ ...thing, kind: { ...thing.kind, color: rgba(red(color), green(color), blue(color), 90) } })
    : undefined;
}

function drawVisible(things: readonly Thing[], { view }: Frame): DrawList {
  const area = visibleArea(view);
  return things.filter((thing) => boundsOverlap(area, boundsOfThing(thing))).flatMap((thing) => drawThing(thing));
}

export function nodeOf(list: DrawList, { view, theme }: Pick<Frame, "view" | "theme">, opacity = 1): Konva.Shape {
  return new Konva.Shape({ opacity, sceneFunc: (context) => paint(context._context, list, view, theme) });
}
