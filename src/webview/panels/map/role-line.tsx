import type { VNode } from "preact";
import { boundsOverlap, grow } from "../../../engine/base";
import type { RoleRow } from "../../../engine/protocol";
import type { Editor } from "../../editor";
import type { MapPreview } from "../../state/map-preview";
import { centredOn, visibleArea } from "../../view";
import { Icon } from "../controls/icons";
import { Dropdown } from "../controls/toolkit";

const AS_FOUND = "";

const SORTS: Readonly<Record<RoleRow["sort"], string>> = {
  layer: "Layer",
  class: "Class",
  name: "Object",
  tile: "Tile",
  value: "Value",
};

export const idOf = ({ sort, key, layer, role }: RoleRow): string => JSON.stringify([sort, key, layer, role]);

interface Props {
  readonly editor: Editor;
  readonly map: MapPreview;
  readonly row: RoleRow;
  readonly roles: readonly string[];
}

export function RoleLine({ editor, map, row, roles }: Props): VNode {
  const { key, sort, layer, count, why, place, isGiven } = row;
  const [id, role] = [idOf(row), row.role || "its own fields"];
  const show = (): void => {
    map.shown = { id, place };
    const { view } = editor;
    const middle = grow(visibleArea(view), -view.width / view.scale / 4, -view.height / view.scale / 4);
    if (place && !boundsOverlap(place, middle)) editor.view = centredOn(view, place);
  };
  const asFound = { value: AS_FOUND, label: isGiven || !row.role ? "as found" : `${role} (as found)` };
  const where = row.isDoubtful && sort !== "layer" ? ` in ${layer}` : "";
  return (
    <li class={`role ${isGiven ? "given" : ""} ${map.shown?.id === id ? "shown" : ""}`}>
      <button class="name warning" title={`Show ${key}`} onClick={show}>
        {row.isDoubtful && <Icon name="warning" />}
        <span class="key">{key}</span>
        <span class="count">×{count.toLocaleString("en")}</span>
      </button>
      <Dropdown
        label={`Role of ${key}`}
        value={isGiven ? role : AS_FOUND}
        options={[asFound, ...roles]}
        onChange={(chosen) => editor.send({ type: "rule", ruling: { key, role: chosen || undefined } })}
      />
      <div class="why" onClick={show}>
        {SORTS[sort]}
        {where}, {sort === "layer" && row.reason === "layer" ? "by its name or its settings" : why}
      </div>
    </li>
  );
}
