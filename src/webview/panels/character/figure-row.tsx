// One figure of the character: a slider, and a field in the user's own measure.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  descriptionOf,
  type FigureName,
  FIGURES,
  type Figures,
  fromMeasure,
  homeOf,
  inMeasure,
  nameOfUnit,
  numberIn,
} from "../../../engine/edit";
import type { Editor } from "../../editor";
import { Slider } from "../controls/slider";
import { Checkbox, TextField, type Typing } from "../controls/toolkit";

export function FigureRow({ editor, name, figures }: { editor: Editor; name: FigureName; figures: Figures }): VNode {
  const { tuning, doc } = editor;
  const { measure, home } = tuning.choices;
  const [figure, value] = [FIGURES[name], figures[name]];
  const { title, range } = figure;
  const [refusal, setRefusal] = useState<string>();
  const label = name === "jump" ? "Jump velocity" : title;
  const write = (to: number | boolean): void => setRefusal(tuning.write(`Set ${label.toLowerCase()}`, { [name]: to }));
  const start = (): Typing => {
    const before = typeof value === "number" ? String(inMeasure(value, figure, measure)) : "";
    let typed = before;
    const meant = (): number | undefined => {
      const number = numberIn(typed);
      return number === undefined || typed === before ? undefined : fromMeasure(number, figure, measure);
    };
    return {
      type(text) {
        typed = text;
        tuning.trial = meant() === undefined ? undefined : { [name]: meant() };
      },
      end() {
        const number = meant();
        if (number !== undefined) write(number);
        else setRefusal(typed === before ? undefined : "type a number, such as 3.25");
      },
    };
  };
  const isOwn = doc.draft?.level.gameFile?.suitsLevel && home === "game" && homeOf(doc.draft, name, home) === "level";
  return (
    <>
      <div class="row" title={descriptionOf(figure)}>
        <span class="name">
          {title}
          {isOwn && <abbr title="This level has its own, so it is written there">*</abbr>}
        </span>
        {typeof value === "boolean" || !range ? (
          <Checkbox checked={value === true} label={label} onChange={write} />
        ) : (
          <>
            <Slider
              value={value}
              range={range}
              label={`${label} slider`}
              onSlide={(to) => (tuning.trial = to === undefined ? undefined : { [name]: to })}
              onChange={write}
            />
            <TextField value={String(inMeasure(value, figure, measure))} label={label} onStart={start} />
            <span class="unit">{nameOfUnit(figure, measure)}</span>
          </>
        )}
      </div>
      {refusal && (
        <div class="refusal" role="alert">
          {refusal}
        </div>
      )}
    </>
  );
}
