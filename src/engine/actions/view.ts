import type { Actions } from "./action";

export const VIEW_ACTIONS = {
  zoomIn: { title: "Zoom In", keys: ["+", "="], icon: "M3 8h10M8 3v10" },
  zoomOut: { title: "Zoom Out", keys: ["-"], icon: "M3 8h10" },
  zoomNormal: { title: "Zoom to 100%", keys: ["0"] },
  fit: { title: "Fit the Level", keys: ["9"], icon: "M2 5.5v-3h3M11 2.5h3v3M14 10.5v3h-3M5 13.5h-3v-3M5 8h6" },
  goToStart: { title: "Go to the Start", keys: ["Home"] },
  goToEnd: { title: "Go to the End", keys: ["End"] },
  nextSnap: { title: "Next Snap: 1, ½, ¼, None", keys: ["s"] },
  snapToBeats: { title: "Snap to Beats", keys: ["Shift+s"], icon: "M8.5 12V2.5l4 2.5M8.5 12a2.2 2 0 1 1 0-.01" },
  showRoute: { title: "Show the Route", keys: ["w"], icon: "M1.5 12.5h3Q8-3 11.5 12.5h3M2.5 14.5h4" },
  showArc: { title: "Show the Jump Arc", keys: ["j"], icon: "M2 13.5Q8-6 14 13.5" },
  showTrails: { title: "Show the Last Attempts", keys: ["t"], icon: "M1.5 11q3-9 6 0M7.5 11h2M11 8.5l4 4M15 8.5l-4 4" },
  showHitboxes: {
    title: "Show Hitboxes",
    keys: ["h"],
    icon: "M2.5 5v-2.5h2.5M11 2.5h2.5v2.5M13.5 11v2.5h-2.5M5 13.5h-2.5v-2.5M8 5l3 6h-6z",
  },
  showTerminalView: {
    title: "Show the Terminal's View",
    keys: ["o"],
    icon: "M1.5 3.5h13v9h-13zM4 6.3l2 1.7-2 1.7M8 10h3",
  },
  animate: { title: "Animate", keys: ["n"], icon: "M10.5 5a3 3 0 1 0 .01 0zM1.5 8h4M3 5.5h3.5M3 10.5h3.5" },
  showMinimap: { title: "Show the Minimap", keys: ["m"] },
  showKeys: {
    title: "Show All Keys",
    keys: ["?"],
    icon: "M1.5 4.5h13v8h-13zM4 7h.1M6.7 7h.1M9.3 7h.1M12 7h.1M5 10h6",
  },
  playFromHere: { title: "Play from Here", keys: ["p"], icon: "M2.5 2.5v11M6 3.5v9l7.5-4.5z", menu: "1_play" },
} as const satisfies Actions;
