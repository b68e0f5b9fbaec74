// The extension's end of the live preview: what the canvases are told of the game, and the game of the editors.
import * as vscode from "vscode";
import { centreOf, type Point } from "../../engine/base";
import type { Size } from "../../engine/draw";
import { subjectAt } from "../../engine/edit";
import { type Guide, routeOf } from "../../engine/games";
import { loadRapier, World } from "../../engine/physics";
import { arcAt, Reporter, type Session } from "../../engine/session";
import type { ProofReport } from "../../engine/solve";
import type { Canvas, Canvases } from "../editor/canvases";
import type { LevelDocument, Levels } from "../levels";
import type { Proofs } from "../proof/proofs";

/** In milliseconds: the player on a canvas moves 30 times a second. */
const REPORT_INTERVAL = 33;

/** VS Code's panel as it first opens. */
export const USUAL_SIZE: Size = { columns: 125, rows: 13 };

/** A guide remembers what it has been asked, so each report has one. */
const guides = new WeakMap<ProofReport, Guide>();

export async function answerArc(
  canvas: Canvas,
  point: Point,
  levels: Levels,
  proofs: Proofs,
  size: Size,
): Promise<void> {
  const rapier = await loadRapier();
  const { level } = levels.read(canvas.document).reading;
  const world = level && new World(level, rapier);
  const report = proofs.of(canvas.document);
  if (world && report && report.verdict !== "unchecked" && !guides.has(report))
    guides.set(report, { world, route: routeOf(report.inputs) });
  canvas.post({ type: "arc", arc: world && arcAt(world, point, size, report && guides.get(report)) });
}

export function connect(session: Session, canvases: Canvases, levels: Levels): vscode.Disposable {
  const isPlayed = ({ uri }: LevelDocument): boolean => session.current?.id === uri.toString();
  const reporters = new Map<Canvas, Reporter>();
  const report = (): void => {
    for (const canvas of reporters.keys()) {
      if (isPlayed(canvas.document) && canvases.all.includes(canvas)) continue;
      reporters.delete(canvas);
      canvas.post({ type: "run" });
    }
    const { current } = session;
    for (const canvas of current ? canvases.of(current.id) : []) {
      const reporter = reporters.get(canvas) ?? new Reporter();
      reporters.set(canvas, reporter);
      const run = current && reporter.news(current.play, session.display.size);
      if (run) canvas.post({ type: "run", run });
    }
  };
  const timer = setInterval(report, REPORT_INTERVAL);
  return vscode.Disposable.from(
    canvases.onDidReceive(({ canvas, message }) => {
      if (message.type === "look" && isPlayed(canvas.document)) session.current?.play.lookAt(message.point);
      if (message.type === "ready") reporters.delete(canvas);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [cursor] }) => {
      const { document } = textEditor;
      const level =
        isPlayed(document) && textEditor === vscode.window.activeTextEditor && levels.read(document).reading.level;
      const place =
        level && cursor && subjectAt(levels.jsonOf(document), document.offsetAt(cursor.active), level).place;
      if (place) session.current?.play.lookAt(centreOf(place));
    }),
    {
      dispose() {
        clearInterval(timer);
        report();
      },
    },
  );
}
