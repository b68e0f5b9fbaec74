import type { VNode } from "preact";
import { toCss } from "../../engine/base";
import type { Action, Hud, PixelSession } from "../../engine/session";
import { Icon, type IconName } from "./icons";
import { percent } from "./words";

export function TopBar({ hud, session }: { readonly hud: Hud; readonly session: PixelSession }): VNode {
  const tool = (label: string, icon: IconName, action: Action): VNode => (
    // A second finger makes no click while the first holds a button, and a screen reader makes only a click.
    <button
      class="tool"
      aria-label={label}
      title={label}
      tabIndex={-1}
      onPointerDown={() => session.perform(action)}
      onClick={({ detail }) => detail === 0 && session.perform(action)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="top-bar">
      <div class="figures">
        <span class="chip name">{hud.name}</span>
        {hud.coins && <span class="chip coins">{hud.coins}</span>}
        {hud.keys.length > 0 && (
          <span class="chip">
            {hud.keys.map((color, index) => (
              <Icon key={index} name="key" color={toCss(color)} />
            ))}
          </span>
        )}
        {hud.runsByItself ? (
          <span class="chip progress">
            <span class="track">
              <span style={{ width: percent(hud.progress) }} />
            </span>
            {percent(hud.progress)}
          </span>
        ) : (
          <span class="chip faint">{hud.clock}</span>
        )}
        {hud.runsByItself && <span class="chip faint">Attempt {hud.attempts}</span>}
        {hud.isPractice && <span class="chip won">Practice</span>}
      </div>
      {tool(session.isMuted ? "Unmute" : "Mute", session.isMuted ? "muted" : "sound", "mute")}
      {hud.state !== "victory" && tool("Pause", "pause", hud.isPaused ? "resume" : "pause")}
    </div>
  );
}
