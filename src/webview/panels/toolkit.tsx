// The only file that knows the webview UI toolkit, which is archived and may have to be replaced.
import { provideVSCodeDesignSystem, vsCodeButton, vsCodeLink } from "@vscode/webview-ui-toolkit";
import { h, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./inspector/controls.css";

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeLink());

interface ButtonProps {
  /** For the tooltip and for screen readers. */
  readonly label: string;
  readonly appearance?: "primary" | "secondary" | "icon";
  readonly class?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly onClick: (event: MouseEvent) => void;
  readonly onPointerDown?: (event: PointerEvent) => void;
  readonly children: ComponentChildren;
}

export function Button({ label, appearance = "icon", pressed, onClick, ...rest }: ButtonProps): VNode {
  return h("vscode-button", {
    ...rest,
    appearance,
    title: label,
    "aria-label": label,
    "aria-pressed": pressed,
    onKeyDown: keepEnter,
    // A click on the element's content is reported even while its inner button is disabled.
    onClick: rest.disabled ? undefined : onClick,
  }) as VNode;
}

export function Link({ onClick, children }: { onClick: () => void; children: ComponentChildren }): VNode {
  return h("vscode-link", { href: "#", onClick, onKeyDown: keepEnter }, children);
}

/** Enter presses the control that has the focus, and so is not the canvas's. */
function keepEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

const keepEvent = (event: Event): void => event.stopPropagation();

interface TextFieldProps {
  readonly value: string;
  readonly label: string;
  readonly placeholder?: string;
  /** At each keystroke, and when the typing is cancelled. */
  readonly onInput?: (text: string) => void;
  /** On Enter, or on leaving the field, if the text has changed. */
  readonly onCommit?: (text: string) => void;
}

/** Esc and undo cancel what is half typed. With nothing typed, they go their usual way. */
export function TextField({ value, label, placeholder, onInput, onCommit }: TextFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Not state: two events may end the typing before the next render, and only the first must commit.
  const typing = useRef<{ readonly before: string; readonly text: string }>(undefined);
  const [, setRenders] = useState(0);
  const type = (next: typeof typing.current): void => {
    typing.current = next;
    setRenders((count) => count + 1);
  };
  const commit = (): void => {
    const typed = typing.current;
    type(undefined);
    if (typed && typed.text !== typed.before) onCommit?.(typed.text);
  };
  useLayoutEffect(() => {
    if (!typing.current) return undefined;
    // A press on the canvas may take the field away before it loses the focus.
    const commitIfOutside = ({ target }: Event): void => (target === input.current ? undefined : commit());
    document.addEventListener("pointerdown", commitIfOutside, true);
    return () => document.removeEventListener("pointerdown", commitIfOutside, true);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const typed = typing.current;
    const hasCtrl = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && !event.isComposing) commit();
    // VS Code knows undo and redo by these codes, on any layout.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const letter = hasCtrl ? String.fromCharCode(event.keyCode) : undefined;
    const cancels = event.key === "Escape" || (letter === "Z" && !event.shiftKey);
    if (!typed || !(cancels || letter === "Z" || letter === "Y")) return;
    event.stopPropagation();
    event.preventDefault();
    if (!cancels) return;
    type(undefined);
    onInput?.(typed.before);
  };
  return (
    <input
      class="text-field"
      ref={input}
      value={onInput ? value : (typing.current?.text ?? value)}
      placeholder={placeholder}
      aria-label={label}
      spellcheck={false}
      data-own-keys
      onInput={({ currentTarget: { value: text } }) => {
        type({ before: typing.current?.before ?? value, text });
        onInput?.(text);
      }}
      onKeyDown={onKeyDown}
      onBlur={commit}
      onCopy={keepEvent}
      onCut={keepEvent}
      onPaste={keepEvent}
    />
  );
}

interface CheckboxProps {
  /** Undefined shows as mixed. */
  readonly checked: boolean | undefined;
  /** For screen readers. */
  readonly label: string;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ checked, label, onChange }: CheckboxProps): VNode {
  return (
    <input
      class="checkbox"
      type="checkbox"
      checked={checked === true}
      indeterminate={checked === undefined}
      aria-label={label}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

interface DropdownProps {
  /** One that is not among the options is shown, and can't be chosen. */
  readonly value: string;
  readonly options: readonly (string | { readonly value: string; readonly label: string; readonly title?: string })[];
  readonly label: string;
  readonly onChange: (value: string) => void;
}

export function Dropdown({ value, options, label, onChange }: DropdownProps): VNode {
  const entries = options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
  const isChosen = entries.some((entry) => entry.value === value);
  return (
    <select
      class="dropdown"
      value={value}
      aria-label={label}
      data-own-keys
      // On a closed list an arrow picks the next option, which from a prompt such as "Add…" is never meant.
      onKeyDown={(event) => !isChosen && event.key.startsWith("Arrow") && !event.altKey && event.preventDefault()}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!isChosen && (
        <option value={value} disabled hidden>
          {value}
        </option>
      )}
      {entries.map(({ label: text, ...entry }) => (
        <option key={entry.value} {...entry}>
          {text}
        </option>
      ))}
    </select>
  );
}
