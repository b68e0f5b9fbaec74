import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, type BuildOptions, type Plugin, transform } from "esbuild";
import { ROOT } from "./paths.ts";
import { gzipTightly } from "./zopfli.ts";

/** These are large and slow to load, so each has a file of its own, which `import()` loads on demand. */
const ON_DEMAND = { rapier: "@dimforge/rapier2d-compat", "json-service": "vscode-json-languageservice" };
const TRASH = { trash: "trash" };

/** On macOS and Windows, `trash` runs one of these, which it looks for beside its own file. */
const TRASH_PROGRAMS = ["macos-trash", "windows-trash.exe"];

const loadOnDemand: Plugin = {
  name: "load-on-demand",
  setup(bundler) {
    for (const [file, library] of Object.entries({ ...ON_DEMAND, ...TRASH })) {
      bundler.onResolve({ filter: new RegExp(`^${library}$`) }, () => ({ path: `./${file}.cjs`, external: true }));
    }
  },
};

/** `trash` reads the mounts with a parser that is required by a computed name, which a bundle finds only with its suffix. */
const findParsers: Plugin = {
  name: "find-parsers",
  setup(bundler) {
    bundler.onLoad({ filter: /procfs.lib.parsers\.js$/ }, async ({ path: file }) => ({
      contents: (await readFile(file, "utf8")).replace("`./parsers/${name}`", "`./parsers/${name}.js`"),
    }));
  },
};

let zipping: Promise<Uint8Array> | undefined;

/** It takes as long as the rest of a build. */
async function zippedOnce(bytes: Buffer): Promise<Uint8Array> {
  const file = path.join(ROOT, ".cache", `${hash("sha256", bytes)}.gz`);
  if (!existsSync(file)) await replaceFile(file, await gzipTightly(bytes), false);
  return readFile(file);
}

/** Rapier holds its WebAssembly as base64, which is most of the package and of an exported page, and which zips badly. */
const shrinkRapier: Plugin = {
  name: "shrink-rapier",
  setup(bundler) {
    bundler.onLoad({ filter: /rapier2d-compat.dist.rapier\.[cm]js$/ }, async ({ path: file }) => {
      const text = await readFile(file, "utf8");
      const [call, decode, wasm] = /([\w$]+\.toByteArray)\("(AGFz[^"]+)"\)\.buffer/.exec(text) ?? [];
      if (!call || !wasm) throw new Error(`${file} no longer holds its WebAssembly as it did`);
      zipping ??= zippedOnce(Buffer.from(wasm, "base64"));
      const zipped = `${decode}("${Buffer.from(await zipping).toString("base64")}")`;
      const unzipped = `new Response(new Response(${zipped}).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()`;
      return { contents: text.replace(call, () => unzipped) };
    });
  },
};

/** Bundles that share their engine make a smaller package. Only modules can be split, and both VS Code and an export need CommonJS. */
const toCommonJs: Plugin = {
  name: "to-commonjs",
  setup(bundler) {
    bundler.onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles.filter(({ path: name }) => /\.c?js$/.test(name))) {
        const { minify = false, sourcemap = false } = bundler.initialOptions;
        const { code } = await transform(file.text, { format: "cjs", minify, sourcemap, banner: '"use strict";' });
        file.contents = Buffer.from(code);
      }
    });
  },
};

const forNode: BuildOptions = {
  platform: "node",
  target: "node20",
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  // The `main` of jsonc-parser is a UMD file whose requires a bundler can't follow.
  mainFields: ["module", "main"],
  supported: { "dynamic-import": false },
};

const BUNDLES: BuildOptions[] = [
  { ...forNode, entryPoints: ON_DEMAND, plugins: [shrinkRapier] },
  {
    ...forNode,
    entryPoints: TRASH,
    plugins: [findParsers],
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict";const bundleUrl = require("node:url").pathToFileURL(__filename);' },
    // The default export of a CommonJS file is all of `module.exports`.
    footer: { js: "module.exports = module.exports.default;" },
  },
  {
    ...forNode,
    entryPoints: {
      extension: "src/extension/main.ts",
      jobs: "src/extension/jobs/worker.ts",
      prover: "src/extension/proof/worker.ts",
    },
    format: "esm",
    splitting: true,
    chunkNames: "extension-[hash]",
    external: ["vscode"],
    plugins: [loadOnDemand, toCommonJs],
  },
  { ...forNode, entryPoints: { "merge-driver": "src/extension/git/driver.ts" } },
  {
    entryPoints: {
      webview: "src/webview/main.tsx",
      decoder: "src/webview/tune/decoder.ts",
      music: "src/webview/music/main.ts",
      game: "src/webview/game/main.tsx",
      screen: "src/webview/screen/main.ts",
    },
    format: "iife",
    target: "es2022",
  },
  { entryPoints: { "page-loader": "src/web/loader.ts" }, format: "iife", target: "es2022" },
  {
    entryPoints: { page: "src/web/main.tsx", "page-braille": "src/web/braille/main.ts" },
    format: "esm",
    splitting: true,
    chunkNames: "page-shared",
    target: "es2022",
    supported: forNode.supported,
    plugins: [loadOnDemand, toCommonJs],
  },
];

/** In chunks, so that a command starts without reading the code of the others. */
const COMMAND: BuildOptions = {
  ...forNode,
  entryPoints: { cli: "src/cli/main.ts", "music-keeper": "src/cli/music/keeper.ts" },
  format: "esm",
  splitting: true,
  chunkNames: "cli-[hash]",
  plugins: [loadOnDemand, toCommonJs],
};

const LIBRARY: BuildOptions = {
  entryPoints: { "library/index": "src/library/index.ts", "library/engine": "src/library/engine.ts" },
  chunkNames: "library/[name]-[hash]",
  platform: "neutral",
  format: "esm",
  target: "es2022",
  splitting: true,
  mainFields: forNode.mainFields,
  external: ["node:*"],
  plugins: [shrinkRapier],
};

/** What these export is typed by `types.ts` alone, so each can be declared by itself. */
async function declareLibrary(outdir: string): Promise<void> {
  const { default: typescript } = await import("typescript");
  for (const name of ["index", "engine", "types", "level-error", "play"]) {
    const { outputText } = typescript.transpileDeclaration(
      await readFile(path.join(ROOT, `src/library/${name}.ts`), "utf8"),
      {
        compilerOptions: { stripInternal: true },
      },
    );
    const declared = outputText.replace(/(from "\.\/[\w-]+)"/g, '$1.js"');
    await replaceFile(path.join(outdir, `library/${name}.d.ts`), Buffer.from(declared), false);
  }
}

/** Builds the extension, the command, the library and the webviews into `outdir`. A `debuggable` build has source maps. */
export async function bundle({
  outdir = path.join(ROOT, "dist"),
  debuggable = false,
  isExtensionOnly = false,
} = {}): Promise<void> {
  const common = { absWorkingDir: ROOT, outdir, bundle: true, write: false, logLevel: "warning" } as const;
  const style: BuildOptions = debuggable ? { sourcemap: "inline" } : { minify: true };
  const results = await Promise.all(
    [...BUNDLES, ...(isExtensionOnly ? [] : [COMMAND, LIBRARY])].map((options) =>
      build({ ...options, ...style, ...common }),
    ),
  );
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  for (const { path: file, text, contents } of outputs) await replaceFile(file, contents, text.startsWith("#!"));
  await removeOldChunks(outdir, new Set(outputs.map(({ path: file }) => file)));
  if (!isExtensionOnly) await declareLibrary(outdir);
  for (const name of TRASH_PROGRAMS)
    await replaceFile(path.join(outdir, name), await readFile(path.join(ROOT, "node_modules/trash/lib", name)), true);
}

/** A chunk's name changes with its code. */
async function removeOldChunks(outdir: string, current: ReadonlySet<string>): Promise<void> {
  for (const name of await readdir(outdir, { recursive: true })) {
    const file = path.resolve(outdir, name);
    if (/-[A-Z\d]{8}\.c?js$/.test(name) && !current.has(file)) await rm(file, { force: true });
  }
}

/** In one step, so that a program that starts during a build never loads half a file. */
async function replaceFile(file: string, contents: Uint8Array, isProgram: boolean): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(draft, contents, { mode: isProgram ? 0o755 : 0o644 });
  await rename(draft, file);
}
