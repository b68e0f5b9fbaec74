import type { VNode } from "preact";
import type { Level } from "../../../engine/level";
import type { RoleRow, Ruling } from "../../../engine/protocol";
import type { Editor } from "../../editor";
import type { MapPreview } from "../../state/map-preview";
import { Icon } from "../controls/icons";
import { Dropdown } from "../controls/toolkit";

const SIDES = ["right", "left", "top", "bottom"] as const;

type Cure = readonly [label: string, ruling: Ruling];

interface Props {
  readonly editor: Editor;
  readonly map: MapPreview;
  readonly level: Level;
  readonly rows: readonly RoleRow[];
}

/** Says that the start or the goal is missing, and offers what could be one. */
export function Missing({ editor, map, level: { player }, rows }: Props): VNode {
  const likely = rows
    .filter(({ sort, role }) => sort !== "layer" && role !== "start" && role !== "goal")
    .sort((a, b) => Number(b.isDoubtful) - Number(a.isDoubtful) || a.count - b.count);
  const keys = [...new Set(likely.map(({ key }) => key))];
  const ask = (role: "start" | "goal", others: readonly Cure[]): VNode | null => {
    if (!map.problems.some(({ code }) => code === `no-${role}`)) return null;
    const cures = [...keys.map((key): Cure => [key, { key, role }]), ...others];
    const choose = (index: string): void => {
      const [, ruling] = cures[Number(index)] ?? [];
      if (ruling) editor.send({ type: "rule", ruling });
    };
    return (
      <div class="missing error">
        <p>
          <Icon name="error" />
          Nothing is known to be the {role}, so there is no verdict.
        </p>
        <Dropdown
          label={`The ${role}`}
          value={`Choose the ${role}…`}
          options={cures.map(([label], index) => ({ value: String(index), label }))}
          onChange={choose}
        />
      </div>
    );
  };
  return (
    <>
      {ask("start", [[`At ${player.x}, ${player.y}, for the whole game`, { start: [player.x, player.y] }]])}
      {ask(
        "goal",
        SIDES.map((finish) => [`The ${finish} side, for the whole game`, { finish }]),
      )}
    </>
  );
}
