import type { PANEL_ACTIONS } from "../../engine/actions";
import { makePrefab, thingOf } from "../../engine/edit";
import type { Editor } from "../editor";
import { focusStage } from "../focus";
import type { Handlers } from "./handler";

/** That of the first selected object. */
function selectedPrefab({ level, selection }: Editor): string | undefined {
  const first = selection.find(({ type }) => type === "objects");
  return level && first && thingOf(level, first)?.kind.prefab;
}

function soleObject({ selection }: Editor): number | undefined {
  const [first] = selection;
  return selection.length === 1 && first?.type === "objects" ? first.index : undefined;
}

async function askForPrefab(editor: Editor): Promise<void> {
  const answer = await editor.ask({
    title: "Name of the new prefab",
    rules: [
      { refuses: "^\\s*$", message: "Give it a name." },
      { refuses: "^\\s|\\s$", message: "A name can't start or end with a space." },
      { among: [...(editor.level?.prefabs.keys() ?? [])], message: "There is a prefab of this name already." },
    ],
  });
  const index = soleObject(editor);
  if (answer === undefined || index === undefined) return;
  editor.perform((draft) => makePrefab(draft, index, answer));
  editor.tilesets.choose({ showsSheet: false });
}

export const PANEL_HANDLERS: Handlers<typeof PANEL_ACTIONS> = {
  showSideBar: {
    run({ panels }) {
      panels.isOpen = !panels.isOpen;
      focusStage();
    },
    isOn: ({ panels }) => panels.isOpen,
  },
  inspect: { run: ({ panels }) => panels.showPrefab(undefined) },
  inspectPrefab: {
    run: (editor) => editor.panels.showPrefab(selectedPrefab(editor)),
    isEnabled: (editor) => selectedPrefab(editor) !== undefined,
  },
  makePrefab: { run: (editor) => void askForPrefab(editor), isEnabled: (editor) => soleObject(editor) !== undefined },
  showCharacter: {
    run: ({ panels }) => panels.show("Character"),
    isEnabled: ({ panels }) => panels.tabs.includes("Character"),
  },
  showLayers: { run: ({ panels }) => panels.show("Layers") },
  showHistory: { run: ({ panels }) => panels.show("History") },
};
