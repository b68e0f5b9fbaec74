import type { Command } from "../programs/code-server.ts";
import type { Desktop } from "../programs/desktop.ts";

export interface Machine {
  findDesktop: () => Promise<string | undefined>;
  getCodeServer: () => Promise<Command | undefined>;
  downloadDesktop: () => Promise<Desktop | undefined>;
  openOnDesktop: (cli: string) => Promise<void>;
  openInBrowser: (codeServer: Command) => Promise<void>;
  playInTerminal: () => Promise<void>;
  warn: (message: string) => void;
}

const NO_EDITOR = `No VS Code could be had, so the level plays in this terminal.
To edit it, install VS Code, code-server or micromamba, and run "npm start" again.`;

/** Opens the first editor that can be had and starts. A later one is not even looked for, as that may download it. */
export async function openBest(machine: Machine): Promise<void> {
  async function attempt<Program>(
    name: string,
    get: () => Promise<Program | undefined>,
    open: (program: Program) => Promise<void>,
  ): Promise<boolean> {
    try {
      const program = await get();
      if (program !== undefined) await open(program);
      return program !== undefined;
    } catch (error) {
      machine.warn(`${name} failed. ${error instanceof Error ? error.message : String(error)}`);
      return false;
    }
  }

  if (await attempt("VS Code", machine.findDesktop, machine.openOnDesktop)) return;
  if (await attempt("code-server", machine.getCodeServer, machine.openInBrowser)) return;
  if (await attempt("The downloaded VS Code", machine.downloadDesktop, ({ cli }) => machine.openOnDesktop(cli))) return;
  machine.warn(NO_EDITOR);
  await machine.playInTerminal();
}
