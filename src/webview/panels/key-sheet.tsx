import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, ACTION_GROUPS, type ActionName, HOST_KEYS, spellKey } from "../../engine/actions";
import type { Editor } from "../editor";
import { focusStage } from "../focus";
import { namesOf } from "../input/key-name";
import "./key-sheet.css";

export function keyLabel(key: string): string {
  return navigator.userAgent.includes("Mac") ? spellKey(key).replace("Ctrl", "Cmd") : spellKey(key);
}

export function KeySheet({ editor }: { editor: Editor }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    dialog.current?.close();
    editor.panels.showsKeys = false;
    focusStage();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" && !namesOf(event).includes("?")) return;
    event.stopPropagation();
    close();
  };
  const groups: [string, [string, string][]][] = [
    ...Object.entries(ACTION_GROUPS).map(([group, actions]): [string, [string, string][]] => [
      group,
      Object.entries<Action>(actions)
        .filter(([name]) => editor.offers(name as ActionName))
        .map(([, { title, keys }]) => [title, keys[0]]),
    ]),
    ["VS Code", Object.entries(HOST_KEYS).filter(([title]) => !editor.map || !["Undo", "Redo"].includes(title))],
  ];
  return (
    <dialog class="widget key-sheet" ref={dialog} aria-label="Keys" data-own-keys onClick={close} onKeyDown={onKeyDown}>
      <div class="columns">
        {groups
          .filter(([, rows]) => rows.length > 0)
          .map(([group, rows]) => (
            <section key={group}>
              <h2>{group}</h2>
              {rows.map(([title, key]) => (
                <p key={title}>
                  {title} <kbd>{keyLabel(key)}</kbd>
                </p>
              ))}
            </section>
          ))}
      </div>
    </dialog>
  );
}
