import type { SELECTION_ACTIONS } from "../../engine/actions";
import { boundsOverlap, type Point } from "../../engine/base";
import {
  besideShift,
  boxAround,
  type ColumnChange,
  type Draft,
  duplicate,
  type Edit,
  everything,
  flip,
  MOST_CELLS,
  move,
  nudgeShift,
  objectsOf,
  offeredPrefabs,
  type Order,
  prefabsInUse,
  prefabsOf,
  remove,
  reorder,
  replacePrefab,
  rotate,
  type Selection,
  strideOf,
  thingsOf,
  tilesIn,
} from "../../engine/edit";
import { beatsOf } from "../../engine/games";
import { EVERYWHERE } from "../../engine/level";
import type { Editor } from "../editor";
import type { Brush } from "../state/brush";
import { ColumnsTool } from "../tools/columns";
import { SelectTool, TOO_MANY_TILES } from "../tools/select";
import { StampTool } from "../tools/stamp";
import { centredOn, scrolled, visibleArea } from "../view";
import { type Handler, type Handlers, isWritable } from "./handler";

const LONG_NUDGE = 10;

const SCROLL_PIXELS = 64;
const TILT = 15;

type SelectionEdit = (draft: Draft, selection: Selection, step: number) => Edit | undefined;

const hasEntries = ({ selection }: Editor): boolean => selection.some(({ type }) => type !== "start");

function editing(gesture: SelectionEdit): Handler {
  return { run: (editor) => editor.perform((draft) => gesture(draft, editor.selection, editor.grid.step)) };
}

/** With nothing selected, the arrows move the view. */
function nudge([x, y]: Point): Handler {
  return {
    run(editor) {
      const { selection, grid, view, options } = editor;
      if (selection.length === 0) {
        editor.view = scrolled(view, [x * SCROLL_PIXELS, -y * SCROLL_PIXELS]);
        return;
      }
      editor.perform((draft) => {
        const stride = strideOf(draft.level, selection);
        if (stride) return move(draft, selection, [x * stride[0], y * stride[1]]);
        const beats = options.snapsToBeats ? beatsOf(draft.level) : undefined;
        return move(
          draft,
          selection,
          nudgeShift(draft.level, selection, [x, (y * grid.rise) / grid.step], grid.step, beats),
        );
      });
    },
  };
}

/** A brush or a stamp that is in hand comes before the selection. */
function reshaping(gesture: SelectionEdit, onBrush: (brush: Brush) => void): Handler {
  return {
    run(editor) {
      const { brush, tools, grid } = editor;
      if (tools.holdsBrush) onBrush(brush);
      else if (tools.chosen instanceof StampTool)
        tools.chosen.reshape((clip, contents) => gesture(clip, contents, grid.step));
      else editing(gesture).run(editor);
    },
    isEnabled: (editor) => editor.tools.holdsBrush || editor.tools.heldStamp !== undefined || hasEntries(editor),
  };
}

function flipping(axis: "x" | "y"): Handler {
  return reshaping(
    (draft, selection, step) => flip(draft, selection, axis, step),
    (brush) => brush.flip(axis),
  );
}

function turning(degrees: number): Handler {
  return reshaping(
    (draft, selection, step) => rotate(draft, selection, degrees, step),
    (brush) => brush.turn(degrees),
  );
}

function ordering(order: Order): Handler {
  return editing((draft, selection) => reorder(draft, selection, order));
}

function columns(change: ColumnChange): Handler {
  return {
    run: (editor) => editor.tools.use(new ColumnsTool(editor, change)),
    isOn: ({ tools }) => tools.chosen instanceof ColumnsTool,
  };
}

function selectedPrefabs({ level, selection }: Editor): string[] {
  return level ? prefabsOf(thingsOf(level, selection)) : [];
}

function isDoneWithTool({ tools: { chosen }, selection }: Editor): boolean {
  return !(chosen instanceof SelectTool) || (chosen.takesOnlyTiles && selection.length === 0);
}

function selectAll(editor: Editor): void {
  const tool = editor.tools.chosen;
  const level = tool instanceof SelectTool ? tool.pickable : editor.layers.pickable;
  if (!level) return;
  const tiles = tilesIn(level, EVERYWHERE, undefined, MOST_CELLS);
  if (!tiles) editor.tell(TOO_MANY_TILES);
  editor.selection = [
    ...(tiles ?? []),
    ...(tool instanceof SelectTool && tool.takesOnlyTiles ? [] : everything(level)),
  ];
}

/** The view follows a copy that lands out of sight. */
function duplicateBeside(editor: Editor): void {
  const { selection, grid, view } = editor;
  editor.perform((draft) => duplicate(draft, selection, besideShift(draft.level, selection, grid.step)));
  if (!editor.level || editor.selection === selection) return;
  const copies = boxAround(thingsOf(editor.level, editor.selection));
  if (!boundsOverlap(visibleArea(view), copies)) editor.view = centredOn(view, copies);
}

async function choosePrefab(editor: Editor, title: string, choices: readonly string[]): Promise<string | undefined> {
  if (choices.length > 0) return editor.ask({ title, choices });
  editor.tell("Nothing that can be edited here is made from a prefab.");
  return undefined;
}

async function selectSame(editor: Editor): Promise<void> {
  const names = selectedPrefabs(editor);
  if (names.length === 0) {
    const chosen = await choosePrefab(
      editor,
      "Select all of",
      editor.layers.pickable ? prefabsInUse(editor.layers.pickable) : [],
    );
    if (chosen === undefined) return;
    names.push(chosen);
  }
  editor.tools.use();
  const { pickable } = editor.layers;
  if (!pickable) return;
  const tiles = tilesIn(pickable, EVERYWHERE, ({ kind }) => names.includes(kind.prefab ?? ""), MOST_CELLS);
  if (!tiles) editor.tell(TOO_MANY_TILES);
  editor.selection = [...(tiles ?? []), ...objectsOf(pickable, names)];
}

async function replaceSame(editor: Editor): Promise<void> {
  const { pickable } = editor.layers;
  if (!pickable) return;
  const names = selectedPrefabs(editor);
  const from = names.length === 1 ? names[0] : await choosePrefab(editor, "Replace all of", prefabsInUse(pickable));
  if (from === undefined) return;
  const choices = offeredPrefabs(pickable).flatMap(([name]) => (name === from ? [] : [name]));
  const to = await editor.ask({ title: `Replace every ${from} with`, choices });
  if (to === undefined) return;
  editor.perform(({ data, level }) => replacePrefab({ data, level: editor.layers.pickable ?? level }, from, to));
}

async function placeStamp(editor: Editor): Promise<void> {
  const stamp = await editor.clips.chooseStamp("Place a stamp");
  if (stamp) editor.tools.takeStamp(stamp);
}

async function deleteStamp({ clips, tools }: Editor): Promise<void> {
  const stamp = tools.heldStamp ?? (await clips.chooseStamp("Delete a stamp"));
  if (stamp) await clips.deleteStamp(stamp);
}

export const SELECTION_HANDLERS: Handlers<typeof SELECTION_ACTIONS> = {
  deselect: { run: (editor) => (isDoneWithTool(editor) ? editor.tools.use() : (editor.selection = [])) },
  selectAll: { run: selectAll },
  selectSame: { run: (editor) => void selectSame(editor) },
  replaceSame: { run: (editor) => void replaceSame(editor), isEnabled: isWritable },
  cut: {
    run(editor) {
      editor.clips.copy();
      editing(remove).run(editor);
    },
  },
  copy: { run: ({ clips }) => clips.copy() },
  paste: { run: ({ clips }) => clips.paste() },
  duplicate: { run: duplicateBeside },
  flipX: flipping("x"),
  flipY: flipping("y"),
  turnRight: turning(-90),
  turnLeft: turning(90),
  tiltRight: turning(-TILT),
  tiltLeft: turning(TILT),
  toFront: ordering("front"),
  forward: ordering("forward"),
  backward: ordering("backward"),
  toBack: ordering("back"),
  keepStamp: { run: ({ clips }) => void clips.keepStamp(), isEnabled: hasEntries },
  placeStamp: { run: (editor) => void placeStamp(editor) },
  deleteStamp: { run: (editor) => void deleteStamp(editor) },
  insertColumns: columns("insert"),
  deleteColumns: columns("delete"),
  remove: editing(remove),
  left: nudge([-1, 0]),
  right: nudge([1, 0]),
  up: nudge([0, 1]),
  down: nudge([0, -1]),
  farLeft: nudge([-LONG_NUDGE, 0]),
  farRight: nudge([LONG_NUDGE, 0]),
  farUp: nudge([0, LONG_NUDGE]),
  farDown: nudge([0, -LONG_NUDGE]),
};
