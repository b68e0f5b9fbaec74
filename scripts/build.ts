import { build, type BuildOptions, type Plugin } from "esbuild";

const RAPIER = "@dimforge/rapier2d-compat";

/** Rapier is large and slow to load, so the extension and the command share one copy and load it on demand. */
const sharedRapier: Plugin = {
  name: "shared-rapier",
  setup(bundler) {
    bundler.onResolve({ filter: /^@dimforge\/rapier2d-compat$/ }, () => ({ path: "./rapier.cjs", external: true }));
  },
};

const common: BuildOptions = { bundle: true, minify: true, outdir: "dist", logLevel: "warning" };

const forNode: BuildOptions = {
  ...common,
  platform: "node",
  target: "node20",
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  // The `main` of jsonc-parser is a UMD file whose requires a bundler can't follow.
  mainFields: ["module", "main"],
  supported: { "dynamic-import": false },
};

await Promise.all([
  build({ ...forNode, entryPoints: { rapier: RAPIER } }),
  build({
    ...forNode,
    entryPoints: { extension: "src/extension/main.ts", cli: "src/cli/main.ts" },
    external: ["vscode"],
    plugins: [sharedRapier],
  }),
  build({ ...common, entryPoints: { webview: "src/webview/main.tsx" }, format: "iife", target: "es2022" }),
]);
