import type { VNode } from "preact";
import type { Editor } from "../../editor";

/** From the newest. It is one stop for Tab, and the arrows move within it. */
export function HistoryList({ editor }: { editor: Editor }): VNode {
  const { steps } = editor;
  const versions = (steps.versions ?? []).toReversed();
  const present = versions.findIndex(({ id }) => id === steps.present);
  return (
    <div class="history" role="group" aria-label="Versions" onKeyDown={moveFocus}>
      {versions.map(({ id, label }, index) => (
        <button
          key={id}
          class={index < present ? "undone" : undefined}
          title={index === present ? "The level is at this version" : `Restore the level as it was after "${label}"`}
          aria-current={index === present}
          tabIndex={index === present ? 0 : -1}
          onClick={() => editor.send({ type: "restore", id })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const { parentElement, previousElementSibling, nextElementSibling } = event.target as Element;
  const next = {
    ArrowUp: previousElementSibling,
    ArrowDown: nextElementSibling,
    Home: parentElement?.firstElementChild,
    End: parentElement?.lastElementChild,
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
