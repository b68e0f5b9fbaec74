import { execa } from "execa";
import { editorEnvironment } from "./environment.ts";
import { profileArguments } from "./profile.ts";

/** Runs the `code` command on a profile. A window that it opens outlives it. */
export async function runDesktop(cli: string, profile: string, args: string[]): Promise<void> {
  await execa(cli, [...profileArguments(profile), ...args], {
    // Under WSL it would first ask the user to uninstall it, and to use Windows's.
    env: { ...editorEnvironment(), DONT_PROMPT_WSL_INSTALL: "1" },
    extendEnv: false,
    stdio: "inherit",
  });
}
