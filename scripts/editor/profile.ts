import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";

export type Settings = Record<string, unknown>;

const FIRST_RUN: Settings = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "git.openRepositoryInParentFolders": "never",
  "remote.autoForwardPorts": false,
  // In a browser the default is to save while typing.
  "files.autoSave": "off",
};

export const extensionsFolder = (profile: string): string => path.join(profile, "extensions");

/** The arguments that keep VS Code, of either kind, away from the user's own settings and extensions. */
export const profileArguments = (profile: string): string[] => [
  `--user-data-dir=${profile}`,
  `--extensions-dir=${extensionsFolder(profile)}`,
];

/** Makes a profile in the folder `profile`. One that exists keeps its settings. */
export async function createProfile(profile: string, settings: Settings = {}): Promise<void> {
  const file = path.join(profile, "User", "settings.json");
  if (existsSync(file)) return;
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, JSON.stringify({ ...FIRST_RUN, ...settings }, null, 2));
}
