// Levels of the kind that people make: up to 200×50 cells, with the whole kit.
import { course } from "./course";
import { Dice } from "./dice";
import { Sheet } from "./sheet";

const PLAYER = {
  size: [[0.75, 0.875], [0.5, 0.5], [1, 1], [0.875, 1.75], [0.6, 1.4]], // prettier-ignore
  speed: [5, 6, 7.5, 9, 12],
  airJumps: [1, 1, 2],
  wallJump: [true],
  dash: [2, 3, 4.5],
};

const PHYSICS = {
  gravity: [25, 35, 42.5, 70, 110],
  fallGravity: [0.8, 1.5, 2],
  jumpHeight: [1.5, 2.25, 2.6, 4.1, 5],
  hopHeight: [0.5, 1.5, 10],
  fastestFall: [12, 20, 45],
  acceleration: [25, 50, 150, 1000],
  airControl: [0.25, 0.65, 1.5],
  grace: [0, 0.05, 0.2],
  buffer: [0, 0.2],
  wallSlide: [2, 10],
  wallPush: [4, 12],
  dashTime: [0.1, 0.25],
};

/** The gap and the step that a character clears with ease, in whole cells. */
function easeOf({ speed = 8, airJumps = 0, dash = 0 }, { gravity = 50, fallGravity = 1, jumpHeight = 3.25 }) {
  const flight = Math.sqrt((2 * jumpHeight) / gravity) * (1 + 1 / Math.sqrt(fallGravity)) * (1 + airJumps);
  return { gap: Math.max(2, Math.floor(speed * flight + dash)), rise: Math.floor(jumpHeight * (1 + airJumps) - 0.05) };
}

function tower(sheet, { gap, rise }) {
  const { dice, width, height } = sheet;
  sheet.fill("#", 0, 0, width);
  for (const x of dice.chance(0.7) ? [0, width - 1] : []) sheet.fill("#", x, 0, 1, height);
  let [x, y] = [2, 1];
  let hardFrom = dice.chance(0.5) ? dice.whole(1, height - 8) : Infinity;
  while (y < height - 4) {
    const [way, isHard] = [dice.pick("jump", "jump", "jump", "ladder", "spring", "lift"), y >= hardFrom];
    if (isHard) hardFrom = Infinity;
    const step = isHard
      ? rise + dice.whole(1, 3)
      : way === "jump"
        ? dice.whole(Math.min(2, rise), rise)
        : dice.whole(4, 6);
    const top = Math.min(height - 2, y + step);
    const reach = way === "jump" ? Math.ceil(gap / 2) + 2 : 3;
    const next = Math.max(1, Math.min(width - 5, x + dice.pick(-1, 1) * dice.whole(3, reach)));
    sheet.fill(Math.abs(next - x) < 3 ? "-" : dice.pick("#", "-"), next, top - 1, dice.whole(2, 4));
    if (way === "ladder" && !isHard) sheet.fill("H", x + 1, y, 1, top - y);
    if (way === "spring" && y > 1) sheet.put("spring", x + 1, y);
    if (way === "lift" && !isHard) sheet.lift(x, y + 2, [x, top]);
    [x, y] = [next, top];
  }
  return { start: [2, 1], end: [x, y], side: "top" };
}

function rooms(sheet, { rise }) {
  const { dice, width, height } = sheet;
  const [wide, high] = [dice.whole(7, 18), Math.min(height - 1, dice.whole(4, 9))];
  const [columns, rows] = [Math.max(1, Math.floor((width - 1) / wide)), Math.floor((height - 1) / high)];
  const open = dice.pick(0.6, 0.8, 0.95);
  sheet.fill("#", 0, 0, width, height);
  const all = Array.from({ length: columns * rows }, (_, index) => [index % columns, Math.floor(index / columns)]);
  const corners = all.map(([column, row]) => [1 + column * wide, 1 + row * high]);
  for (const [x, y] of corners) sheet.fill(" ", x, y, wide - 1, high - 1);
  for (const [index, [x, y]] of corners.entries()) {
    const [column, row] = all[index];
    if (column < columns - 1 && dice.chance(open)) {
      const sill = y + dice.pick(0, 0, Math.min(rise, high - 3));
      sheet.fill(" ", x + wide - 1, sill, 1, 2);
      const [keyX, keyY] = corners[dice.whole(0, index)];
      if (dice.chance(0.25)) sheet.lock([keyX + 3, keyY], x + wide - 1, sill, [1, 2]);
    }
    if (row === rows - 1 || !dice.chance(open - 0.2)) continue;
    const [shaft, way] = [
      x + dice.whole(2, wide - 4),
      dice.pick("ladder", "ladder", "ledges", "spring", "lift", "hole"),
    ];
    sheet.fill(way === "ledges" ? "-" : " ", shaft, y + high - 1, way === "ladder" ? 1 : 3);
    if (way === "ladder") sheet.fill("H", shaft, y, 1, high);
    if (way === "spring") sheet.put("spring", shaft + 1, y);
    if (way === "lift") sheet.lift(shaft, y, [shaft, y + high - 0.5]);
    for (let top = y + high - rise; way === "ledges" && top > y; top -= rise) sheet.fill("-", shaft, top - 1, 2);
  }
  const [x, y] = corners.at(-1);
  return { start: [1, 1], end: [x + wide - 2, y] };
}

function scatter(sheet) {
  const { dice, width, height } = sheet;
  const holes = dice.pick(0, 0.1, 0.3, 0.7);
  for (let x = 0; x < width; x += 3) if (!dice.chance(holes)) sheet.fill("#", x, 0, 3);
  const somewhere = () => [dice.whole(0, width - 2), dice.whole(1, height - 3)];
  for (let count = (width * height) / dice.pick(15, 25, 40, 70); count > 0; count--) {
    const tile = dice.pick(..."######---H~/\\");
    const size = { H: [1, dice.whole(2, 8)], "~": [dice.whole(2, 6), dice.whole(1, 3)], "/": [], "\\": [] }[tile];
    sheet.fill(tile, ...somewhere(), ...(size ?? [dice.whole(1, 7), tile === "#" ? dice.pick(1, 1, 1, 3) : 1]));
  }
  for (const [x, y] of dice.several(0, 5, somewhere))
    sheet.lift(x, y, [x + dice.pick(0, dice.whole(-10, 10)), Math.max(1, y + dice.pick(0, dice.whole(-8, 8)))]);
  const end = [width - 2, dice.whole(1, height - 3)];
  for (const [x, y] of [[1, 1], end]) {
    sheet.fill(" ", x - 1, y, 3, 3);
    sheet.fill("#", x - 1, y - 1, 3);
  }
  for (let count = dice.pick(0, 0, 1, 3); count > 0; count--) {
    const x = dice.whole(5, width - 5);
    const keys = sheet.footholds.filter(([keyX]) => keyX < x);
    sheet.lock(keys[dice.whole(0, keys.length - 1)], x, 0, [1, height + 8]);
  }
  return { start: [1, 1], end, side: dice.pick("right", "top") };
}

/** Things on floors, away from the start and the end. */
function strew(sheet, { start, end }, density) {
  const { dice } = sheet;
  const spots = sheet.footholds.filter(([x, y]) =>
    [start, end].every(([a, b]) => Math.abs(x - a) + Math.abs(y - b) > 3),
  );
  for (const [x, y] of spots.filter(() => dice.chance(density))) {
    const thing = dice.pick("^", "^", "^", "walker", "spring", "checkpoint");
    if (thing === "^") sheet.fill(thing, x, y);
    else if (sheet.objects.length < 30) sheet.put(thing, x, y);
  }
  for (const [x, y] of dice.shuffled(spots).slice(0, dice.pick(0, 1, 3, 8, 20))) {
    const above = y + dice.pick(0, 0, 1, 2, 3, 6);
    if (sheet.cells[above]?.[x] === " ") sheet.fill("o", x, above);
  }
}

/** `most` is its greatest width and height. */
export function coursedLevel(seed, most = [200, 50]) {
  const dice = new Dice(seed);
  const share = dice.pick(0, 0, 0.15, 0.4);
  const [player, physics] = [dice.fields(share, PLAYER), dice.fields(share, PHYSICS)];
  const layout = dice.pick(course, course, course, course, tower, rooms, scatter, scatter);
  const sizeOf = (least, greatest) => dice.pick(dice.whole(least, greatest / 3), dice.whole(least, greatest), greatest);
  const width = layout === tower ? dice.whole(10, Math.min(30, most[0])) : sizeOf(20, most[0]);
  const sheet = new Sheet(dice, width, sizeOf(12, most[1]));
  const way = layout(sheet, easeOf(player, physics));
  strew(sheet, way, layout === course ? 0 : dice.pick(0, 0.02, 0.06));

  const ending = dice.pick("goal", "goal", "goal", "goal", "side", "coins");
  const finish = ending === "side" ? way.side : undefined;
  if (!finish) sheet.put(ending === "coins" ? "coin" : "goal", ...way.end);
  const { layer, objects } = sheet;
  return { mode: "platformer", player: { at: way.start, ...player }, physics, finish, layers: [layer], objects };
}
