import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Draft,
  type FigureName,
  FIGURES,
  type Figures,
  figuresOf,
  type Home,
  homeOf,
  type Measure,
  numberIn,
  STARTING_POINTS,
} from "../../../engine/edit";
import type { Editor } from "../../editor";
import { Button, Dropdown, TextField } from "../controls/toolkit";
import { FigureRow } from "./figure-row";
import { JumpChart } from "./jump-chart";
import "./character.css";

const SYSTEMS: readonly { value: Measure["system"]; label: string }[] = [
  { value: "units", label: "units (tiles), a second" },
  { value: "pixels", label: "pixels, a second" },
  { value: "frames", label: "pixels, a frame" },
];

const NAMES = Object.keys(FIGURES) as FigureName[];

/** These mean nothing without a skill. */
const NEEDS: Partial<Record<FigureName, FigureName>> = {
  dashTime: "dash",
  wallSlide: "wallJump",
  wallPush: "wallJump",
};

export function CharacterPanel({ editor }: { editor: Editor }): VNode | null {
  const { tuning, doc, isReadOnly } = editor;
  const { shown, choices } = tuning;
  // A slider that is taken away while it is held never tells that it was let go.
  useLayoutEffect(() => () => (tuning.trial = undefined), [tuning]);
  if (!shown || !doc.lastGood) return null;
  const figures = figuresOf(shown);
  return (
    <div class="inspector character" inert={isReadOnly}>
      <JumpChart level={shown} measure={choices.measure} />
      <div class="figures">
        <StartingPoints editor={editor} figures={figures} />
        <HomeRow editor={editor} draft={doc.lastGood} />
        <MeasureRows editor={editor} />
        {NAMES.filter((name) => !NEEDS[name] || figures[NEEDS[name]]).map((name) => (
          <FigureRow key={name} editor={editor} name={name} figures={figures} />
        ))}
      </div>
    </div>
  );
}

function StartingPoints({ editor, figures }: { editor: Editor; figures: Figures }): VNode {
  const [refusal, setRefusal] = useState<string>();
  return (
    <>
      <div class="row starting-points">
        <span class="name">Start from</span>
        {Object.entries(STARTING_POINTS).map(([name, values]) => (
          <Button
            key={name}
            label={`Make the character ${name.toLowerCase()}`}
            pressed={Object.entries(values).every(
              ([key, value]) => Math.abs(Number(figures[key as FigureName]) - Number(value)) < 1e-6,
            )}
            onClick={() => setRefusal(editor.tuning.write(`Make the character ${name.toLowerCase()}`, values))}
          >
            {name}
          </Button>
        ))}
      </div>
      {refusal && (
        <div class="refusal" role="alert">
          {refusal}
        </div>
      )}
    </>
  );
}

function HomeRow({ editor: { tuning }, draft }: { editor: Editor; draft: Draft }): VNode {
  const { gameFile } = draft.level;
  const { choices } = tuning;
  const hasOwn = choices.home === "game" && NAMES.some((name) => homeOf(draft, name, "game") === "level");
  return (
    <>
      <div
        class="row"
        title={gameFile?.suitsLevel ? gameFile.path : "With an eightdot.json, all levels share one character."}
      >
        <span class="name">Writes to</span>
        {gameFile?.suitsLevel ? (
          <Dropdown
            value={choices.home}
            options={[
              { value: "game", label: "eightdot.json" },
              { value: "level", label: "this level only" },
            ]}
            label="Writes to"
            onChange={(home) => (tuning.choices = { ...choices, home: home as Home })}
          />
        ) : (
          <span>this level</span>
        )}
      </div>
      {gameFile?.suitsLevel && hasOwn && <p class="aside">* is this level's own, and is written there.</p>}
    </>
  );
}

function MeasureRows({ editor: { tuning } }: { editor: Editor }): VNode {
  const { measure } = tuning.choices;
  const change = (part: Partial<Measure>): void => {
    tuning.choices = { ...tuning.choices, measure: { ...tuning.choices.measure, ...part } };
  };
  const field = (key: "tile" | "fps", label: string, unit: string): VNode => (
    <>
      <TextField
        value={String(measure[key])}
        label={label}
        onStart={() => ({
          type(text) {
            const number = numberIn(text) ?? 0;
            change({ [key]: number > 0 ? number : measure[key] });
          },
        })}
      />
      <span class="unit">{unit}</span>
    </>
  );
  return (
    <>
      <div class="row" title="Type your game's own figures. The file always has units.">
        <span class="name">Figures in</span>
        <Dropdown
          value={measure.system}
          options={SYSTEMS}
          label="Figures in"
          onChange={(system) => change({ system: system as Measure["system"] })}
        />
      </div>
      {measure.system !== "units" && (
        <div class="row">
          <span class="name">A tile is</span>
          {field("tile", "Pixels to a tile", "px")}
          {measure.system === "frames" && field("fps", "Frames a second", "f/s")}
        </div>
      )}
      <hr />
    </>
  );
}
