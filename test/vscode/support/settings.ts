import type { Page } from "playwright-core";
import type { Settings } from "../../../scripts/editor/profile.ts";
import type { Host } from "./bridge.ts";

const THEMES = {
  dark: { id: "Dark Modern", className: "vs-dark" },
  light: { id: "Light Modern", className: "vs" },
  "high-contrast": { id: "Default High Contrast", className: "hc-black" },
};

export const TEST_SETTINGS: Settings = {
  "workbench.colorTheme": THEMES.dark.id,
  "window.autoDetectColorScheme": false,
  "window.dialogStyle": "custom",
  "workbench.reduceMotion": "on",
  "extensions.autoCheckUpdates": false,
  "json.schemaDownload.enable": false,
  // Otherwise a file inherits the undo history and the cursor of an earlier test's file of that name.
  "workbench.editor.restoreViewState": false,
  "files.restoreUndoStack": false,
  "files.enableTrash": false,
  "terminal.integrated.confirmOnKill": "never",
  // Without the GPU a terminal's text is in the page, where it can be read.
  "terminal.integrated.gpuAcceleration": "off",
};

export interface Preferences {
  setSettings(settings: Settings): Promise<void>;
  setTheme(theme: keyof typeof THEMES): Promise<void>;
  /** Takes back every change made through the other two. */
  restoreSettings(): Promise<void>;
}

export function preferencesOf(page: Page, host: Host): Preferences {
  let originals: Settings = {};

  /** Gives the values that it replaced. JSON has no `undefined`, so `null` stands for a setting that is absent. */
  const swap = (settings: Settings): Promise<Settings> =>
    host(async (vscode, settings) => {
      const configuration = vscode.workspace.getConfiguration();
      const replaced: Settings = {};
      for (const [key, value] of Object.entries(settings)) {
        replaced[key] = configuration.inspect(key)?.globalValue ?? null;
        await configuration.update(key, value ?? undefined, vscode.ConfigurationTarget.Global);
      }
      return replaced;
    }, settings);

  const themeShown = (theme: keyof typeof THEMES): Promise<void> =>
    page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();

  async function setSettings(settings: Settings): Promise<void> {
    originals = { ...(await swap(settings)), ...originals };
  }

  return {
    setSettings,
    async setTheme(theme) {
      await setSettings({ "workbench.colorTheme": THEMES[theme].id });
      await themeShown(theme);
    },
    async restoreSettings() {
      await swap(originals);
      originals = {};
      await themeShown("dark");
    },
  };
}
