// The buttons of a touch screen. Only those show that this level's character has a use for.
import type { VNode } from "preact";
import type { Action, PixelSession } from "../../engine/session";
import { Icon, type IconName } from "./icons";

type Button = readonly [action: Action, label: string, icon?: IconName];

const MOVES: readonly Button[] = [
  ["left", "Left", "left"],
  ["right", "Right", "right"],
  ["up", "Up", "up"],
  ["down", "Down", "down"],
  ["drop-checkpoint", "Mark"],
  ["remove-checkpoint", "Unmark"],
];

const SKILLS: readonly Button[] = [
  ["jump", "Jump"],
  ["hook", "Hook"],
  ["dash", "Dash"],
];

export function Pad({ session, held }: { readonly session: PixelSession; readonly held: ReadonlySet<string> }): VNode {
  const buttonOf = ([action, label, icon]: Button): VNode | undefined => {
    const key = session.keyFor(action);
    if (key === undefined) return undefined;
    return (
      <button
        key={action}
        class={held.has(key) ? `${action} held` : action}
        data-key={key}
        aria-label={label}
        tabIndex={-1}
      >
        {icon ? <Icon name={icon} /> : label}
      </button>
    );
  };
  return (
    <div class="pad">
      <div class="moves">{MOVES.map(buttonOf)}</div>
      <div class="skills">{SKILLS.map(buttonOf)}</div>
    </div>
  );
}
