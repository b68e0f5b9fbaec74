const CHARACTERS = "0123456789%DEGHIOT";

const SHEET = [
  "### .#. ### ### #.# ### ### ### ### ### ##...# ##. ### .### #.# # .##. ###",
  "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ##..#. #.# #.. #... #.# # #..# .#.",
  "#.# .#. ### ### ### ### ### ..# ### ### ..##.. #.# ##. #.## ### # #..# .#.",
  "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#..## #.# #.. #..# #.# # #..# .#.",
  "### ### ### ### ..# ### ### ..# ### ### #...## ##. ### .##. #.# # .##. .#.",
].map((row) => row.split(" "));

/** Rows of block characters that spell `text`, with dots of `scale` columns and a blank column on each side. */
export function bigText(text: string, scale: number): string[][] {
  const dots = SHEET.map((row) => Array.from(text, (character) => row[CHARACTERS.indexOf(character)]).join("."));
  const isSet = (x: number, y: number): number => Number(dots[Math.floor(y / scale)]?.[Math.floor(x / scale)] === "#");
  return Array.from({ length: Math.ceil((SHEET.length * scale) / 2) }, (_, row) =>
    Array.from({ length: (dots[0]?.length ?? 0) * scale + 2 }, (_, column) =>
      " ▀▄█".charAt(isSet(column - 1, 2 * row) + 2 * isSet(column - 1, 2 * row + 1)),
    ),
  );
}
