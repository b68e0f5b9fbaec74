// The keyboard and the touch buttons, as what a terminal with the kitty protocol would send.
import { CSI } from "../engine/draw";
import { WANTED_FLAGS } from "../engine/session";

export const HAS_RELEASES = `${CSI}?${WANTED_FLAGS}u`;

const ARROWS = new Map(Object.entries({ ArrowUp: "A", ArrowDown: "B", ArrowRight: "C", ArrowLeft: "D" }));
const CODES = new Map(Object.entries({ Enter: 13, Escape: 27, Backspace: 127, Delete: 57426 }));
const [PRESS, REPEAT, RELEASE] = [1, 2, 3];

/** Unlike a terminal, it gives the character that was typed, so a name needs no other mode. `place` is such as KeyW. */
function sequenceOf(key: string, event: number, place = ""): string | undefined {
  const [arrow, code] = [ARROWS.get(key), CODES.get(key) ?? (/^.$/u.test(key) ? key.codePointAt(0) : undefined)];
  const base = /^Key[A-Z]$/.test(place) ? `::${place.toLowerCase().charCodeAt(3)}` : "";
  return arrow ? `${CSI}1;1:${event}${arrow}` : code === undefined ? undefined : `${CSI}${code}${base};1:${event}u`;
}

export function listen(send: (text: string) => void): void {
  const onKey = (event: KeyboardEvent): void => {
    const isDown = event.type === "keydown";
    const sequence = sequenceOf(event.key, isDown ? (event.repeat ? REPEAT : PRESS) : RELEASE, event.code);
    // The browser keeps its own shortcuts. On Windows, AltGr counts as Ctrl and Alt.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!sequence || (isDown && isShortcut)) return;
    event.preventDefault();
    send(sequence);
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", onKey, { capture: true });
  addEventListener("focus", (): void => send(`${CSI}I`));
  addEventListener("blur", (): void => send(`${CSI}O`));
  for (const element of Array.from(document.querySelectorAll<HTMLElement>("[data-key]"))) {
    const onPointer = (event: PointerEvent): void => {
      event.preventDefault();
      send(sequenceOf(element.dataset.key ?? "", event.type === "pointerdown" ? PRESS : RELEASE) ?? "");
    };
    for (const type of ["pointerdown", "pointerup", "pointercancel"] as const)
      element.addEventListener(type, onPointer);
    element.addEventListener("contextmenu", (event): void => event.preventDefault());
  }
}
