import type { TOOL_ACTIONS } from "../../engine/actions";
import { addLayer, boxAround, deleteLayer, renameLayer, reorderLayer, thingsOf } from "../../engine/edit";
import type { Editor } from "../editor";
import { LinkTool } from "../tools/link";
import { type PaintMode, PaintTool } from "../tools/paint";
import { RegionTool } from "../tools/region";
import { SelectTool } from "../tools/select";
import { type Handler, type Handlers, isWritable } from "./handler";

function selectTool(takesOnlyTiles: boolean): Handler {
  return {
    run: (editor) => editor.tools.use(new SelectTool(editor, editor.layers, takesOnlyTiles)),
    isOn: ({ tools: { chosen } }) => chosen instanceof SelectTool && chosen.takesOnlyTiles === takesOnlyTiles,
  };
}

function paintTool(mode: PaintMode): Handler {
  return {
    run: ({ tools }) => tools.usePaint(mode),
    isOn: ({ tools: { chosen } }) => chosen instanceof PaintTool && chosen.mode === mode,
  };
}

function stepThroughLayers(by: number): Handler {
  return { run: ({ layers: { all }, tools }) => tools.chooseLayer(all[all.indexOf(tools.layer) + by] ?? tools.layer) };
}

/** The index of the current layer, if that is a tile layer that may be edited. */
function openTileLayer({ layers, tools: { layer }, isReadOnly }: Editor): number | undefined {
  return !isReadOnly && typeof layer === "number" && !layers.obstacleOn(layer) ? layer : undefined;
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
  select: selectTool(false),
  selectTiles: { ...selectTool(true), isEnabled: ({ level }) => Boolean(level?.layers.length) },
  brush: paintTool("brush"),
  eraser: paintTool("eraser"),
  rectangle: paintTool("rectangle"),
  line: paintTool("line"),
  fill: paintTool("fill"),
  pick: paintTool("pick"),
  ground: { run: ({ tools }) => tools.chooseLayer("ground"), isOn: ({ tools }) => tools.layer === "ground" },
  link: {
    run: ({ tools }) => tools.useLink(),
    isOn: ({ tools: { chosen } }) => chosen instanceof LinkTool,
    isEnabled: isWritable,
  },
  regenerate: {
    run(editor) {
      const things = editor.level ? thingsOf(editor.level, editor.selection) : [];
      if (things.length > 1) editor.send({ type: "regenerate", area: boxAround(things) });
      else editor.tools.use(new RegionTool(editor));
    },
    isOn: ({ tools: { chosen } }) => chosen instanceof RegionTool,
    isEnabled: isWritable,
  },
  searchPrefabs: {
    run({ tilesets, panels }) {
      tilesets.choose({ showsSheet: false });
      panels.wantsSearch = true;
    },
  },
  showSheet: { run: ({ tilesets }) => tilesets.choose({ showsSheet: !tilesets.showsSheet }) },
  addTileset: { run: (editor) => editor.send({ type: "openSheet" }), isEnabled: isWritable },
  layerAbove: stepThroughLayers(-1),
  layerBelow: stepThroughLayers(1),
  addLayer: {
    run(editor) {
      const { layer } = editor.tools;
      const index = typeof layer === "number" ? layer + 1 : (editor.level?.layers.length ?? 0);
      editor.perform((draft) => addLayer(draft, index));
      editor.tools.chooseLayer(index);
    },
    isEnabled: isWritable,
  },
  renameLayer: onTileLayer((editor, index) => void askForName(editor, index)),
  raiseLayer: reorder(1),
  lowerLayer: reorder(-1),
  hideLayer: { run: ({ layers, tools }) => layers.toggle("hidden", tools.layer) },
  lockLayer: { run: ({ layers, tools }) => layers.toggle("locked", tools.layer) },
  deleteLayer: onTileLayer((editor, index) => editor.perform((draft) => deleteLayer(draft, index))),
};
