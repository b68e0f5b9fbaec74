import { respell } from "../scanner";

/** The habits of a text, for new text to follow. Those that are strings are the white space itself. */
export interface Style {
  readonly lineEnd: string;
  readonly indentStep: string;
  /** The whole value is on one line, and stays so. */
  readonly oneLine: boolean;
  readonly trailingComma: boolean;
  readonly beforeColon: string;
  readonly afterColon: string;
  readonly afterComma: string;
  readonly insideBraces: string;
  readonly insideBrackets: string;
}

export const DEFAULT_STYLE: Style = {
  lineEnd: "\n",
  indentStep: "  ",
  oneLine: false,
  trailingComma: false,
  beforeColon: "",
  afterColon: " ",
  afterComma: " ",
  insideBraces: " ",
  insideBrackets: "",
};

/** A text shows its habits well within this many characters. */
const SAMPLE_LENGTH = 8000;

export function hasLineEnd(text: string): boolean {
  return text.includes("\n") || text.includes("\r");
}

/** The style of a file, whose outermost `value` may be empty. */
export function styleOfFile(text: string, value: string): Style {
  const sample = skeletonOf(value);
  const spaced = !/:[^\s/]/.test(/:[^]/.exec(sample)?.[0] ?? "");
  return followSpacing(value, {
    ...DEFAULT_STYLE,
    ...(spaced ? {} : { afterComma: "", insideBraces: "" }),
    lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? DEFAULT_STYLE.lineEnd,
    indentStep: /[\r\n]([ \t]+)[^\s/]/.exec(sample)?.[1] ?? DEFAULT_STYLE.indentStep,
    oneLine: !hasLineEnd(value) && /[^\s{}[\]/]/.test(sample),
    trailingComma: /,[\s/]*[\r\n][ \t]*[}\]]/.test(sample) || /,\s*[\r\n][ \t]*[}\]]$/.test(value.slice(-200)),
  });
}

/** `style`, with whatever spacing `neighbour` has an example of. */
export function followSpacing(neighbour: string, style: Style): Style {
  const sample = skeletonOf(neighbour);
  // Wider spaces line up columns, which new text can't know of.
  const space = (pattern: RegExp): string | undefined => pattern.exec(sample)?.[1]?.slice(0, 1);
  return {
    ...style,
    beforeColon: space(/"( *):/) ?? style.beforeColon,
    afterColon: space(/:( *)[^\s/]/) ?? style.afterColon,
    afterComma: space(/,( *)[^\s/}\]]/) ?? style.afterComma,
    insideBraces: space(/\{( *)"/) ?? style.insideBraces,
    insideBrackets: space(/\[( *)[^\s/\]]/) ?? style.insideBrackets,
  };
}

/** The start of a text, with each string cut down to `"` and each comment to `/`. */
function skeletonOf(text: string): string {
  return respell(text.slice(0, SAMPLE_LENGTH), (token, written) =>
    token === "string" || token === "comment" ? written.charAt(0) : written,
  );
}
