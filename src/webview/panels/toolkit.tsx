// The only file that knows the webview UI toolkit, which is archived and may have to be replaced.
import { provideVSCodeDesignSystem, vsCodeButton, vsCodeLink } from "@vscode/webview-ui-toolkit";
import { h, type ComponentChildren, type VNode } from "preact";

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
    // A click on the element's content is reported even while its inner button is disabled.
    onClick: rest.disabled ? undefined : onClick,
  }) as VNode;
}

export function Link({ onClick, children }: { onClick: () => void; children: ComponentChildren }): VNode {
  return h("vscode-link", { href: "#", onClick }, children);
}
