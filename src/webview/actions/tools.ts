import type { TOOL_ACTIONS } from "../../engine/actions/tools";
import { boxAround } from "../../engine/edit/boxes";
import { thingsOf } from "../../engine/edit/selection";
import { addLayer, deleteLayer, renameLayer, reorderLayer } from "../../engine/edit/tiles/layer-edits";
import type { Editor } from "../editor";
import { GroundTool } from "../tools/ground";
import { PaintTool, type PaintMode } from "../tools/paint";
import { RegionTool } from "../tools/region";
import { SelectTool } from "../tools/select";
import type { Handler, Handlers } from "./handler";

function paintTool(mode: PaintMode): Handler {
  return {
    run: (editor) => editor.useTool(new PaintTool(editor, mode)),
    isOn: ({ tool }) => tool instanceof PaintTool && tool.mode === mode,
  };
}

function stepThroughLayers(by: number): Handler {
  return { run: ({ layers }) => layers.choose(layers.all[layers.all.indexOf(layers.current) + by] ?? layers.current) };
}

/** The index of the current layer, if that is a tile layer that may be edited. */
function openTileLayer({ layers, mirror }: Editor): number | undefined {
  const { current } = layers;
  return mirror.draft && typeof current === "number" && !layers.obstacleOn(current) ? current : undefined;
}

/** It is enabled if there is a tile layer `reach` places in front of the current one too. */
function onTileLayer(act: (editor: Editor, index: number) => void, reach = 0): Handler {
  return {
    run(editor) {
      const index = openTileLayer(editor);
      if (index !== undefined) act(editor, index);
    },
    isEnabled: (editor) => editor.level?.layers[(openTileLayer(editor) ?? NaN) + reach] !== undefined,
  };
}

function reorder(by: number): Handler {
  return onTileLayer((editor, index) => editor.perform((draft) => reorderLayer(draft, index, index + by)), by);
}

async function askForName(editor: Editor, index: number): Promise<void> {
  const name = await editor.ask({ title: "Name of the layer", value: editor.layers.nameOf(index) });
  // The layers may have changed while the question was open.
  const now = openTileLayer(editor);
  if (name !== undefined && now !== undefined) editor.perform((draft) => renameLayer(draft, now, name));
}

export const TOOL_HANDLERS: Handlers<typeof TOOL_ACTIONS> = {
  select: { run: (editor) => editor.useTool(), isOn: ({ tool }) => tool instanceof SelectTool && !tool.takesOnlyTiles },
  selectTiles: {
    run: (editor) => editor.useTool(new SelectTool(editor, true)),
    isOn: ({ tool }) => tool instanceof SelectTool && tool.takesOnlyTiles,
    isEnabled: ({ level }) => Boolean(level?.layers.length),
  },
  brush: paintTool("brush"),
  eraser: paintTool("eraser"),
  rectangle: paintTool("rectangle"),
  line: paintTool("line"),
  fill: paintTool("fill"),
  pick: paintTool("pick"),
  ground: { run: ({ layers }) => layers.choose("ground"), isOn: ({ tool }) => tool instanceof GroundTool },
  regenerate: {
    run(editor) {
      const things = editor.level ? thingsOf(editor.level, editor.selection) : [];
      if (things.length > 1) editor.send({ type: "regenerate", area: boxAround(things) });
      else editor.useTool(new RegionTool(editor));
    },
    isOn: ({ tool }) => tool instanceof RegionTool,
    isEnabled: ({ mirror }) => mirror.draft !== undefined,
  },
  searchPrefabs: {
    run() {
      const field = document.querySelector<HTMLInputElement>(".palette-search input");
      field?.focus();
      field?.select();
    },
  },
  layerAbove: stepThroughLayers(-1),
  layerBelow: stepThroughLayers(1),
  addLayer: {
    run(editor) {
      const { current } = editor.layers;
      const index = typeof current === "number" ? current + 1 : (editor.level?.layers.length ?? 0);
      editor.perform((draft) => addLayer(draft, index));
      editor.layers.choose(index);
    },
    isEnabled: ({ mirror }) => mirror.draft !== undefined,
  },
  renameLayer: onTileLayer((editor, index) => void askForName(editor, index)),
  raiseLayer: reorder(1),
  lowerLayer: reorder(-1),
  hideLayer: { run: ({ layers }) => layers.toggle("hidden", layers.current) },
  lockLayer: { run: ({ layers }) => layers.toggle("locked", layers.current) },
  deleteLayer: onTileLayer((editor, index) => editor.perform((draft) => deleteLayer(draft, index))),
};
