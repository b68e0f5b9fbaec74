import type { VNode } from "preact";
import type { Editor } from "../../editor";
import type { MapPreview } from "../../state/map-preview";
import { Dropdown } from "../controls/toolkit";
import { ActionMenu } from "../toolbar/action-menu";
import { PictureButton, PlayButtons, VIEW_MENU, ZoomButtons } from "../toolbar/toolbar";
import { focusStage } from "../../focus";

export function PreviewToolbar({ editor, map }: { editor: Editor; map: MapPreview }): VNode {
  const { levels, level = "" } = map.state;
  const menu = VIEW_MENU.filter((names) => names.every((name) => editor.offers(name)));
  return (
    <header class="toolbar of-map" onPointerUp={focusStage}>
      {levels.some((name) => name !== level) ? (
        // The list would close as the canvas takes the focus.
        <div class="group level" data-own-keys onPointerUp={(event) => event.stopPropagation()}>
          <Dropdown
            label="Level"
            value={level}
            options={levels}
            onChange={(name) => editor.send({ type: "showLevel", name })}
          />
        </div>
      ) : (
        <div class="group caption" title="Edit the map in its own editor. Each save shows here.">
          Preview
        </div>
      )}
      <div class="rest">
        <div class="group">
          <ActionMenu editor={editor} title="View" groups={menu} />
        </div>
        <ZoomButtons editor={editor} />
        <PictureButton editor={editor} name="showSideBar" />
      </div>
      <PlayButtons editor={editor} />
    </header>
  );
}
