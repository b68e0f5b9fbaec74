import type { Actions } from "./action";

export const PANEL_ACTIONS = {
  showSideBar: { title: "Show the Side Bar", keys: ["\\"] },
  inspect: { title: "Inspect the Selection, or the Level", keys: ["Enter"] },
  inspectPrefab: { title: "Inspect the Prefab", keys: ["Shift+i"], menu: "7_prefab" },
  makePrefab: { title: "Make Prefab from This", keys: ["Shift+p"], menu: "7_prefab" },
  showCharacter: { title: "Show the Character", keys: ["Shift+j"] },
  showLayers: { title: "Show the Layers", keys: ["Shift+l"] },
  showHistory: { title: "Show the History", keys: ["Shift+h"] },
} as const satisfies Actions;
