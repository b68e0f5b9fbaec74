import { readdirSync } from "node:fs";
import { findCanvas } from "./support/canvas.ts";
import { provideMemory } from "./support/memory-files.ts";
import { saveAs } from "./support/questions.ts";
import { expect, test } from "./support/test.ts";

test("a level on no disk is proved and exported there, and the disk's files of the same paths are left alone", async ({
  code,
}) => {
  const level = { name: "Far", ground: [{ from: -4, to: 20 }], music: { path: "tune.ogg" } };
  const [file, map] = [code.path("a.level.json"), code.path("map.txt")];
  await code.writeFile("tune.ogg", "OggS");
  await code.host(provideMemory, { [file]: JSON.stringify(level), [map]: "p\n#" });
  const run = (command, path) =>
    code.host(
      ({ commands, Uri }, call) =>
        void commands.executeCommand(call.command, Uri.file(call.path).with({ scheme: "memory" })),
      { command, path },
    );
  await run("vscode.open", file);
  const canvas = await findCanvas(code);
  await expect.poll(() => canvas.frame.locator(".verdict").textContent()).toMatch(/^Beatable/);
  const problems = () =>
    code.host(({ languages }) => languages.getDiagnostics().flatMap(([, list]) => list.map(({ message }) => message)));
  await expect.poll(problems).toEqual([expect.stringContaining("virtual workspace")]);

  await code.runCommand("Eightdot: Export as a Web Page");
  await saveAs(code, "a.html", "game");
  await code.page.locator(".notification-toast", { hasText: /Wrote game.html.*has no music/ }).waitFor();
  const page = await code.host(
    async ({ workspace, Uri }, path) =>
      Buffer.from(await workspace.fs.readFile(Uri.file(path).with({ scheme: "memory" }))).toString("utf8", 0, 999),
    code.path("game.html"),
  );
  expect(page).toContain("<title>Far</title>");

  await run("eightdot.import", map);
  await code.page.locator(".notification-toast", { hasText: "map.txt is not on a disk" }).waitFor();
  expect(readdirSync(code.workspace)).toEqual(["tune.ogg"]);
});
