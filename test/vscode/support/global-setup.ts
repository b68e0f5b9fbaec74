import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { packExtension } from "../../../scripts/vsix.ts";
import { getEditor } from "./window.ts";

declare module "vitest" {
  export interface ProvidedContext {
    vsix: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  // Here, so that no test waits for an install.
  await getEditor();
  const folder = await mkdtemp(path.join(tmpdir(), "eightdot-"));
  const vsix = process.env.VSIX ?? path.join(folder, "eightdot.vsix");
  if (!process.env.VSIX) await packExtension(vsix);
  project.provide("vsix", path.resolve(vsix));
  return () => rm(folder, { recursive: true });
}
