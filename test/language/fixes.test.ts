import { expect, test } from "vitest";
import { applyEdits } from "../../src/engine/json/edit/edit-text";
import { fixesFor } from "../../src/engine/language/fixes";
import { read } from "../level/support";

const GROUND = '"ground": [{ "from": -4, "to": 30 }]';
const level = (fields) => `{ ${GROUND}, ${fields} }`;
const object = (fields) => level(`"objects": [{ "at": [5, 0], ${fields} }]`);
const KILL = '"trigger": { "on": "touch", "do": [{ "type": "kill" }] }';

function fixes(text, files?) {
  const reading = read(text, files);
  const found = fixesFor(text, reading, reading.problems[0]);
  return Object.fromEntries(found.map(({ title, edits }) => [title, applyEdits(text, edits)]));
}

test.each([
  ['Change to "spike"', object('"prefab": "spik"'), '"prefab": "spike"'],
  ['Change to "spike"', level('"layers": [{ "legend": { "s": "spik" } }]'), '"s": "spike"'],
  ['Declare the prefab "mine"', object('"prefab": "mine"'), '"mine": {}'],
  ['Change to "color"', object('"colour": /* kept */ "red"'), '"color": /* kept */ "red"'],
  ['Remove "zzz"', object('"zzz": 1'), '{ "at": [5, 0] }'],
  ['Change to "circle"', object('"shape": "circel"'), '"circle"'],
  ["Change to 45", object('"angle": "45"'), '"angle": 45'],
  ["Change to false", object('"solid": "false"'), '"solid": false'],
  ["Change to 0.5", object(KILL.replace('"kill"', '"scale", "to": 0.1')), '"to": 0.5'],
  ['Stop "a" inheriting', level('"prefabs": { "a": { "prefab": "a", "spin": 1 } }'), '"a": { "spin": 1 }'],
  ['Add "\\\\" to the legend as "spike"', level('"layers": [{ "rows": ["   \\\\"] }]'), '"\\\\": "spike"'],
  ["Empty this cell", level('"layers": [{ "rows": ["  #😀#"] }]'), '"  # #"'],
  ['Swap "from" and "to"', '{ "ground": [{ "from": 30, "to": -4 }] }', GROUND],
  ["Remove this strip", '{ "ground": [{ "from": -4, "to": 30 }, { "from": 3, "to": 3 }] }', GROUND],
  ['Change to "lightblue"', object('"color": "Light blue"'), '"color": "lightblue"'],
  ['Change to "#ff8800"', object('"color": "ff8800"'), '"color": "#ff8800"'],
  ['Remove "motion"', object('"motion": { "type": "fly" }'), '{ "at": [5, 0] }'],
  ['Set "liquid" to null', object('"prefab": "water"'), '"liquid": null'],
  [
    'Set "liquid" to null',
    level('"layers": [{ "legend": { "~": "water" } }]'),
    '{ "prefab": "water", "liquid": null }',
  ],
  [
    "Remove this effect",
    `{ "mode": "explorer", "objects": [{ "at": [5, 0], ${KILL.replace('"kill"', '"finish" }, { "type": "scale", "to": 1')} }] }`,
    '[{ "type": "finish" }]',
  ],
  ['Set "solid" to false', object(`"prefab": "block", ${KILL}`), '"solid": false'],
  ["Lift the start to y 3", level('"layers": [{ "rows": ["#", " ", "#", "#", "#"] }]'), "[0, 3]"],
  ["Add ground under the start", "{}", '{ "from": -4, "to": 30 }'],
  ["Add ground under the start", '{ "player": { "at": [10, -3] } }', '{ "from": 6, "to": 40, "top": -3 }'],
  ["Lengthen the ground to x 45", level('"objects": [{ "at": [40, 0] }]'), '"to": 45'],
  ['Remove the earlier "name"', level('"name": "a", "name": "b"'), '], "name": "b" }'],
  ['Remove this "name"', level('\n  "name": "a", // kept\n  "name": "b"\n'), '"name": "a" // kept\n }'],
  ["Add the missing comma", level('"name": "a" // kept\n"mode": "runner"'), '"a", // kept'],
  ["Add the missing colon", level('"name" "a"'), '"name": "a"'],
  ['Change to "a b"', level("\"name\": 'a b'"), '"name": "a b"'],
  ['Change to "name"', level('name: "a"'), '"name": "a"'],
  ['Change to "#f00"', object('"color": #f00'), '"#f00"'],
  ["Change to true", object('"solid": True'), '"solid": true'],
  ["Change to 0.5", object('"spin": .5'), '"spin": 0.5'],
])("%s mends %s", (title, text, expected) => {
  const fixed = fixes(text)[title];
  expect(fixed).toContain(expected);
  expect(read(fixed).problems).toEqual([]);
});

test("no fix makes a duplicate key, guesses wildly, or edits a level for another file's fault", () => {
  expect(Object.keys(fixes(object('"color": "red", "colour": "blue"')))).toEqual(['Remove "colour"']);
  expect(fixes(object('"angle": "steep"'))).toEqual({});
  expect(fixes(`{ ${GROUND}`)).toEqual({});
  expect(fixes(level('"use": ["a.prefabs.json"]'), { "a.prefabs.json": '{ "prefab": {} }' })).toEqual({});
});
