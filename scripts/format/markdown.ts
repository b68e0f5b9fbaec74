export const code = (text: string): string => `\`${text}\``;

/** A value as it is written in a level. */
export function literal(value: unknown): string {
  const spaced = JSON.stringify(value, null, 1).replace(/\n */g, " ");
  return code(spaced.replace(/("(?:\\.|[^"\\])*")|(\[) | (\])/g, "$1$2$3"));
}

export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}
