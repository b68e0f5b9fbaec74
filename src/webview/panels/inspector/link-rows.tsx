import type { VNode } from "preact";
import { flagsSetBy, type Selection, thingsOf } from "../../../engine/edit";
import type { Level } from "../../../engine/level";
import type { Editor } from "../../editor";
import { ActionButton } from "../controls/action-button";
import { ActionIcon } from "../toolbar/action-icons";
import { FlagPicker } from "./flag-picker";

/** The links of the selected objects and tiles, above all their fields. It shows only what they all have. */
export function LinkRows({
  editor,
  level,
  targets,
}: {
  editor: Editor;
  level: Level;
  targets: Selection;
}): VNode | null {
  const kinds = [...new Set(thingsOf(level, targets).map(({ kind }) => kind))];
  const rows = (
    [
      ["flag", "Linked to", kinds.map((kind) => flagsSetBy(kind)[0])],
      ["unless", "Opened by", kinds.map(({ unless }) => unless)],
      ["when", "Appears with", kinds.map(({ when }) => when)],
    ] as const
  ).filter(
    ([field, , flags]) =>
      flags.length > 0 && !flags.includes(undefined) && (field !== "flag" || new Set(flags).size === 1),
  );
  if (rows.length === 0) return null;
  return (
    <div class="links" role="group" aria-label="Links">
      {rows.map(([field, title, flags], index) => (
        <div key={field} class="row">
          <span class="name">{title}</span>
          <div class="value">
            <FlagPicker
              {...{ editor, field, targets }}
              flag={flags[0]}
              isMixed={new Set(flags).size > 1}
              label={title}
            />
          </div>
          {index > 0 ? (
            <span class="tool" />
          ) : (
            <ActionButton editor={editor} name="link">
              <ActionIcon name="link" />
            </ActionButton>
          )}
        </div>
      ))}
    </div>
  );
}
