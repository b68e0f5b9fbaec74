// A level from left to right, piece by piece. Each piece starts at the column `x` over a floor whose top is `y`.
import { onTouch } from "./sheet";

/** `gap` and `rise` are what the character clears with ease. Gives the start and the end. */
export function course(sheet, { gap, rise }) {
  const { dice, width, height } = sheet;
  let [x, y] = [0, Math.min(dice.whole(1, 6), height - 8)];
  const start = [1, y];
  const floor = (length) => {
    sheet.fill("#", x, 0, length, y);
    x += length;
  };
  const room = () => height - 5 - y;
  const up = (step) => (y += Math.min(step, room()));
  const more = (isHard) => (isHard ? dice.whole(1, 4) : 0);

  const PIECES = {
    gap(isHard) {
      x += isHard ? gap + dice.whole(1, 5) : dice.whole(1, gap);
      y = Math.max(1, y - dice.pick(0, 0, 1, 2));
    },
    step: (isHard) => up(isHard ? rise + more(true) : dice.whole(1, rise)),
    drop: () => (y = Math.max(1, y - dice.whole(1, 6))),
    wall(isHard) {
      sheet.fill("#", x, 0, 1, y + (isHard ? rise + more(true) : dice.whole(1, rise)));
      x++;
    },
    spikes(isHard) {
      const length = isHard ? gap + dice.whole(0, 3) : dice.whole(1, gap - 2);
      sheet.fill("^", x, y, length);
      floor(length);
    },
    pit(isHard) {
      const length = dice.whole(2, gap) + more(isHard);
      const depth = Math.min(y - 1, dice.whole(1, rise + 3));
      sheet.fill("#", x, 0, length, y - depth);
      if (depth > 0) sheet.fill(dice.pick(" ", " ", "^", "~"), x, y - depth, length, dice.pick(1, 1, depth));
      x += length;
    },
    pool(isHard) {
      const [length, depth] = [dice.whole(3, 10), Math.min(y - 1, dice.whole(1, 2) + more(isHard))];
      sheet.fill("~", x, y - depth, length, depth);
      sheet.fill("#", x, 0, length, y - depth);
      x += length;
    },
    islands(isHard) {
      for (let count = dice.whole(1, 3); count > 0; count--) {
        x += dice.whole(1, gap - 2) + (count === 1 ? 2 * more(isHard) : 0);
        y = Math.max(1, y + Math.min(room(), dice.whole(-2, Math.min(2, rise - 1))));
        const length = dice.whole(1, 3);
        sheet.fill(dice.pick("#", "-"), x, y - 1, length);
        x += length;
      }
      x += dice.whole(1, 2);
    },
    ledges(isHard) {
      for (let count = dice.whole(1, 3); count > 0; count--) {
        const from = y;
        up(count === 1 && isHard ? rise + more(true) : dice.whole(1, rise));
        if (y > from) sheet.fill("-", x - 2, y - 1, 2);
      }
    },
    ladder(isHard) {
      const from = y;
      up(dice.whole(3, 9) + 2 * more(isHard));
      sheet.fill("H", x - 1, from, 1, y - from - (isHard ? rise + 1 : 0));
    },
    spring(isHard) {
      sheet.put("spring", x - 2, y);
      up(dice.whole(3, 5) + more(isHard));
    },
    ferry(isHard) {
      const length = gap + dice.whole(2, 10);
      sheet.lift(x, y - 0.5, [x + Math.max(1, length - 3 - (isHard ? gap + 1 : 0)), y - 0.5]);
      x += length;
    },
    hoist(isHard) {
      const from = y;
      up(dice.whole(4, 10) + more(isHard));
      sheet.lift(x, from - 0.5, [x, Math.max(from, y - (isHard ? rise + 1 : 0)) - 0.5]);
      x += 3;
    },
    walker() {
      const length = dice.whole(4, 9);
      sheet.put("walker", x + dice.whole(0, length - 1), y, dice.fields(0.3, { flip: ["x"] }));
      for (const end of dice.chance(0.6) ? [x - 1, x + length] : []) sheet.fill("#", end, y);
      floor(length + 1);
    },
    door(isHard) {
      const above = isHard ? rise + 1 + more(true) : dice.whole(0, rise);
      const key = isHard && dice.chance(0.3) ? [x + 4, y] : [x, y + above];
      sheet.lock(key, x + 2, y, [1, 2]);
      if (sheet.objects.at(-1)?.prefab === "door") sheet.fill("#", x + 2, y + 2, 1, height);
      floor(5);
    },
    bridge(isHard) {
      if (sheet.flags >= 4) return;
      const [flag, length] = [`bridge ${sheet.flags++}`, gap + dice.whole(2, 5)];
      const trigger = onTouch({ type: "set", flag, to: dice.pick(true, "flip") });
      sheet.put("switch", x - 2, y + dice.whole(1, rise) + (isHard ? rise + 1 : 0), { trigger });
      sheet.put("block", x, y - 1, { size: [length, 1], when: flag });
      x += length;
    },
    slope() {
      const side = dice.pick(1, -1);
      for (let count = dice.whole(1, 4); count > 0 && (side > 0 ? room() > 0 : y > 1); count--) {
        if (side < 0) y--;
        sheet.fill(side > 0 ? "/" : "\\", x, y);
        floor(1);
        if (side > 0) y++;
      }
    },
    tunnel(isHard) {
      const length = dice.whole(3, 8);
      sheet.fill("#", x, y + dice.whole(1, 3), length, dice.pick(1, 2, height));
      if (isHard) sheet.fill("^", x + 1, y, dice.whole(1, 3));
      floor(length);
    },
    portal() {
      sheet.put(dice.pick("portal-mini", "portal-fast", "portal-slow", "portal-normal-speed"), x, y);
      floor(3);
    },
    checkpoint: () => sheet.put("checkpoint", x - 1, y),
  };

  const names = ["gap", "step", ...dice.shuffled(Object.keys(PIECES)).slice(0, dice.whole(2, 19))];
  let hardFrom = dice.chance(0.55) ? dice.whole(0, width - 20) : Infinity;
  floor(4);
  do {
    const isHard = x >= hardFrom;
    if (isHard) hardFrom = Infinity;
    PIECES[dice.pick(...names)](isHard);
    floor(dice.whole(3, 7));
  } while (x < width - 20);
  floor(Math.max(0, width - x));
  sheet.fill(" ", width - 2, y, 2, 3);
  sheet.fill("#", width - 2, 0, 2, y);
  return { start, end: [width - 2, y], side: "right" };
}
