import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cached } from "../../../engine/base";
import { searchPrefabs } from "../../../engine/edit";
import type { NamedPrefab } from "../../../engine/level";
import { runAction } from "../../actions";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { middleOf } from "../../view";
import { Button, TextField } from "../controls/toolkit";
import { drawWithEmblem, factorOf } from "./emblem";
import { StampList } from "./stamp-list";
import { Thumbnail } from "./thumbnail";
import "./palette.css";

const ORIGINS: Record<NamedPrefab["origin"], string> = { own: "This level", shared: "Shared", "built-in": "Built in" };

type Entry = [name: string, prefab: NamedPrefab];

/** The level's prefabs, then the shared ones, then the built-in groups in their own order. */
function sectionsOf(prefabs: readonly Entry[]): [title: string, members: Entry[]][] {
  const sections = new Map<string, Entry[]>();
  for (const [origin, title] of Object.entries(ORIGINS)) {
    for (const entry of prefabs.filter(([, prefab]) => prefab.origin === origin)) {
      cached(sections, entry[1].group ?? title, () => []).push(entry);
    }
  }
  return [...sections];
}

const PICTURE = { width: 52, height: 44, mostScale: 28 };

export function Palette({ editor }: { editor: Editor }): VNode {
  const { level, theme, brush, tools, panels, isReadOnly } = editor;
  const { newcomers, wantsSearch } = panels;
  const [query, setQuery] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const chosen = tools.holdsBrush && !brush.piece ? brush.fields.prefab : undefined;
  const sections = useMemo(() => sectionsOf(level ? searchPrefabs(level, query) : []), [level, query]);
  const names = sections.flatMap(([, members]) => members.map(([name]) => name));
  const stamps = editor.clips.stamps.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>(".prefab") ?? [])];

  useLayoutEffect(() => {
    const field = wantsSearch ? list.current?.parentElement?.querySelector("input") : undefined;
    field?.focus();
    field?.select();
    panels.wantsSearch = false;
  }, [wantsSearch]);
  // The pictures are one stop for Tab, and the arrow keys move among them.
  useLayoutEffect(() => {
    const stop = Math.max(0, names.indexOf(chosen ?? ""));
    buttons().forEach((button, index) => (button.tabIndex = index === stop ? 0 : -1));
  }, [sections, chosen]);
  useLayoutEffect(() => {
    if (!editor.tools.isBusy) buttons()[names.indexOf(chosen ?? "")]?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  // A search may hide what is new, which then shows one render later.
  const owesSight = useRef(false);
  useLayoutEffect(() => {
    owesSight.current = newcomers !== undefined;
    if (owesSight.current) setQuery("");
  }, [newcomers]);
  useLayoutEffect(() => {
    if (!owesSight.current || query !== "") return;
    owesSight.current = false;
    list.current?.parentElement?.querySelector(".new")?.scrollIntoView({ block: "nearest" });
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
    const isInSearch = target instanceof HTMLInputElement;
    const index = buttons().indexOf(target as HTMLElement);
    if (ctrlKey || metaKey || altKey || isComposing || editor.tools.isBusy || (index < 0 && !isInSearch)) return;
    const prefab = names[Math.max(index, 0)];
    if (key === "Escape") {
      if (isInSearch) setQuery("");
      focusStage();
    } else if (key === "Enter" && prefab !== undefined && !isReadOnly) {
      tools.takePrefab(prefab);
      if (shiftKey && brush.placeOne(middleOf(editor.view))) tools.use();
      focusStage();
    } else if (key === "Enter" && stamps[0] && !isReadOnly) {
      tools.takeStamp(stamps[0]);
      focusStage();
    } else if (isInSearch && key === "ArrowDown") buttons()[0]?.focus();
    else if (!isInSearch && key.startsWith("Arrow")) {
      const next = neighbourOf(buttons(), index, key);
      if (next) next.focus();
      else if (key === "ArrowUp") runAction(editor, "searchPrefabs");
    } else return;
    event.stopPropagation();
    event.preventDefault();
  };

  const entry = ([name, { kind, description }]: Entry): VNode => (
    <Button
      key={name}
      class={newcomers?.prefabs?.includes(name) ? "prefab new" : "prefab"}
      label={name}
      pressed={name === chosen}
      disabled={isReadOnly}
      onPointerDown={({ button }) => {
        if (button === 0 && !isReadOnly) tools.takePrefab(name, true);
      }}
      onClick={({ detail: clicks }) => {
        if (clicks === 0) tools.takePrefab(name);
      }}
    >
      <div class="prefab-face" title={description && `${name}: ${description}`}>
        <Thumbnail
          class="prefab-picture"
          list={drawWithEmblem(kind)}
          bounds={kind.bounds}
          size={PICTURE}
          theme={theme}
        />
        {factorOf(kind) && <div class="prefab-factor">{factorOf(kind)}</div>}
        <div class="prefab-name">{name}</div>
      </div>
    </Button>
  );

  return (
    <nav
      class="palette"
      aria-label="Prefabs"
      onKeyDownCapture={onKeyDown}
      onClick={() => (panels.newcomers = undefined)}
    >
      <div class="palette-search">
        <TextField value={query} label="Search prefabs" placeholder="Search (/)" onStart={() => ({ type: setQuery })} />
      </div>
      <div ref={list}>
        {sections.map(([title, members]) => (
          <section key={title}>
            <h2>{title}</h2>
            {members.map(entry)}
          </section>
        ))}
      </div>
      {level && names.length + stamps.length === 0 && (
        <p class="palette-empty" role="status">
          No prefab matches.
        </p>
      )}
      <StampList editor={editor} stamps={stamps} />
    </nav>
  );
}

/** By where they are drawn, as sections end in rows that are not full. */
function neighbourOf(buttons: readonly HTMLElement[], index: number, key: string): HTMLElement | undefined {
  const isForward = key === "ArrowRight" || key === "ArrowDown";
  const ahead = isForward ? buttons.slice(index + 1) : buttons.slice(0, index).reverse();
  const from = buttons[index];
  if (key === "ArrowLeft" || key === "ArrowRight" || !from) return ahead[0];
  const nextTop = ahead.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop;
  const row = ahead.filter(({ offsetTop }) => offsetTop === nextTop);
  return row.find(({ offsetLeft }) => offsetLeft === from.offsetLeft) ?? row[0];
}
