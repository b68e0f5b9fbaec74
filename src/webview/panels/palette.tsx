import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawThing } from "../../engine/draw/scene";
import { offeredPrefabs } from "../../engine/edit/place";
import type { Kind, NamedPrefab } from "../../engine/level/level";
import { nodeOf } from "../canvas/renderer";
import type { Editor } from "../editor";
import type { Theme } from "../theme";
import { PlaceTool } from "../tools/place";
import { centredOn } from "../view";
import "./palette.css";
import { Button } from "./toolkit";

const ORIGINS: Record<NamedPrefab["origin"], string> = { "built-in": "Built in", shared: "Shared", own: "This level" };

type Entry = [name: string, prefab: NamedPrefab];

/** The built-in groups in their own order, then the shared prefabs, then the level's. */
function sectionsOf(prefabs: readonly Entry[]): [title: string, members: Entry[]][] {
  const sections = new Map<string, Entry[]>();
  for (const [origin, title] of Object.entries(ORIGINS)) {
    for (const entry of prefabs.filter(([, prefab]) => prefab.origin === origin)) {
      const heading = entry[1].group ?? title;
      const members = sections.get(heading) ?? [];
      members.push(entry);
      sections.set(heading, members);
    }
  }
  return [...sections];
}

const [PICTURE_WIDTH, PICTURE_HEIGHT] = [52, 36];
/** Pixels to a unit at most, so that a small prefab looks small. */
const PICTURE_SCALE = 26;

export function Palette({ editor }: { editor: Editor }): VNode {
  const { level, theme, tool } = editor;
  const chosen = tool instanceof PlaceTool ? tool.prefab : undefined;
  const isReadOnly = !editor.mirror.draft;
  // The page is rendered at each move of the pointer, and a palette can be long.
  return useMemo(() => {
    const prefabs = level ? offeredPrefabs(level) : [];
    const entry = ([name, { kind, description }]: Entry): VNode => (
      <Button
        key={name}
        class="prefab"
        label={name}
        pressed={name === chosen}
        disabled={isReadOnly}
        onPointerDown={({ button }) => {
          if (button === 0 && !isReadOnly) editor.useTool(new PlaceTool(editor, name, "carrying"));
        }}
        onClick={({ detail: clicks }) => {
          if (clicks === 0) editor.useTool(new PlaceTool(editor, name));
        }}
      >
        <div class="prefab-face" title={description && `${name}: ${description}`}>
          <Picture kind={kind} theme={theme} />
          <div class="prefab-name">{name}</div>
        </div>
      </Button>
    );
    return (
      <nav class="palette" aria-label="Prefabs">
        {sectionsOf(prefabs).map(([title, members]) => (
          <section key={title}>
            <h2>{title}</h2>
            {members.map(entry)}
          </section>
        ))}
      </nav>
    );
  }, [editor, level, theme, chosen, isReadOnly]);
}

function Picture({ kind, theme }: { kind: Kind; theme: Theme }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [width, height] = [PICTURE_WIDTH, PICTURE_HEIGHT];
    const { left, bottom, right, top } = kind.bounds;
    const scale = Math.min(PICTURE_SCALE, (width - 2) / (right - left), (height - 2) / (top - bottom));
    const view = centredOn({ left: 0, top: 0, scale, width, height }, kind.bounds);
    const node = nodeOf(drawThing({ kind, x: 0, y: 0 }), { view, theme });
    holder.current?.replaceChildren(node.toCanvas({ x: 0, y: 0, width, height, pixelRatio: devicePixelRatio }));
    node.destroy();
  }, [kind, theme]);
  return <div class="prefab-picture" ref={holder} />;
}
