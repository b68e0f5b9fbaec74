import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { changeField } from "../../../engine/edit/change-field";
import type { Draft } from "../../../engine/edit/edit";
import { offeredPrefabs } from "../../../engine/edit/place";
import type { Sheet } from "../../../engine/edit/sheets";
import type { Operation } from "../../../engine/text/operations";
import type { Editor } from "../../editor";
import { Row } from "./row";
import { fieldSlot, type Desk } from "./slot";

const CONTROLS = "input, select, vscode-button";

interface Props {
  readonly editor: Editor;
  readonly draft: Draft;
  /** What the history calls its subject. */
  readonly name: string;
  /** All that a change goes to, in the level as it is by then. */
  readonly sheetsOf: (draft: Draft) => Sheet[];
  /** Those that are shown, if fewer will do. */
  readonly samples?: readonly Sheet[];
  readonly hidden?: readonly string[];
  readonly prefabs?: readonly string[];
  /** At the end of the line of `prefab`. */
  readonly prefabTool?: ComponentChildren;
}

/** A change can take away the control that made it. The focus then goes to the nearest one that is left. */
function useFocusKeeper(): () => void {
  const around = useRef<Element[]>([]);
  useLayoutEffect(() => {
    const home = around.current.splice(0).find((element) => element.isConnected && element.querySelector(CONTROLS));
    if (document.activeElement === document.body) home?.querySelector<HTMLElement>(CONTROLS)?.focus();
  });
  return () => {
    around.current = [];
    for (let at = document.activeElement; at?.closest(".inspector"); at = at.parentElement) around.current.push(at);
  };
}

/** A line for each field that the schema has. */
export function Section({
  editor,
  draft,
  name,
  sheetsOf,
  samples,
  hidden = [],
  prefabs,
  prefabTool,
}: Props): VNode | null {
  const [refused, setRefused] = useState<Desk["refusal"] & { readonly draft: Draft }>();
  const keepFocus = useFocusKeeper();
  const sheets = samples ?? sheetsOf(draft);
  const form = sheets[0]?.form;
  if (form?.type !== "fields") return null;

  const change = (operation: Operation): void =>
    editor.perform((now) => {
      const { type, path } = operation;
      keepFocus();
      const outcome = changeField(now.level, sheetsOf(now), operation);
      setRefused("refusal" in outcome ? { path, message: outcome.refusal, draft: now } : undefined);
      if ("refusal" in outcome || outcome.operations.length === 0) return undefined;
      const label = `${type === "remove" && path.length === 1 ? "Reset" : "Set"} ${path[0]} of ${name}`;
      return { label, operations: outcome.operations, selection: editor.selection };
    });
  const desk: Desk = {
    level: draft.level,
    prefabs: prefabs ?? offeredPrefabs(draft.level).map(([prefab]) => prefab),
    refusal: refused?.draft === draft ? refused : undefined,
    change,
  };
  return (
    <div role="group" aria-label={name}>
      {[...form.fields]
        .filter(([key]) => !hidden.includes(key))
        // It is the least used, and the top of the panel is all that a low one shows.
        .sort(([a], [b]) => (form.fields.has("prefab") ? Number(a === "description") - Number(b === "description") : 0))
        .map(([key, field]) => (
          <Row key={key} slot={fieldSlot(desk, sheets, key, field)} tools={key === "prefab" ? prefabTool : undefined} />
        ))}
    </div>
  );
}
