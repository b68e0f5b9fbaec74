import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bounds } from "../../../engine/base";
import type { DrawList } from "../../../engine/draw";
import { isSameValue } from "../../../engine/json";
import { nodeOf } from "../../canvas/stage-painter";
import type { Theme } from "../../theme";
import { centredOn } from "../../view";

export interface ThumbnailSize {
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit, so that what is small looks small. */
  readonly mostScale: number;
}

interface Props {
  readonly class: string;
  readonly list: DrawList;
  readonly bounds: Bounds;
  readonly size: ThumbnailSize;
  readonly theme: Theme;
}

export function Thumbnail({ list, bounds, size, theme, ...rest }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const painted = useRef<{ readonly theme: Theme; readonly subject: unknown }>(undefined);
  useLayoutEffect(() => {
    // Each edit makes all prefabs anew, though few look any different.
    const isPainted = painted.current?.theme === theme && isSameValue(painted.current.subject, [list, bounds]);
    if (isPainted) return;
    painted.current = { theme, subject: [list, bounds] };
    const [{ width, height, mostScale }, { left, bottom, right, top }] = [size, bounds];
    const scale = Math.min(mostScale, (width - 2) / (right - left), (height - 2) / (top - bottom));
    const node = nodeOf(list, { view: centredOn({ left: 0, top: 0, scale, width, height }, bounds), theme });
    holder.current?.replaceChildren(node.toCanvas({ x: 0, y: 0, width, height, pixelRatio: devicePixelRatio }));
    node.destroy();
  }, [list, bounds, size, theme]);
  return <div {...rest} ref={holder} />;
}
