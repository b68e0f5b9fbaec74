import { expect, test } from "vitest";
import { ACTION_NAMES, ACTIONS } from "../../src/engine/actions/all.ts";
import { HISTORY_KEYS, lookUpKey } from "../../src/webview/input/key-name.ts";
import { LAYOUTS } from "../support/layouts.ts";

const TABLE = new Map<string, string>([
  ...ACTION_NAMES.flatMap((name) => ACTIONS[name].keys.map((key) => [key, name] as const)),
  ...HISTORY_KEYS,
]);

test.each(Object.entries(LAYOUTS))("the keys of the layout: %s", (_, strokes) => {
  const found = strokes.map(([event]) => [
    event.key,
    lookUpKey(TABLE, { ...event, getModifierState: () => event.modifierAltGraph }),
  ]);
  expect(found).toEqual(strokes.map(([{ key }, action]) => [key, action]));
});
