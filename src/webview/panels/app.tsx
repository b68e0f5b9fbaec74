import type { VNode } from "preact";
import { ProblemMarks } from "./problems/problem-marks";
import { Stage } from "../canvas/stage";
import type { Editor } from "../editor";
import { KeySheet } from "./key-sheet";
import { Legend } from "./proof/legend";
import { Minimap } from "./minimap";
import { Notice } from "./problems/notice";
import { Palette } from "./palette/palette";
import { SideBar } from "./side-bar/side-bar";
import { StatusBar } from "./status-bar";
import { Toolbar } from "./toolbar/toolbar";
import { VerdictBadge } from "./proof/verdict-badge";
import "./proof/proof-bar.css";

export function App({ editor }: { editor: Editor }): VNode {
  return (
    <>
      <Toolbar editor={editor} />
      <Palette editor={editor} />
      <div class={editor.isReadOnly ? "viewport read-only" : "viewport"}>
        <Stage editor={editor} />
        <ProblemMarks editor={editor} />
        <Notice editor={editor} />
      </div>
      <Minimap editor={editor} />
      <div class="proof-bar">
        <Legend editor={editor} />
        <VerdictBadge editor={editor} />
      </div>
      <SideBar editor={editor} />
      <StatusBar editor={editor} />
      {editor.panels.showsKeys && <KeySheet editor={editor} />}
    </>
  );
}
