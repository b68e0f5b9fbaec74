import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clampSelection, ownerOf } from "../../engine/edit/selection";
import { lineFinder } from "../../engine/json/lines";
import { isError, type Problem } from "../../engine/level/problems";
import { focusStage } from "../canvas/stage";
import type { Editor } from "../editor";
import { centredOn } from "../view";
import { Icon } from "./icons";
import { LineLink } from "./notice";
import { Button } from "./toolkit";
import "./problem-list.css";

/** The count of problems, which opens their list. */
export function ProblemList({ editor }: { editor: Editor }): VNode {
  const { reading, text } = editor.mirror;
  const { problems, current } = editor.verdict;
  const [isOpen, setOpen] = useState(false);
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const list = useMemo(() => {
    if (!isOpen || problems.length === 0) return undefined;
    const lineAt = lineFinder(text);
    return (
      <ul class="widget problem-list" aria-label="Problems">
        {problems.map((problem) => (
          <li class={problem.severity}>
            <Button label={problem.message} onClick={() => goTo(editor, problem)}>
              <Icon name={problem.severity} />
              {problem.message}
            </Button>
            <LineLink editor={editor} problem={problem} line={lineAt(problem.offset).line} />
          </li>
        ))}
      </ul>
    );
  }, [editor, reading, current, isOpen]);

  if (problems.length === 0) {
    return (
      <div class="problems fine">
        <Icon name="fine" />
        No problems
      </div>
    );
  }
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setOpen(false);
    focusStage();
  };
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) setOpen(false);
  };
  return (
    <div class="problems" data-own-keys onKeyDown={closeOnEscape} onFocusOut={closeOnLeaving}>
      <Button
        class="problem-count"
        label={`${counted(errors, "error")}, ${counted(warnings, "warning")}`}
        pressed={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <div class={errors > 0 ? "count error" : "count"}>
          <Icon name="error" />
          {errors}
        </div>
        <div class={warnings > 0 ? "count warning" : "count"}>
          <Icon name="warning" />
          {warnings}
        </div>
      </Button>
      {list}
    </div>
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Goes to the problem's place on the canvas, or to its text if it has none. */
function goTo(editor: Editor, { place, path, offset, length }: Problem): void {
  focusStage();
  if (place && editor.level) {
    editor.select(clampSelection(editor.level, ownerOf(path)));
    editor.setView(centredOn(editor.view, place));
  } else editor.send({ type: "showText", range: { offset, length } });
}
