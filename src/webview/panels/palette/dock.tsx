import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clamp } from "../../../engine/base";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { SheetPanel } from "../sheet/sheet-panel";
import { Palette } from "./palette";
import "./dock.css";

/** In pixels. */
const [NARROWEST, KEY_STEP] = [232, 32];

/** The palette's two tabs: the prefabs, and the sheet of tiles. */
export function PaletteDock({ editor }: { editor: Editor }): VNode {
  const { tilesets } = editor;
  const { showsSheet, choices } = tilesets;
  const newStamps = editor.panels.newcomers?.stamps;
  useLayoutEffect(() => {
    if (newStamps) tilesets.choose({ showsSheet: false });
  }, [newStamps]);
  const isWide = showsSheet && tilesets.current !== undefined;
  const resize = (width: number): void =>
    tilesets.choose({ width: Math.round(clamp(width, NARROWEST, 0.7 * innerWidth)) });
  const tab = (name: string, isSheet: boolean): VNode => (
    <button
      role="tab"
      aria-selected={isSheet === showsSheet}
      onClick={() => tilesets.choose({ showsSheet: isSheet })}
      onKeyDown={(event) => event.key === "Enter" && !event.ctrlKey && !event.metaKey && event.stopPropagation()}
    >
      {name}
    </button>
  );
  return (
    <div class={isWide ? "palette-dock wide" : "palette-dock"} style={{ "--sheet-width": `${choices.width}px` }}>
      <div role="tablist" aria-label="Palette" onPointerUp={focusStage}>
        {tab("Prefabs", false)}
        {tab("Tiles", true)}
      </div>
      {showsSheet ? <SheetPanel editor={editor} /> : <Palette editor={editor} />}
      {isWide && (
        <div
          class="palette-sash"
          role="separator"
          aria-label="Width of the palette"
          aria-orientation="vertical"
          aria-valuenow={choices.width}
          tabIndex={0}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={({ currentTarget, pointerId, clientX }) =>
            currentTarget.hasPointerCapture(pointerId) && resize(clientX)
          }
          onPointerUp={focusStage}
          onKeyDown={(event) => {
            if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
            event.stopPropagation();
            resize(choices.width + (event.key === "ArrowLeft" ? -KEY_STEP : KEY_STEP));
          }}
        />
      )}
    </div>
  );
}
