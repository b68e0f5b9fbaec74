import type { VNode } from "preact";
import type { FromGameView, LevelRow } from "../../engine/protocol";
import { Icon, VERDICT_ICONS } from "../panels/controls/icons";
import { figureOf, remarkOf, signed, turnOf } from "./words";

const TAGS = { broken: "was beatable", "in doubt": "was beatable", mended: "was impossible" };

/** The margin at either end of the gauge, in percent. */
const FULL = 50;

/** With less to spare, a level is marked as tight. */
const TIGHT = 5;

export type Send = (message: FromGameView) => void;

export function LevelLine({ row, send }: { row: LevelRow; send: Send }): VNode {
  const { id, name, path, isOpen, now, before } = row;
  const state = now?.verdict ?? "searching";
  const [turn, remark, figure] = [turnOf(row), now && remarkOf(now), now && figureOf(now)];
  const was = before?.margin === undefined || before.margin === now?.margin ? "" : ` It was ${signed(before.margin)}.`;
  const isTight = state === "beatable" && (now?.margin ?? TIGHT) < TIGHT;
  const title = [path, now?.summary ?? "Checking", figure && figure.meaning + was].filter(Boolean).join("\n");
  const [action, label] =
    state === "impossible" || state === "undecided"
      ? (["watch", "Watch the Best Attempt"] as const)
      : (["play", "Play"] as const);
  return (
    <li class={`level ${state} ${isTight ? "tight" : ""} ${isOpen ? "open" : ""}`}>
      <button class="line" title={title} aria-current={isOpen} onClick={() => send({ type: "open", id })}>
        <span role="img" aria-label={state}>
          <Icon name={VERDICT_ICONS[state]} />
        </span>
        <span class="name">{name}</span>
        {now?.margin !== undefined && <Gauge margin={now.margin} before={before?.margin} />}
        <span class="figure">{figure?.text}</span>
        {(turn ?? remark) && (
          <span class="remark">
            {turn && <span class="turn">{TAGS[turn]}</span>} {remark}
          </span>
        )}
      </button>
      {state !== "unchecked" && (
        <button
          class="action"
          title={label}
          aria-label={`${label}: ${name}`}
          onClick={() => send({ type: action, id })}
        >
          <Icon name="play" />
        </button>
      )}
    </li>
  );
}

/** A bar from the middle, which is no margin at all, with a dot where it ended before the change. */
function Gauge({ margin, before }: { margin: number; before: number | undefined }): VNode {
  const xOf = (value: number): number => 30 + (30 * Math.max(-FULL, Math.min(FULL, value))) / FULL;
  return (
    <svg class="gauge" viewBox="0 0 60 12" aria-hidden="true">
      <rect class="track" x={0} y={3} width={60} height={6} rx={1.5} />
      <rect
        class="bar"
        x={xOf(Math.min(margin, 0))}
        y={3}
        width={Math.max(1.5, Math.abs(xOf(margin) - 30))}
        height={6}
      />
      <path class="zero" d="M30 1v10" />
      {before !== undefined && before !== margin && <circle class="before" cx={xOf(before)} cy={6} r={2} />}
    </svg>
  );
}
