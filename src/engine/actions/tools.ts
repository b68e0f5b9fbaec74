import type { Actions } from "./action";

/** Those with an icon are on the toolbar, in this order. */
export const TOOL_ACTIONS = {
  select: { title: "Select Tool", keys: ["v"], icon: "M3.5 2v10.5l3-2.7 1.8 4.2 1.9-.8-1.8-4.1h4.1z" },
  selectTiles: {
    title: "Select Tiles Tool",
    keys: ["Shift+t"],
    icon: "M2.5 5V2.5H5M7 2.5h2M11 2.5h2.5V5M13.5 7v2M13.5 11v2.5H11M9 13.5H7M5 13.5H2.5V11M2.5 9V7M6 6h4v4H6z",
  },
  brush: {
    title: "Brush Tool",
    keys: ["b"],
    icon: "M6.3 8.2l6-6 1.5 1.5-6 6zM6.3 8.2C3 8.5 4.5 12 2 13.5c3.5.8 6-.8 5.8-3.8",
  },
  eraser: { title: "Eraser Tool", keys: ["e"], icon: "M5 13.5l-3-3 7.5-7.5 4.5 4.5-6 6zM5.5 7l4.5 4.5M8 13.5h6" },
  rectangle: { title: "Rectangle Tool", keys: ["u"], icon: "M2.5 3.5h11v9h-11z" },
  line: { title: "Line Tool", keys: ["l"], icon: "M2.5 13.5l11-11" },
  fill: {
    title: "Fill Tool",
    keys: ["f"],
    icon: "M5 1.5l6.5 6.5-5 5-5-5 4.7-4.7M1.5 8h10M13.3 10.5c-2 2.8-.8 3.5 0 3.5s2-.7 0-3.5",
  },
  pick: {
    title: "Pick Tool",
    keys: ["i"],
    icon: "M8 4l4 4M9 5l2.3-2.5a1.5 1.5 0 0 1 2.2 2.2L11 7M9 5l-6 6-.7 2.7L5 13l6-6",
  },
  ground: {
    title: "Ground Tool",
    keys: ["g"],
    icon: "M1.5 6.5h13M2 12l2.5-3M5.5 12l2.5-3M9 12l2.5-3M12.5 12l2-2.4",
  },
  regenerate: {
    title: "Generate a Region Again",
    keys: ["Shift+w"],
    icon: "M2.5 2.5h11v11h-11zM5.5 5.5h.1M10.5 5.5h.1M8 8h.1M5.5 10.5h.1M10.5 10.5h.1",
  },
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
