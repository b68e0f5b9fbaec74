import { fromCondaForge, installFromApt, onPath } from "./install.ts";

export async function getTmux(): Promise<string> {
  let program = await onPath("tmux");
  if (!program && (await installFromApt("tmux"))) program = await onPath("tmux");
  program ??= await fromCondaForge("tmux", "3");
  if (!program) throw new Error("The tests need tmux. Install it, or micromamba. On Windows, run them in WSL.");
  return program;
}
