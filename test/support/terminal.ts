import xterm from "@xterm/headless";

/** A real terminal emulator, set up as VS Code's is. What it answers, it hands to `onData`. */
export function emulator(columns, rows, onData = () => {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, scrollOnEraseInDisplay: true });
  terminal.onData(onData);
  const line = (row) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + row);
  return {
    terminal,
    write: (text) => new Promise((resolve) => terminal.write(text, resolve)),
    lines: () => Array.from({ length: terminal.rows }, (_, row) => line(row).translateToString()),
    cell: (column, row) => line(row).getCell(column),
  };
}

const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Braille lines as rows of # and . */
export function dotsOf(lines) {
  return lines.flatMap((line) =>
    DOT_BITS.map((bits) =>
      Array.from(line, (glyph) => {
        const dots = /[\u2800-\u28ff]/.test(glyph) ? glyph.charCodeAt(0) : 0;
        return bits.map((bit) => (dots & bit ? "#" : ".")).join("");
      }).join(""),
    ),
  );
}
