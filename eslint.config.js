import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Imports point toward the engine: `folder` may not reach into any of `others`. */
const layer = (folder, others, packages = []) => ({
  files: [`src/${folder}/**`],
  rules: {
    "no-restricted-imports": ["error", { patterns: [...others.map((other) => `../**/${other}/*`), ...packages] }],
  },
});

const HOSTS = ["cli", "extension", "webview", "web"];

export default defineConfig(
  globalIgnores(["dist", ".cache"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["*.js", "scripts/**", "test/**", "bench/**", "media/*.ts"], languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.{ts,tsx}", "scripts/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreVoidReturningFunctions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  layer("engine", ["node", "browser", ...HOSTS], ["node:*", "vscode"]),
  layer("node", ["browser", ...HOSTS], ["vscode"]),
  layer("browser", ["node", ...HOSTS], ["node:*", "vscode"]),
  layer("cli", ["browser", "extension", "webview", "web"], ["vscode"]),
  layer("extension", ["browser", "cli", "webview", "web"]),
  layer("webview", ["node", "cli", "extension", "web"], ["node:*", "vscode"]),
  layer("web", ["node", "cli", "extension", "webview"], ["node:*", "vscode"]),
);
