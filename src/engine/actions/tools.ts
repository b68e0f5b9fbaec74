import type { Actions } from "./action";

export const TOOL_ACTIONS = {
  select: { title: "Select Tool", keys: ["v"] },
  selectTiles: { title: "Select Tiles Tool", keys: ["Shift+t"] },
  brush: { title: "Brush Tool", keys: ["b"] },
  eraser: { title: "Eraser Tool", keys: ["e"] },
  rectangle: { title: "Rectangle Tool", keys: ["u"] },
  line: { title: "Line Tool", keys: ["l"] },
  fill: { title: "Fill Tool", keys: ["f"] },
  pick: { title: "Pick Tool", keys: ["i"] },
  ground: { title: "Ground Tool", keys: ["g"] },
  regenerate: { title: "Generate a Region Again", keys: ["Shift+w"] },
  searchPrefabs: { title: "Search the Palette", keys: ["/"] },
  layerAbove: { title: "Go to the Layer Above", keys: ["]"] },
  layerBelow: { title: "Go to the Layer Below", keys: ["["] },
  addLayer: { title: "New Tile Layer", keys: ["Shift+n"] },
  renameLayer: { title: "Rename the Layer", keys: ["Shift+g"] },
  raiseLayer: { title: "Move the Layer Forward", keys: ["Shift+f"] },
  lowerLayer: { title: "Move the Layer Back", keys: ["Shift+b"] },
  hideLayer: { title: "Hide or Show the Layer", keys: ["Shift+v"] },
  lockLayer: { title: "Lock or Unlock the Layer", keys: ["Shift+k"] },
  deleteLayer: { title: "Delete the Layer", keys: ["Shift+e"] },
} as const satisfies Actions;
