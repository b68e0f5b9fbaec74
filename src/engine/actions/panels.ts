import type { Actions } from "./action";

export const PANEL_ACTIONS = {
  showSideBar: { title: "Show the Side Bar", keys: ["\\"], icon: "M1.5 2.5h13v11h-13zM10 2.5v11" },
  inspect: { title: "Inspect the Selection, or the Level", keys: ["Enter"] },
  inspectPrefab: { title: "Inspect the Prefab", keys: ["Shift+i"], menu: "7_prefab" },
  makePrefab: { title: "Make Prefab from This", keys: ["Shift+p"], menu: "7_prefab" },
  showLayers: { title: "Show the Layers", keys: ["Shift+l"] },
  showHistory: { title: "Show the History", keys: ["Shift+h"] },
} as const satisfies Actions;
