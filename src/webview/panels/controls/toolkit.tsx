// The only file that knows the webview UI toolkit, which is archived and may have to be replaced.
import { provideVSCodeDesignSystem, vsCodeButton, vsCodeLink } from "@vscode/webview-ui-toolkit";
import { useSignal } from "@preact/signals";
import { h, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HISTORY_KEYS, isThirdLevel, lookUpKey, namesOf } from "../../input/key-name";
import "./controls.css";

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

/** All that is typed into a field, from the first keystroke to Enter or to leaving it. */
export interface Typing {
  /** With the whole text, at each keystroke. */
  type(text: string): void;
  /** `keepsFocus` tells that the focus stays in this page. */
  end?(keepsFocus: boolean): void;
}

interface TextFieldProps {
  readonly value: string;
  readonly label: string;
  readonly placeholder?: string;
  /** Shift+Enter starts a new line. */
  readonly hasLines?: boolean;
  readonly onStart: () => Typing;
}

/** Esc and undo type the old text again. With nothing typed, they go their usual way. */
export function TextField({ value, label, placeholder, hasLines, onStart }: TextFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // Not state: two events may end the typing before the next render, and only the first must.
  const current = useSignal<{ readonly typing: Typing; readonly before: string; readonly text: string }>();
  const type = (text: string): void => {
    current.value = { ...(current.value ?? { typing: onStart(), before: value }), text };
    current.value.typing.type(text);
  };
  const end = (keepsFocus = true): void => {
    const typing = current.value?.typing;
    current.value = undefined;
    typing?.end?.(keepsFocus);
  };
  useLayoutEffect(() => {
    if (!current.value) return undefined;
    // A press on the canvas may take the field away before it loses the focus.
    const endIfOutside = ({ target }: Event): void => (target === input.current ? undefined : end());
    document.addEventListener("pointerdown", endIfOutside, true);
    return () => document.removeEventListener("pointerdown", endIfOutside, true);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    // VS Code is not told of AltGr, and would take the character for a shortcut with Ctrl+Alt.
    if (isThirdLevel(event)) event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === "Enter" && !(hasLines && event.shiftKey && !event.ctrlKey && !event.metaKey)) {
      if (hasLines) event.preventDefault();
      end(!event.ctrlKey && !event.metaKey);
    }
    if (namesOf(event).includes("Ctrl+s")) end();
    const step = event.key === "Escape" ? "undo" : lookUpKey(HISTORY_KEYS, event);
    if (!current.value || !step) return;
    event.stopPropagation();
    event.preventDefault();
    if (step === "redo") return;
    type(current.value.before);
    end();
  };
  const Field = (hasLines ? "textarea" : "input") as "input";
  return (
    <Field
      class="text-field"
      ref={input}
      value={current.value?.text ?? value}
      placeholder={placeholder}
      aria-label={label}
      spellcheck={false}
      data-own-keys
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onKeyDown={onKeyDown}
      onBlur={({ relatedTarget }) => end(relatedTarget !== null)}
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
      onChange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        // The choice shows only once it has been taken.
        currentTarget.value = value;
        onChange(chosen);
      }}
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
