// Chooses a flag by the things at its other end, so that no name is typed.
import type { VNode } from "preact";
import {
  type Condition,
  type End,
  includes,
  inWords,
  link,
  linksOf,
  readFlag,
  type Selection,
  setFlag,
  thingsOf,
} from "../../../engine/edit";
import { effectsOf } from "../../../engine/level";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { Dropdown } from "../controls/toolkit";

interface Props {
  readonly editor: Editor;
  /** The field: a condition, or the `flag` of a `set` effect. */
  readonly field: Condition | "flag";
  readonly flag: string | undefined;
  readonly isMixed?: boolean;
  readonly label: string;
  /** The objects and tiles that have the field. A prefab or a legend has none, and is written by `write`. */
  readonly targets: Selection;
  readonly write?: (flag: string | undefined) => void;
}

interface Choice {
  readonly label: string;
  readonly flag?: string;
  readonly choose: () => void;
}

/** Of the things that share one flag. The others are picked on the canvas. */
const MOST_LISTED = 12;

export function FlagPicker(props: Props): VNode {
  const { flag, isMixed, label } = props;
  const choices = choicesOf(props);
  const index = flag === undefined ? 0 : choices.findIndex((choice) => choice.flag === flag);
  return (
    <Dropdown
      value={isMixed ? "(mixed)" : String(index)}
      options={choices.map((choice, place) => ({ value: String(place), label: choice.label }))}
      label={label}
      onChange={(place) => choices[Number(place)]?.choose()}
    />
  );
}

function choicesOf({ editor, field, flag, targets, write }: Props): Choice[] {
  const [first] = targets;
  const isSetting = field === "flag";
  // Of several `set` effects, a picker changes only its own.
  const hasOneEffect =
    !write ||
    !editor.level ||
    thingsOf(editor.level, targets).every(
      ({ kind }) => effectsOf(kind).filter(({ type }) => type === "set").length === 1,
    );
  const take = (name: string | undefined): void => {
    if (!first || (isSetting && (flag === undefined || !hasOneEffect))) write?.(name);
    else if (!isSetting) editor.perform((draft) => readFlag(draft, targets, field, name));
    else editor.perform((draft) => setFlag(draft, targets, flag ?? "", name ?? ""));
  };
  const pair = (end: End): void =>
    editor.perform((draft) => {
      const [setter, readers] = isSetting ? [first, end.targets] : [end.targets[0], targets];
      const edit = setter && link(draft, setter, readers, isSetting ? {} : { condition: field });
      return edit && { ...edit, selection: editor.selection };
    });
  const canPair = isSetting ? targets.length === 1 && hasOneEffect : first !== undefined;
  const links = [...(editor.level ? linksOf(editor.level).values() : [])];
  if (flag !== undefined && !links.some((one) => one.flag === flag)) links.push({ flag, setters: [], readers: [] });
  const flags = links.flatMap(({ flag: name, setters, readers }): Choice[] => {
    const ends = (isSetting ? readers : setters).filter((end) => !end.targets.some((part) => includes(targets, part)));
    if (ends.length === 0 && name !== flag && first) return [];
    const alone = canPair && ends.length > 1 ? ends.slice(0, MOST_LISTED) : [];
    return [
      { label: `${inWords(ends)} (${name})`, flag: name, choose: () => take(name) },
      ...alone.map((end) => ({ label: `\u2003only ${inWords([end])}`, choose: () => pair(end) })),
    ];
  });
  const pickOnCanvas = (): void => {
    editor.selection = targets;
    editor.tools.useLink(isSetting ? {} : { condition: field });
    focusStage();
  };
  const askForName = async (): Promise<void> => {
    const rules = [{ refuses: "^\\s*$", message: "Give it a name." }];
    const name = await editor.ask({ title: "Name of the flag", value: flag, rules });
    if (name !== undefined) take(name);
  };
  return [
    ...(isSetting
      ? []
      : [
          {
            label: "none",
            choose: () => {
              take(undefined);
            },
          },
        ]),
    ...flags,
    ...(canPair ? [{ label: "Pick on the canvas…", choose: pickOnCanvas }] : []),
    { label: "Type a flag's name…", choose: () => void askForName() },
  ];
}
