// What real terminals send under the flags that the game asks for, by their own encoders.
import { describe, expect, test } from "vitest";
import { TICK_MS } from "../../src/engine/session/core";
import { openGame } from "../support/session";

const ground = [{ from: -99, to: 999 }];
const cave = { mode: "explorer", ground, objects: [{ prefab: "diamond", at: [900, 0] }] };
const csi = (...sequences) => sequences.map((sequence) => `\x1b[${sequence}`).join("");
const driftOf = (game) => game.play.attempt.actor.drift;

async function withKeyEvents(levels, options = {}) {
  const game = await openGame(levels, options);
  game.type(csi("?15u"));
  return game;
}

test("the flags are asked for on the alternate screen, and are off while a name is typed", async () => {
  const game = await withKeyEvents({}, { menu: true });
  expect(game.session.display.enter()).toMatch(/\[\?1049h.*\[>15u.\[\?u$/);
  await game.strike(csi("110u"));
  expect(game.session.frame(game.now)).toContain("[=0u");
  await game.strike("a", "\r");
  expect(game.session.frame(game.now)).toContain("[=15u");
});

describe.each([
  ["kitty", "100u", "100;1:2u", "100;1:3u"],
  ["kitty with Caps Lock and Num Lock", "100;193u", "100;193:2u", "100;193:3u"],
  ["kitty in Russian", "1074::100u", "1074::100;1:2u", "1074::100;1:3u"],
  ["kitty in Armenian, with Shift let go first", "1380:1332:100;2u", "1380:1332:100;2:2u", "1380::100;1:3u"],
  ["kitty on Dvorak", "100::104u", "100::104;1:2u", "100::104;1:3u"],
  ["kitty's keypad", "57418u", "57418;1:2u", "57418;1:3u"],
  ["xterm.js in Russian", "1074u", "1074;1:2u", "1074;1:3u"],
  ["xterm.js in Russian, with Caps Lock", "1042u", "1042;1:2u", "1042;1:3u"],
  ["xterm.js in Greek, with Shift pressed meanwhile", "948u", "100:916;2:2u", "100:916;2:3u"],
  ["xterm.js on Dvorak, with Shift pressed meanwhile", "100u", "104:68;2:2u", "104:68;2:3u"],
  ["an arrow", "C", "1;1:2C", "1;1:3C"],
])("%s", (_, press, repeat, release) => {
  test("a held key runs through the wait for its repeats and through another key, until its release", async () => {
    const game = await withKeyEvents({ a: cave });
    game.type(csi(press));
    game.wait(30);
    expect(driftOf(game)).toBe(14);
    game.type(csi(repeat, "57441;2u", "32;2u", "32;2:3u", "57441;1:3u"));
    game.wait(120);
    expect(driftOf(game)).toBe(14);
    game.type(csi(release));
    game.wait(20);
    expect(driftOf(game)).toBe(0);
  });
});

test("a held P pauses once", async () => {
  const game = await withKeyEvents({ a: { ground } });
  await game.strike(csi("112u"), csi("112;1:2u"), csi("112;1:2u"), csi("112;1:2u"), csi("112;1:3u"));
  expect(game.play.state).toBe("paused");
});

test.each([
  ["Ctrl+C in kitty", csi("57442;5u", "99;5u")],
  ["Ctrl+C in kitty in Russian", csi("57442;5u", "1089::99;5u")],
  ["Ctrl+C in kitty with Num Lock", csi("99;133u")],
  ["Ctrl+C in xterm.js in Russian", csi("57442;5u", "1089;5u")],
  ["Ctrl+C in xterm.js in Hebrew", csi("1489;5u")],
  ["Q in a plain terminal in Russian", "й"],
])("%s quits", async (_, bytes) => {
  const game = await withKeyEvents({ a: { ground } });
  game.type(bytes);
  expect(game.session.hasQuit).toBe(true);
});

test("a Latin layout goes by its labels, and a lone modifier answers no question", async () => {
  const game = await withKeyEvents({ a: { ground } }, { menu: true });
  // AZERTY has A where QWERTY has Q.
  await game.strike(csi("97::113u"), csi("113:65;2u"));
  expect(game.session.hasQuit).toBe(false);
  await game.strike(csi("100u", "100;1:3u"), csi("57358;65u", "57441;66u"), csi("121:89;66u"));
  expect(game.levels).toEqual({});
});

test("a name may be typed before the terminal has turned its key events off, and after", async () => {
  const game = await withKeyEvents({}, { menu: true });
  const shift = (key) => csi("57441;2u", `${key};2u`, `${key};2:3u`, "57441;1:3u");
  await game.strike(csi("1090::110u", "1090::110;1:3u"), shift("1078:1046:59"), csi("1091::101u"), shift("49:33"));
  await game.strike(csi("57358;65u", "97;65u", "98:66;66u", "57360;129u", "57406;129u"), " é", csi("57414u"));
  expect(Object.keys(game.levels)).toEqual(["Жу!Ab7 é"]);
});

test("a letter that came as text, which has no release, doesn't stay down", async () => {
  const game = await withKeyEvents({ a: cave });
  game.type("d");
  game.wait(60);
  expect(driftOf(game)).toBe(0);
});

describe("where the Windows console makes a press of every event of an arrow", () => {
  test.each([
    ["a tap", [0, 5]],
    ["a hold", [0, 30, 32, 34, 36, 38, 39]],
  ])("the player stops after %s, and letters are still held", async (_, ticks) => {
    const game = await withKeyEvents({ a: cave });
    for (let tick = 0; tick < 70; tick++) {
      if (ticks.includes(tick)) game.type(csi("C"));
      game.wait(1);
    }
    expect(game.play.attempt.actor).toMatchObject({ drift: 0, centre: expect.toSatisfy((x) => x > 1) });
    game.type(csi("97u"));
    game.wait(60);
    expect(driftOf(game)).toBe(-14);
  });
});

describe.each([
  ["Windows", 33],
  ["macOS", 83],
  ["macOS, late", 100],
])("without key events, the repeats of %s", (_, interval) => {
  const hold = (game, key, each) => {
    for (let [time, due] = [0, 0]; time < 2500; time += TICK_MS) {
      for (; due <= time + TICK_MS; due += interval) game.session.input(key, game.now - (time - due));
      game.wait(1);
      each(time);
    }
  };

  test("are one long stroke", async () => {
    const game = await openGame({ a: { ground } });
    hold(game, "p", () => expect(game.play.state).toBe("paused"));
  });

  test("are a steady run", async () => {
    const game = await openGame({ a: cave });
    hold(game, csi("C"), (time) => time > 300 && expect(driftOf(game)).toBe(14));
  });
});
