import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusStage } from "../../focus";
import { Button } from "../controls/toolkit";
import "./dialog.css";

interface Props {
  readonly title: string;
  readonly sheet: VNode;
  /** The fields beside the sheet. */
  readonly children: ComponentChildren;
  readonly verb: string;
  /** Why it can't be confirmed. */
  readonly fault: string | undefined;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  /** Apart from the two buttons. */
  readonly extra?: ComponentChildren;
}

/** Enter in a field confirms it, and Esc closes it. */
export function Dialog({ title, sheet, children, verb, fault, onConfirm, onClose, extra }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLInputElement>("[data-first] input");
    first?.focus();
    first?.select();
    return () => {
      dialog?.close();
      focusStage();
    };
  }, []);
  const confirm = (): void => {
    if (fault !== undefined) return;
    onClose();
    onConfirm();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Neither the canvas nor the level's undo is meant. VS Code has to paste, as it takes that key from the page.
    if (!(event.ctrlKey || event.metaKey) || /^[zy]$/i.test(event.key)) event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    confirm();
  };
  return (
    <dialog class="sheet-dialog" ref={element} aria-label={title} data-own-keys {...{ onKeyDown, onClose }}>
      <h2>{title}</h2>
      {sheet}
      <div class="dialog-fields">{children}</div>
      <footer>
        {extra}
        <span class="dialog-fault" role="alert">
          {fault}
        </span>
        <Button appearance="secondary" label="Cancel" onClick={onClose}>
          Cancel
        </Button>
        <Button appearance="primary" label={verb} disabled={fault !== undefined} onClick={confirm}>
          {verb}
        </Button>
      </footer>
    </dialog>
  );
}

export function Field({
  name,
  children,
  isFirst,
}: {
  name: string;
  children: ComponentChildren;
  isFirst?: boolean;
}): VNode {
  return (
    <div class="sheet-field" data-first={isFirst}>
      <span>{name}</span>
      <div>{children}</div>
    </div>
  );
}

interface InputProps {
  readonly value: string;
  readonly label: string;
  /** Makes it a field for whole numbers. */
  readonly least?: number;
  readonly placeholder?: string;
  readonly onInput: (value: string) => void;
}

/** Its text is the dialog's own until that is confirmed. */
export function Input({ value, label, least, placeholder, onInput }: InputProps): VNode {
  const numeric: object = least === undefined ? {} : { type: "number", min: least };
  const keep = (event: Event): void => event.stopPropagation();
  return (
    <input
      class="text-field"
      {...numeric}
      {...{ value, placeholder }}
      aria-label={label}
      spellcheck={false}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onCopy={keep}
      onCut={keep}
      onPaste={keep}
    />
  );
}
