// What browsers report for real keys on other people's keyboards, and the action that each must run.

type Modifier = "shift" | "ctrl" | "alt" | "meta" | "altGraph";

export function stroke(key: string, code: string, keyCode: number, ...held: Modifier[]) {
  return {
    key,
    code,
    keyCode,
    shiftKey: held.includes("shift"),
    ctrlKey: held.includes("ctrl"),
    altKey: held.includes("alt"),
    metaKey: held.includes("meta"),
    modifierAltGraph: held.includes("altGraph"),
  };
}

export type Stroke = ReturnType<typeof stroke>;

export const LAYOUTS: Record<string, [Stroke, action?: string][]> = {
  "German, on Windows": [
    [stroke("[", "Digit8", 56, "altGraph"), "layerBelow"],
    [stroke("]", "Digit9", 57, "ctrl", "alt", "altGraph"), "layerAbove"],
    [stroke("\\", "Minus", 219, "ctrl", "alt", "altGraph"), "showSideBar"],
    [stroke("[", "Digit8", 56, "ctrl", "alt"), "layerBelow"],
    [stroke("/", "Digit7", 55, "shift"), "searchPrefabs"],
    [stroke("?", "Minus", 219, "shift"), "showKeys"],
    [stroke("+", "BracketRight", 187), "zoomIn"],
    [stroke("-", "Slash", 189), "zoomOut"],
    [stroke("y", "KeyZ", 89), "flipY"],
    [stroke("z", "KeyY", 90, "ctrl"), "undo"],
    [stroke("@", "KeyQ", 81, "ctrl", "alt", "altGraph")],
    [stroke("€", "KeyE", 69, "altGraph")],
    [stroke("ü", "BracketLeft", 186)],
    [stroke("ß", "Minus", 219)],
    [stroke("Dead", "Equal", 221)],
  ],
  "German, on macOS": [
    [stroke("[", "Digit5", 53, "alt"), "layerBelow"],
    [stroke("]", "Digit6", 54, "alt"), "layerAbove"],
    [stroke("\\", "Digit7", 55, "alt", "shift"), "showSideBar"],
    [stroke("]", "Digit6", 54, "alt", "altGraph"), "layerAbove"],
    [stroke("z", "KeyY", 90, "meta", "shift"), "redo"],
    [stroke("[", "Digit5", 53, "alt", "meta")],
  ],
  "French, on Windows and Linux": [
    [stroke("a", "KeyQ", 65), "selectSame"],
    [stroke("à", "Digit0", 48), "zoomNormal"],
    [stroke("0", "Digit0", 48, "shift"), "zoomNormal"],
    [stroke("ç", "Digit9", 57), "fit"],
    [stroke("-", "Digit6", 54), "zoomOut"],
    [stroke(",", "KeyM", 188), "tiltLeft"],
    [stroke(".", "Comma", 190, "shift"), "tiltRight"],
    [stroke("[", "Digit5", 53, "ctrl", "alt", "altGraph"), "layerBelow"],
    [stroke("]", "Minus", 219, "altGraph"), "layerAbove"],
    [stroke("z", "KeyW", 90, "ctrl"), "undo"],
    [stroke(";", "Comma", 190)],
    [stroke("-", "Digit6", 54, "alt")],
    [stroke("ç", "Digit9", 57, "alt")],
  ],
  "French, on macOS": [
    [stroke("[", "Digit5", 53, "alt", "shift"), "layerBelow"],
    [stroke("]", "Minus", 189, "alt", "shift"), "layerAbove"],
    [stroke("\\", "Period", 191, "alt", "shift"), "showSideBar"],
    [stroke("a", "KeyQ", 65, "meta"), "selectAll"],
  ],
  Russian: [
    [stroke("и", "KeyB", 66), "brush"],
    [stroke("и", "KeyB", 0), "brush"],
    [stroke("К", "KeyR", 82, "shift"), "turnLeft"],
    [stroke("К", "KeyR", 82), "turnRight"],
    [stroke("х", "BracketLeft", 219), "layerBelow"],
    [stroke("ъ", "BracketRight", 221), "layerAbove"],
    [stroke("б", "Comma", 188), "tiltLeft"],
    [stroke("ю", "Period", 190), "tiltRight"],
    [stroke("?", "Digit7", 55, "shift"), "showKeys"],
    [stroke("/", "Backslash", 220, "shift"), "searchPrefabs"],
    [stroke("с", "KeyC", 67, "ctrl"), "copy"],
    [stroke("Я", "KeyZ", 90, "ctrl", "shift"), "redo"],
    [stroke("Х", "BracketLeft", 219, "shift")],
    [stroke("ы", "KeyS", 83, "ctrl")],
  ],
  "Greek, Arabic, Hindi and Polish": [
    [stroke(";", "KeyQ", 81), "placeStamp"],
    [stroke("لا", "KeyB", 66), "brush"],
    [stroke("؟", "Slash", 191, "shift"), "showKeys"],
    [stroke("ि", "KeyF", 70), "fill"],
    [stroke("ż", "KeyZ", 90, "ctrl", "alt", "altGraph")],
    [stroke("ą", "KeyA", 65, "altGraph")],
  ],
  "US, where these are VS Code's": [
    [stroke("[", "BracketLeft", 219, "alt")],
    [stroke("-", "Minus", 189, "ctrl", "alt")],
    [stroke("\\", "Backslash", 220, "ctrl")],
    [stroke("Ω", "KeyZ", 90, "alt")],
    [stroke("ß", "KeyS", 83, "alt", "meta")],
    [stroke("ArrowLeft", "ArrowLeft", 37, "alt", "altGraph")],
  ],
};
