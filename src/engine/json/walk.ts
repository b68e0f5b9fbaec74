import { visit, type JSONVisitor } from "jsonc-parser";

/** Walks JSON with comments and trailing commas. Offsets count a byte order mark, which is otherwise passed over. */
export function walk(text: string, visitor: JSONVisitor): void {
  visit(text.replace(/^\uFEFF/, " "), visitor, { allowTrailingComma: true, allowEmptyContent: true });
}
