import type { VNode } from "preact";
import { badgeOf, PLATE } from "./badges";

export function BadgeIcon({ role }: { role: string }): VNode {
  const { path, color } = badgeOf(role);
  return (
    <svg class="badge" viewBox="-1 -1 18 18" aria-hidden="true">
      <rect x="-1" y="-1" width="18" height="18" rx="3" fill={PLATE} />
      <path d={path} fill={color} />
    </svg>
  );
}
