import type { ScannedList } from "../scanner";
import type { TextEdit } from "./differences";
import type { Operation } from "./operations";
import { perform, type Tree } from "./perform";
import { Source } from "./source";
import { styleOfFile, type Style } from "./style";
import { Value } from "./syntax";
import { rewrite, TextBranch, type Place } from "./text-branch";

export { applyEdits, type TextEdit } from "./differences";

/**
 * The smallest edits that do `operations` to JSON with comments: sorted, apart, and all against `text` as it is.
 * Throws if the text can't be parsed, or if a path doesn't fit it.
 */
export function editText(text: string, operations: readonly Operation[], known?: ScannedList): TextEdit[] {
  const source = new Source(text, { known });
  const bounds = source.outermost();
  const written = bounds ? new Value(source, ...bounds) : Value.of("{}");
  const place: Place = { path: [], style: styleOfFile(text, written.written), indent: "" };
  let root = written;
  const tree: Tree = {
    root: () => root.container && new TextBranch(root.container, place),
    replace(value) {
      root = rewrite(root, value, place);
    },
  };
  for (const operation of operations) perform(tree, operation);
  return bounds ? written.editsTo(root) : appendValue(text, root.render(), place.style);
}

/** A text with no value stands for `{}`, and gets any other below its comments. */
function appendValue(text: string, value: string, { lineEnd }: Style): TextEdit[] {
  if (value === "{}") return [];
  const atLineStart = /(^\uFEFF?|[\r\n])$/.test(text);
  return [{ offset: text.length, length: 0, text: atLineStart ? value + lineEnd : lineEnd + value }];
}
