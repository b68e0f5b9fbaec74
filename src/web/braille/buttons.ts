// The buttons of a touch screen. Only those show that do something now, for this level's character.
import { keysIn, type Session } from "../../engine/session";

/** The key that each sends, its label, and when it shows. */
const BUTTONS = [
  ["p", "Pause", "playing"],
  ["ArrowLeft", "←", "left"],
  ["ArrowRight", "→", "right"],
  ["ArrowUp", "↑", "up menu"],
  ["ArrowDown", "↓", "down menu"],
  ["x", "Hook", "hook"],
  ["c", "Dash", "dash"],
  [" ", "Jump", "jump"],
  ["l", "Levels", "stopped"],
  ["r", "Again", "stopped"],
  ["b", "Checkpoint", "saved"],
  ["r", "Reset", "menu"],
  ["Enter", "Go", "menu stopped"],
  ["y", "Yes", "question"],
  ["n", "No", "question"],
] as const;

function usesOf({ current, menu, isCalm }: Session): readonly string[] {
  if (!current) return [menu?.state.type === "resetting" ? "question" : "menu"];
  const { state, world, attempt } = current.play;
  // Or Go would come up under a thumb that is still striking Jump.
  if (state === "playing" || state === "dying" || (state === "victory" && !isCalm))
    return ["playing", ...keysIn(world.level)];
  return state === "paused" && attempt.respawn?.() ? ["stopped", "saved"] : ["stopped"];
}

/** Gives the function that keeps them up to date. */
export function addButtons(): (session: Session) => void {
  const bar = document.body.appendChild(Object.assign(document.createElement("div"), { id: "buttons" }));
  const buttons = BUTTONS.map(([key, textContent, uses]) => {
    const button = bar.appendChild(Object.assign(document.createElement("button"), { textContent, hidden: true }));
    button.dataset.key = key;
    return { button, uses: uses.split(" ") };
  });
  return (session) => {
    const now = usesOf(session);
    for (const { button, uses } of buttons) button.toggleAttribute("hidden", !uses.some((use) => now.includes(use)));
  };
}
