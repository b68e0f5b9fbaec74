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

const extensionsFolder = (profile: string): string => path.join(profile, "extensions");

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

/**
 * Adds an extension of one CommonJS file, which is active in every window, and gives its folder.
 * Call this before anything is installed: VS Code looks for unpacked extensions only in a new profile.
 */
export async function addExtension(profile: string, name: string, source: string): Promise<string> {
  const folder = path.join(extensionsFolder(profile), `eightdot.${name}-1.0.0`);
  const manifest = {
    publisher: "eightdot",
    name,
    version: "1.0.0",
    engines: { vscode: "^1.100.0" },
    main: "main.cjs",
    activationEvents: ["*"],
    capabilities: { untrustedWorkspaces: { supported: true } },
  };
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "package.json"), JSON.stringify(manifest));
  await writeFile(path.join(folder, manifest.main), source);
  return folder;
}
