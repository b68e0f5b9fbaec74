import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa, type Options } from "execa";
import which from "which";
import { USER_CACHE } from "../paths.ts";

export const onPath = async (name: string): Promise<string | undefined> =>
  (await which(name, { nothrow: true })) ?? undefined;

/** Runs an installer in view of the user. A failure is reported and isn't fatal, as there may be another source. */
export async function runInstaller(program: string, args: string[], env: Options["env"] = {}): Promise<boolean> {
  console.log(`> ${program} ${args.join(" ")}`);
  const result = await execa(program, args, { env, reject: false, stdio: ["ignore", "inherit", "inherit"] });
  if (result.failed) console.warn(result.shortMessage);
  return !result.failed;
}

/** Installs a system package, but only as root: nothing here asks for a password. */
export async function installFromApt(name: string): Promise<boolean> {
  if (process.getuid?.() !== 0 || !(await onPath("apt-get"))) return false;
  const impatient = ["-o", "Acquire::Retries=1", "-o", "Acquire::http::Timeout=15"];
  const apt = (...args: string[]): Promise<boolean> =>
    runInstaller("apt-get", ["-qq", ...impatient, ...args], { DEBIAN_FRONTEND: "noninteractive" });
  // One unreachable source fails the update, though the package may come from another.
  await apt("update");
  return apt("install", "--yes", "--no-install-recommends", name);
}

/** The path of a conda-forge program in the user's cache, where it is installed on first use. */
export async function fromCondaForge(name: string, version: string): Promise<string | undefined> {
  const prefix = path.join(USER_CACHE, `${name}-${version}`);
  const program = path.join(prefix, "bin", name);
  // Beside the prefix, since micromamba wants that empty. It outlives an install that was interrupted.
  const unfinished = `${prefix}.unfinished`;
  if (existsSync(program) && !existsSync(unfinished)) return program;
  if (!(await onPath("micromamba"))) return undefined;

  await rm(prefix, { recursive: true, force: true });
  await mkdir(USER_CACHE, { recursive: true });
  await writeFile(unfinished, "");
  const source = ["--override-channels", "-c", "conda-forge"];
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, ...source, `${name}=${version}`];
  if (!(await runInstaller("micromamba", args, { MAMBA_REMOTE_MAX_RETRIES: "1" }))) return undefined;
  await rm(unfinished);
  return program;
}
