import { clamp } from "../../base/geometry";
import type { Cells } from "../../draw/cells";
import { fit, toCells } from "../../draw/text";
import { hasBest, type Card, type Menu } from "../menu";
import { bigText } from "./big-text";
import { PALETTE } from "./palette";
import { drawBar, drawPanel, hintLines, percent, wrap, writeCentred, type Line } from "./widgets";

const WIDEST = 120;

/** From this width on, each level has its description beside it, and not only the chosen one below. */
const ROOMY = 100;

export function drawMenu(menu: Menu, cells: Cells): void {
  const { cards, selected, state } = menu;
  const width = Math.min(cells.columns - 2, WIDEST);
  const left = (cells.columns - width) >> 1;
  const editing = menu.changes ? ["N new", "D delete"] : [];
  const chosen = cards?.[selected];
  const footer = [
    ...(chosen && width < ROOMY ? [aboutOf(chosen)] : []),
    ...hintLines(
      ["↑↓ choose", "Enter play", cards?.some(hasBest) === true && "R reset best", ...editing, "Q quit"],
      width,
    ),
  ];
  const listed = cards?.length ?? 0;
  const title = titleOf(menu, cells.rows >= listed + footer.length + 7, width - 1);
  const around = title.length + footer.length + 2;
  const pitch = cells.rows >= 2 * listed + around + 2 ? 2 : 1;
  const count = clamp(listed, 1, cells.rows - around);
  const above = Math.floor((cells.rows - around - ((count - 1) * pitch + 1)) / 3);
  const top = above + title.length - 1;

  title.forEach(([text, color], index) => cells.write(left + 1, above + index, fit(text, width - 1), color));
  const first = clamp(selected - (count >> 1), 0, Math.max(0, listed - count));
  if (cards && cards.length > count) {
    const position = toCells(`${selected + 1} of ${cards.length}`);
    cells.write(left + width - position.length, top, position, PALETTE.faint);
  }
  const longest = cards?.reduce((most, { name }) => Math.max(most, fit(name, width).length), 0) ?? 0;
  const row = { left, width, nameWidth: Math.min(longest, Math.floor(width / (width < ROOMY ? 2.5 : 4))) };
  cards?.slice(first, first + count).forEach((card, index) => {
    drawCard(card, card === chosen, cells, top + 2 + index * pitch, row);
  });
  if (!cards) writeCentred(cells, top + 2, ["Looking for levels…", PALETTE.faint]);
  if (cards?.length === 0) writeCentred(cells, top + 2, ["There are no levels here yet.", PALETTE.text]);
  footer.forEach(([text, color], index) => {
    cells.write(left + 2, top + 4 + (count - 1) * pitch + index, fit(text, width - 2), color);
  });
  if (state.type === "naming") drawPanel(cells, namingLines(state.typed, width));
  if (state.type === "deleting") drawQuestion(`Move ${menu.fileNameOf(state.card)} to the trash?`, width - 4, cells);
  if (state.type === "resetting") drawQuestion(`Reset your best in ${state.card.name}?`, width - 4, cells);
}

function titleOf({ game }: Menu, hasRoom: boolean, width: number): Line[] {
  if (!game)
    return hasRoom
      ? bigText("EIGHTDOT", 1).map((row) => [row.join(""), PALETTE.gold])
      : [[" E I G H T D O T", PALETTE.gold]];
  const about = hasRoom && game.description ? wrap([game.description, PALETTE.faint], width - 1, 2) : [];
  return [[game.name ?? "", PALETTE.gold] as const, ...about].map(([text, color]) => [` ${text}`, color]);
}

function aboutOf({ fault, description }: Card): Line {
  return fault === undefined ? [description, PALETTE.faint] : [fault, PALETTE.bad];
}

function drawCard(
  card: Card,
  isChosen: boolean,
  cells: Cells,
  row: number,
  { left, width, nameWidth }: { left: number; width: number; nameWidth: number },
): void {
  const { progress, score } = card.best;
  if (isChosen) cells.write(left, row, ["▸"], PALETTE.gold);
  const color = card.fault === undefined ? (isChosen ? PALETTE.gold : PALETTE.text) : PALETTE.bad;
  cells.write(left + 2, row, fit(card.name, nameWidth), color);
  const [bar, barWidth] = [left + nameWidth + 4, clamp(width - nameWidth - 16, 0, 20)];
  drawBar(cells, bar, row, barWidth, progress);
  const column = cells.write(bar + barWidth + 1, row, toCells(percent(progress).padStart(4)), PALETTE.text);
  if (score > 0) cells.write(column + 2, row, fit(`● ${score}`, 5), PALETTE.gold);
  const [about, aboutColor] = aboutOf(card);
  if (width >= ROOMY) cells.write(column + 8, row, fit(about, left + width - column - 8), aboutColor);
}

function namingLines(typed: string, width: number): Line[] {
  return [
    ["Name of the new level", PALETTE.text],
    [
      `${toCells(typed)
        .slice(6 - width)
        .join("")}▏`,
      PALETTE.gold,
    ],
    ...hintLines(["Enter make", "Esc cancel"], width),
  ];
}

function drawQuestion(question: string, width: number, cells: Cells): void {
  drawPanel(cells, [...wrap([question, PALETTE.bad], width, 3), ...hintLines(["Y yes", "any other key no"], width)]);
}
