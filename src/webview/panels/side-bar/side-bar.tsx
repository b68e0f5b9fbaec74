import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import type { Tab } from "../../state/panels";
import { CharacterPanel } from "../character/character";
import { Inspector } from "../inspector/inspector";
import { HistoryList } from "./history-list";
import { LayerList } from "./layer-list";
import "./side-bar.css";

/** These work the panel's controls, and so must not reach the canvas. */
const OWN_KEYS = /^(Arrow.*|Enter|Escape|Home|End)$/;

const FIRST_CONTROL = 'input, [tabindex="0"], button:not([tabindex]), vscode-button';

export function SideBar({ editor }: { editor: Editor }): VNode | null {
  const { panels } = editor;
  const { tab, tabs, focusRequests } = panels;
  const panel = useRef<HTMLDivElement>(null);
  const focusTab = (index: number): void =>
    panel.current?.parentElement?.querySelectorAll<HTMLElement>('[role="tab"]')[index]?.focus();
  useLayoutEffect(() => {
    if (focusRequests === 0) return;
    const control = panel.current?.querySelector<HTMLElement>(tab === "Inspector" ? "input" : FIRST_CONTROL);
    if (control) control.focus();
    else focusTab(tabs.indexOf(tab));
    if (control instanceof HTMLInputElement) control.select();
  }, [focusRequests]);
  if (!panels.isOpen) return null;

  const choose = (chosen: Tab): void => {
    panels.choices = { ...panels.choices, tab: chosen };
  };
  const onTabKey = ({ key }: KeyboardEvent): void => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const index = (tabs.indexOf(tab) + (key === "ArrowRight" ? 1 : tabs.length - 1)) % tabs.length;
    choose(tabs[index] ?? tab);
    focusTab(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!OWN_KEYS.test(event.key) || event.ctrlKey || event.metaKey || editor.tools.isBusy) return;
    event.stopPropagation();
    if (event.key === "Escape") focusStage();
  };
  return (
    <aside class="side-bar" onKeyDown={onKeyDown}>
      <div role="tablist" aria-label="Side bar" onKeyDown={onTabKey} onPointerUp={focusStage}>
        {tabs.map((name) => (
          <button
            key={name}
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tab} ref={panel}>
        {tab === "Inspector" && <Inspector editor={editor} />}
        {tab === "Character" && <CharacterPanel editor={editor} />}
        {tab === "Layers" && <LayerList editor={editor} />}
        {tab === "History" && <HistoryList editor={editor} />}
      </div>
    </aside>
  );
}
