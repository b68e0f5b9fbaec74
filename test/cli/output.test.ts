import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ldtk, LDTK_LEVEL, layer, termdash, tmx } from "../convert/support";
import { eightdot, folderWith } from "../support/cli";

const files = {
  "a.tmx": tmx(layer("One") + layer("Two")),
  "cut.tmx": tmx(layer("One")).slice(0, -30),
  "two.ldtk": ldtk(LDTK_LEVEL, { ...LDTK_LEVEL, identifier: "Two" }),
  "dash.json": termdash([], { music_path: "t.ogg" }),
  "t.ogg": "OggS",
  "mine.json": "mine",
  "music/t.ogg": "mine",
};

test("import writes a level that check passes, and says what it chose", async () => {
  const folder = folderWith(files);
  const { stdout } = await eightdot(folder, "import", "two.ldtk", "--level", "Two", "-o", "new/a.level.json");
  expect(stdout).toMatch(/chosen as the ground: "Grid"\nwrote new\/a.level.json$/);
  expect(await eightdot(folder, "check", "new")).toMatchObject({ exitCode: 0, stdout: "" });
  await eightdot(folder, "import", "a.tmx", "--solid", "One", "--solid", "Two", "-o", "b.level.json");
  expect(readFileSync(`${folder}/b.level.json`, "utf8")).not.toContain("scenery");
});

test.each([
  ["import cut.tmx -o out.json", 1, "cut.tmx: the file is cut off"],
  ["import two.ldtk -o out.json", 2, 'choose from "One", "Two", with --level'],
  ["import gone.tmx -o out.json", 2, "no such file"],
  ["import a.tmx", 2, "-o FILE"],
  ["import a.tmx -o mine.json", 2, "add --force"],
  ["import dash.json -o out.json", 2, "t.ogg is there already"],
  ["generate cave -o mine.json", 2, "add --force"],
  ["generate cave --width 1000 --height 500 -o out.json", 1, "more than the limit"],
  ["generate runner --difficulty nasty -o out.json", 2, "easy (20)"],
  ["generate maze -o out.json", 2, "a cave or a runner"],
  ["export mine.json -o out.html", 1, "can't be played"],
])("%s ends with %i, and writes nothing", async (line, exitCode, cause) => {
  const folder = folderWith(files);
  const before = readdirSync(folder, { recursive: true });
  expect(await eightdot(folder, ...line.split(" "))).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(cause),
  });
  expect([readdirSync(folder, { recursive: true }), readFileSync(`${folder}/mine.json`, "utf8")]).toEqual([
    before,
    "mine",
  ]);
});

test("generate replaces a file with --force, and its level is beatable", async () => {
  const folder = folderWith(files);
  const { stdout } = await eightdot(
    folder,
    "generate",
    "runner",
    "--seed",
    "1",
    "--width",
    "60",
    "--difficulty",
    "Hard",
    "-o",
    "mine.json",
    "--force",
    "--json",
  );
  expect(JSON.parse(stdout)).toEqual({ output: "mine.json", copies: [], notes: [] });
  expect((await eightdot(folder, "solve", "mine.json")).exitCode).toBe(0);
});
