import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ActionName, ACTIONS } from "../../../engine/actions";
import { HANDLERS, runAction } from "../../actions";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { Icon } from "../controls/icons";
import { keyLabel } from "../key-sheet";
import "./action-menu.css";

interface Props {
  readonly editor: Editor;
  readonly title: string;
  readonly groups: readonly (readonly ActionName[])[];
}

/** For the actions that a word names better than an icon. */
export function ActionMenu({ editor, title, groups }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const [opener, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const items = (): HTMLElement[] => [...(menu.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const close = (): void => menu.current?.hidePopover();
  useLayoutEffect(() => {
    if (!isOpen || !opener.current || !menu.current) return undefined;
    const { left, bottom } = opener.current.getBoundingClientRect();
    const { style, offsetWidth } = menu.current;
    style.left = `${Math.max(0, Math.min(left, innerWidth - offsetWidth - 4))}px`;
    style.setProperty("--top", `${bottom + 2}px`);
    menu.current.focus();
    window.addEventListener("blur", close);
    return () => window.removeEventListener("blur", close);
  }, [isOpen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey } = event;
    const all = items();
    const at = all.indexOf(target as HTMLElement);
    const next = { ArrowDown: (at + 1) % all.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[key];
    if (next !== undefined) all.at(next)?.focus();
    else if (key === "Escape" || key === "Tab") leave();
    else if (key !== "Enter" || ctrlKey || metaKey) return;
    event.stopPropagation();
    if (key !== "Enter") event.preventDefault();
  };
  const leave = (): void => {
    close();
    focusStage();
  };
  const item = (name: ActionName): VNode => {
    const handler = HANDLERS[name];
    const isOn = handler.isOn?.(editor);
    const choose = (): void => {
      leave();
      runAction(editor, name);
    };
    return (
      <button
        key={name}
        role={isOn === undefined ? "menuitem" : "menuitemcheckbox"}
        aria-checked={isOn}
        disabled={handler.isEnabled?.(editor) === false}
        onClick={choose}
      >
        <Icon name="fine" />
        {ACTIONS[name].title}
        <span class="key">{keyLabel(ACTIONS[name].keys[0])}</span>
      </button>
    );
  };
  const id = `menu-${title}`;
  return (
    <div class="action-menu" onPointerUp={(event) => event.stopPropagation()}>
      <button ref={opener} class="opener" popovertarget={id} aria-haspopup="menu" aria-expanded={isOpen} data-own-keys>
        {title}
        <Icon name="more" />
      </button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        role="menu"
        aria-label={title}
        tabIndex={-1}
        onToggle={({ newState }) => setOpen(newState === "open")}
        onKeyDown={onKeyDown}
      >
        {isOpen && groups.map((names) => <div role="group">{names.map(item)}</div>)}
      </div>
    </div>
  );
}
