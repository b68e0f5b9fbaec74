import * as vscode from "vscode";
import { clampSelection, keyOf, type Selection, type Subject, subjectAt, thingsOf } from "../../engine/edit";
import { findSpans, holds, spanOf, type Spans, targetsIn } from "../../engine/language";
import { boundsOfThing, type Level } from "../../engine/level";
import type { Canvas, Canvases } from "../editor/canvases";
import { isText, type LevelDocument, type Levels } from "../levels";
import { rangeIn } from "./ranges";

/** In milliseconds: longer than a held key takes to repeat, so that it or a growing marquee is followed once. */
const PAUSE = 60;

/** Keeps a canvas's selection and the text's cursor together, while both are in sight. */
export function syncSelections(levels: Levels, canvases: Canvases): vscode.Disposable {
  /** Where a canvas has put each cursor, which must not come back to it as the user's move. */
  const placed = new WeakMap<vscode.TextEditor, vscode.Selection>();
  const highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.wordHighlightStrongBackground"),
    outline: "1px solid",
    outlineColor: new vscode.ThemeColor("focusBorder"),
    overviewRulerColor: new vscode.ThemeColor("focusBorder"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  let timer: NodeJS.Timeout | undefined;
  const spansOf = (document: vscode.TextDocument): Spans => findSpans(levels.jsonOf(document));

  function greet(canvas: Canvas): void {
    tellIfShown(canvas);
    canvas.panel.onDidDispose(() => {
      for (const editor of editorsOf(canvas.document)) editor.setDecorations(highlight, []);
    });
  }

  function soon(task: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(task, PAUSE);
  }

  function reveal(document: vscode.TextDocument, selection: Selection): void {
    for (const editor of editorsOf(document)) {
      const all = spansOf(document);
      const spans = selection.flatMap((target) => spanOf(all, target) ?? []);
      const ranges = spans.map((span) => rangeIn(document, span));
      editor.setDecorations(highlight, ranges);
      const latest = ranges.at(-1);
      if (!latest) continue;
      const cursor = new vscode.Selection(latest.start, latest.start);
      placed.set(editor, cursor);
      editor.selection = cursor;
      editor.revealRange(cursor, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  function cursorMoved({
    textEditor: editor,
    selections: [cursor],
    kind,
  }: vscode.TextEditorSelectionChangeEvent): void {
    // A cursor that an edit has pushed along has no kind.
    if (kind === undefined || !cursor || editor !== vscode.window.activeTextEditor) return;
    if (kind === vscode.TextEditorSelectionChangeKind.Command && placed.get(editor)?.isEqual(cursor)) return;
    const { document } = editor;
    const inSight = (): Canvas[] => canvases.of(document.uri).filter(({ panel }) => panel.visible);
    if (inSight().length === 0) return;
    editor.setDecorations(highlight, []);
    soon(() => {
      const level = !document.isClosed && levels.read(document).reading.level;
      if (!level) return;
      const subject = subjectOf(editor, level);
      for (const canvas of inSight()) canvas.post({ type: "cursor", ...subject });
    });
  }

  function subjectOf({ document, selection: cursor, selections }: vscode.TextEditor, level: Level): Subject {
    const spans = spansOf(document);
    const offset = document.offsetAt(cursor.active);
    if (spans.layers && holds(spans.layers, offset)) return subjectAt(levels.jsonOf(document), offset, level);
    const targets = selections.flatMap(({ start, end, isEmpty }) => {
      const met = targetsIn(spans, document.offsetAt(start), document.offsetAt(end));
      if (met.length > 0 || !isEmpty) return met;
      // In the indentation, or after the comma, the cursor still means the one thing on its line.
      const line = document.lineAt(start).range;
      const onLine = targetsIn(spans, document.offsetAt(line.start), document.offsetAt(line.end));
      return onLine.length === 1 ? onLine : [];
    });
    const selection = clampSelection(level, [...new Map(targets.map((target) => [keyOf(target), target])).values()]);
    const [first] = thingsOf(level, selection.slice(0, 1));
    return { selection, place: first && boundsOfThing(first) };
  }

  return vscode.Disposable.from(
    highlight,
    canvases.onDidReceive(({ canvas, message }) => {
      if (message.type === "ready") greet(canvas);
      const { document } = canvas;
      if (message.type === "selected" && isText(document)) soon(() => reveal(document, message.selection));
    }),
    vscode.window.onDidChangeVisibleTextEditors(() => {
      canvases.all.forEach(tellIfShown);
    }),
    vscode.window.onDidChangeTextEditorSelection(cursorMoved),
    {
      dispose: () => {
        clearTimeout(timer);
      },
    },
  );
}

function editorsOf(document: LevelDocument): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
}

function tellIfShown(canvas: Canvas): void {
  canvas.post({ type: "textShown", isShown: editorsOf(canvas.document).length > 0 });
}
