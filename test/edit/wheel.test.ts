import { expect, test } from "vitest";
import { WheelReader } from "../../src/webview/input/wheel.ts";

const STILL = { deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, metaKey: false, shiftKey: false, timeStamp: 0 };

function kinds(...events: Partial<WheelEvent>[]) {
  const reader = new WheelReader();
  return events.flatMap((event) => Object.keys(reader.read({ ...STILL, ...event })));
}

test.each([{ deltaY: 100 }, { deltaY: -53 }, { deltaY: 4.000244140625 }, { deltaY: 3, deltaMode: 1 }])(
  "a wheel's notch of %o zooms",
  (notch) => expect(kinds(notch, notch)).toEqual(["zoom", "zoom"]),
);

test("a stroke of two fingers pans however fast it gets, and a later notch zooms again", () => {
  const stroke = [2, 30, 180, 240].map((deltaY, index) => ({ deltaY, timeStamp: index * 150 }));
  expect(kinds(...stroke, { deltaY: 100, timeStamp: 2000 })).toEqual([...stroke.map(() => "scroll"), "zoom"]);
});

test("a pinch zooms, and Shift turns the wheel sideways", () => {
  expect(kinds({ deltaY: -2, ctrlKey: true })).toEqual(["zoom"]);
  expect(new WheelReader().read({ ...STILL, deltaY: 100, shiftKey: true })).toEqual({ scroll: [100, 0] });
});
