import { rm } from "node:fs/promises";
import { findCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";

const GAME = '{\n  "name": "Moth",\n  "levels": ["levels/*.level.json"],\n  "physics": { "jumpHeight": 2.5 }\n}\n';

const stepOf = (name, height) =>
  JSON.stringify({
    name,
    ground: [{ from: -4, to: 20 }],
    objects: [{ prefab: "block", at: [9, 0], size: [3, height] }],
  });

test("a change to the game's jump shows at once on the canvas, and in the side bar with what it breaks", async ({
  code,
}) => {
  const problems = (name) =>
    code.host(
      ({ languages, Uri }, file) => languages.getDiagnostics(Uri.file(file)).map(({ code }) => code),
      code.path(name),
    );
  const retype = (old, typed) =>
    code.host(
      async ({ workspace, Uri, Range, WorkspaceEdit }, { file, old, typed }) => {
        const [document, edit] = [await workspace.openTextDocument(Uri.file(file)), new WorkspaceEdit()];
        const at = document.getText().indexOf(old);
        edit.replace(document.uri, new Range(document.positionAt(at), document.positionAt(at + old.length)), typed);
        await workspace.applyEdit(edit);
      },
      { file: code.path("eightdot.json"), old, typed },
    );
  await code.writeFile("levels/10.level.json", stepOf("High", 2));
  await code.writeAndOpen("levels/2.level.json", stepOf("Low", 1));
  const canvas = await findCanvas(code);
  const verdict = () => canvas.frame.locator(".verdict").textContent();
  await expect.poll(verdict).toMatch(/^Beatable/);

  await code.writeFile("eightdot.json", '{ "physics": { "jumpHeight": 0.5 } }');
  await expect.poll(verdict).toMatch(/^Impossible/);
  await rm(code.path("eightdot.json"));
  await expect.poll(verdict).toMatch(/^Beatable/);

  await code.writeFile("eightdot.json", GAME);
  await code.page.getByRole("tab", { name: "Eightdot", exact: true }).click();
  const view = await code.webview(".tally");
  const rows = () =>
    view.locator("ol .level").evaluateAll((all) => all.map((row) => row.innerText.replace(/\s+/g, " ")));
  await expect.poll(rows).toEqual([expect.stringMatching(/^Low \d+ ms$/), expect.stringMatching(/^High \d+ ms$/)]);

  await retype("2.5", "1.5");
  await expect
    .poll(() => view.locator(".changes").innerText())
    .toMatch(/jumpHeight\s+2.5 → 1.5\s+This breaks 1 level\./);
  expect(await rows()).toEqual([expect.not.stringContaining("was"), expect.stringMatching(/^High was beatable/)]);

  await retype("1.5", '"1.5"');
  await expect.poll(verdict).toMatch(/^Not checked/);
  await expect.poll(() => view.locator(".fault").innerText()).toMatch(/line 4.*must be a number/s);
  await expect.poll(() => problems("levels/2.level.json")).toEqual(["invalid-value"]);
  await retype('"1.5"', "1.5");

  await retype('.json"]', '.json", "boss.level.json"]');
  await expect.poll(() => problems("eightdot.json")).toEqual(["no-match"]);
  await code.writeFile("boss.level.json", stepOf("Boss", 1));
  await expect.poll(() => problems("eightdot.json")).toEqual([]);
  await view.getByRole("button", { name: /^beatable Boss/ }).click();
  await code.page.locator(".tab.active", { hasText: "boss.level.json" }).waitFor();
  await view.getByRole("button", { name: "Dismiss" }).click();
  await view.locator(".changes").waitFor({ state: "detached" });
  await code.execute("workbench.view.explorer");
});
