import { expect, test, type VsCode } from "./support/test.ts";

const GROUND = '"ground": [{ "from": -4, "to": 30 }]';
const MISSPELT = `{ ${GROUND},\n  "objects": [{ "prefab": "spik", "at": [5, 0] }] }`;
const AS_TEXT = { editor: "default" };

const SAMPLE = `{
  "name": "plain", // "rows": ["remark"]
  "prefabs": { "declared": { "prefab": "parent", "look": { "type": "glyphs" } }, "second": {} },
  "layers": [{ "legend": { "x": "tile" }, "rows": ["#^#", "^#^"], "name": "after" }],
  "objects": [{ "trigger": { "do": [{ "type": "gravity", "to": "flip" }, { "type": "kill" }] }, "prefab": "used" }]
}`;

/** The colours of words of the text on the screen. */
function coloursOf(code: VsCode, words: string[]): Promise<(string | undefined)[]> {
  return code.page.locator(".editor-instance .view-line span span").evaluateAll(
    (spans, words) =>
      words.map((word) => {
        const span = spans.find(({ textContent }) => textContent?.includes(`"${word}"`));
        return span && getComputedStyle(span).color;
      }),
    words,
  );
}

const GROUPS = [
  ["plain", "glyphs", "after", "flip"],
  ["name", "prefab", "prefabs", "look", "legend", "to", "objects"],
  ["declared", "second", "parent", "tile", "used"],
  ["gravity", "kill"],
  ["#^#", "^#^", "x"],
  ["remark"],
];

/** For each word of each group, the number of the first group that has its colour. */
async function grouping(code: VsCode): Promise<number[][]> {
  const colours = await Promise.all(GROUPS.map((words) => coloursOf(code, words)));
  return colours.map((group) => group.map((colour) => colours.findIndex(([first]) => colour && first === colour)));
}

for (const [theme, file] of [
  ["Dark Modern", "dark_modern"],
  ["Light Modern", "light_modern"],
  ["Dark 2026", "2026-dark"],
  ["Light 2026", "2026-light"],
]) {
  test(`prefabs, effects and tile rows each have a colour of their own in ${theme}`, async ({ code }) => {
    await code.setSettings({ "workbench.colorTheme": theme });
    await code.page.locator(`.monaco-workbench[class*="${file}"]`).waitFor();
    await code.writeAndOpen("a.level.json", SAMPLE, AS_TEXT);
    await expect.poll(() => grouping(code)).toEqual(GROUPS.map((words, index) => words.map(() => index)));

    await code.writeAndOpen("other.jsonc", SAMPLE, AS_TEXT);
    await expect
      .poll(() => grouping(code))
      .toEqual([[0, 0, 0, 0], GROUPS[1].map(() => 1), [1, 1, 0, 0, 0], [0, 0], [0, 0, 1], [5]]);
  });
}

test("a problem is underlined, until the completion of a prefab mends it", async ({ code }) => {
  const { page } = code;
  await code.writeAndOpen("a.level.json", MISSPELT, AS_TEXT);
  await expect.poll(() => page.locator(".squiggly-error").count()).toBe(1);

  await page.locator(".view-line").getByText('"spik"').click();
  await page.keyboard.press("Control+Space");
  await page.locator(".suggest-widget .monaco-list-row", { hasText: '"spike"' }).click();

  await expect.poll(() => code.documentText("a.level.json")).toBe(MISSPELT.replace("spik", "spike"));
  await expect.poll(() => page.locator(".squiggly-error").count()).toBe(0);
});

for (const [mode, name] of [
  ["runner", "spike"],
  ["explorer", "spider"],
]) {
  test(`"spi with no closing quote completes to ${name} in the mode ${mode}`, async ({ code }) => {
    const level = (prefab: string): string =>
      `{ "mode": "${mode}", "objects": [{ "prefab":\n${prefab}, "at": [5, 0] }] }`;
    await code.writeAndOpen("a.level.json", level('"spi'), AS_TEXT);
    await code.execute("cursorDown");
    await code.execute("cursorMove", { to: "right", value: 4 });
    await code.execute("editor.action.triggerSuggest");
    await code.page.locator(".suggest-widget .monaco-list-row.focused").waitFor();
    await code.page.keyboard.press("Enter");
    await expect.poll(() => code.documentText("a.level.json")).toBe(level(`"${name}"`));
  });
}

test("a completed prefab's name is inserted as it is", async ({ code }) => {
  const name = JSON.stringify('a${1:b} "c"');
  const text = `{ ${GROUND}, "prefabs": { ${name}: {} },\n"objects": [{ "at": [5, 0], "prefab": `;
  await code.writeAndOpen("a.level.json", `${text}\n}] }`, AS_TEXT);
  await code.execute("cursorDown");
  await code.execute("cursorEnd");
  await code.page.keyboard.type('"');
  await code.page.locator(".suggest-widget .monaco-list-row", { hasText: name }).click();
  await expect.poll(() => code.documentText("a.level.json")).toBe(`${text}${name}\n}] }`);
});

test("with only the canvas open, a problem is listed once, until the canvas closes", async ({ code }) => {
  const rows = () => code.page.locator(".markers-panel .marker-message-details-container").allTextContents();
  await code.writeAndOpen("a.level.json", MISSPELT);
  await code.webview("canvas");
  await code.execute("workbench.actions.view.problems");
  await expect.poll(rows).toEqual([expect.stringContaining('unknown prefab "spik"')]);
  await code.execute("workbench.action.closeAllEditors");
  await expect.poll(rows).toEqual([]);
});
