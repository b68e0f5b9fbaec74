// The side bar's list of each game's levels.
import { render, type VNode } from "preact";
import type { GameCard } from "../../engine/protocol";
import { Drawing, Icon } from "../panels/controls/icons";
import "./game.css";
import { LevelLine, type Send } from "./level-line";
import { outcomeOf, tallyOf, turnOf } from "./words";

const SLIDERS = "M2 4.5h6M11 4.5h3M2 11.5h3M8 11.5h6M9.5 3a1.5 1.5 0 1 0 .01 0zM6.5 10a1.5 1.5 0 1 0 .01 0z";

const host = acquireVsCodeApi();
const send: Send = (message) => host.postMessage(message);

function Game({ card }: { card: GameCard }): VNode {
  const { id, name, error, changes, levels, unlisted } = card;
  return (
    <section>
      <header>
        <h1 title={name}>{name}</h1>
        <button class="action" title="Open eightdot.json" onClick={() => send({ type: "open", id })}>
          <Drawing path={SLIDERS} />
        </button>
        <button class="action" title="Play the Game" onClick={() => send({ type: "play", id })}>
          <Icon name="play" />
        </button>
      </header>
      <p class="tally" role="status">
        {tallyOf(card)}
      </p>
      <div class="strip" aria-hidden="true">
        {levels.map((row) => (
          <span key={row.id} class={row.now?.verdict ?? "searching"} />
        ))}
      </div>
      {error && (
        <button class="note impossible fault" onClick={() => send({ type: "open", id, line: error.line })}>
          <b>eightdot.json, line {error.line}</b>
          {error.message}
        </button>
      )}
      {changes.length > 0 && <Changes card={card} />}
      <ol>
        {levels.map((row) => (
          <LevelLine key={row.id} row={row} send={send} />
        ))}
      </ol>
      {unlisted.length > 0 && (
        <details>
          <summary>{unlisted.length} not in the game's "levels"</summary>
          <ul>
            {unlisted.map((row) => (
              <li key={row.id} class={`level ${row.isOpen ? "open" : ""}`}>
                <button class="line" onClick={() => send({ type: "open", id: row.id })}>
                  <span />
                  <span class="name">{row.path}</span>
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function Changes({ card }: { card: GameCard }): VNode {
  const turns = card.levels.map(turnOf);
  const state = turns.includes("broken") ? "impossible" : turns.includes("in doubt") ? "undecided" : "";
  return (
    <div class={`note changes ${state}`}>
      <dl>
        {card.changes.map(({ key, from = "not set", to = "not set" }) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>
              <span class="from">{from}</span> → {to}
            </dd>
          </div>
        ))}
      </dl>
      <b role="status">{outcomeOf(card)}</b>
      <button
        class="link"
        title="Compare later changes with the numbers as they are now"
        onClick={() => send({ type: "accept", id: card.id })}
      >
        Dismiss
      </button>
    </div>
  );
}

/** The arrows, Home and End go from level to level, as in any list of the side bar. */
function moveFocus(event: KeyboardEvent): void {
  const lines = [...document.querySelectorAll<HTMLElement>("ol .line, details[open] .line")];
  const at = lines.findIndex((line) => line.parentElement?.contains(document.activeElement));
  const targets: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: lines.length - 1 };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  lines[target]?.focus();
}

window.addEventListener("keydown", moveFocus);
const root = document.body.appendChild(document.createElement("main"));
window.addEventListener("message", ({ data }: MessageEvent<GameCard[]>) => {
  render(
    data.map((card) => <Game key={card.id} card={card} />),
    root,
  );
});
send({ type: "ready" });
