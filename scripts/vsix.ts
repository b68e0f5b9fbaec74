import { execa } from "execa";
import { ROOT } from "./paths.ts";

export async function buildExtension(): Promise<void> {
  await execa("npm", ["run", "--silent", "build"], { cwd: ROOT, stdio: ["ignore", "inherit", "inherit"] });
}

/** Packs the extension in `folder`, as it was last built, into the file `vsix`. */
export async function packExtension(vsix: string, folder = ROOT): Promise<void> {
  const flags = [
    "--no-dependencies", // They are bundled.
    "--allow-missing-repository",
    "--no-rewrite-relative-links",
    "--allow-unused-files-pattern",
  ];
  await execa("vsce", ["package", ...flags, "--out", vsix], {
    cwd: folder,
    stdin: "ignore",
    preferLocal: true,
    localDir: ROOT,
  });
}
