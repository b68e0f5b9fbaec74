// What all menus are made of.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PixelSession } from "../../engine/session";
import { choose } from "../input/focus";

interface MenuProps {
  readonly class: string;
  readonly label: string;
  readonly opacity?: number;
  readonly children: ComponentChildren;
}

/** It opens with the focus on its first button. */
export function Menu({ class: kind, label, opacity, children }: MenuProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not while the player is busy with the embedding page.
    if (document.hasFocus()) choose(element.current?.querySelector("button"));
  }, [label]);
  return (
    <div ref={element} class={`menu ${kind}`} style={{ opacity }} role="dialog" aria-label={label}>
      {children}
    </div>
  );
}

export const MuteButton = ({ session }: { readonly session: PixelSession }): VNode => (
  <button class="quiet" onClick={() => session.perform("mute")}>
    {session.isMuted ? "Sound: off" : "Sound: on"}
  </button>
);
