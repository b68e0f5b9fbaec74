/** These would override the address or the password, or hand our arguments to the editor whose terminal we are in. */
const UNINHERITED = /^(VSCODE_|ELECTRON_RUN_AS_NODE$|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$|LOG_LEVEL$)/;

/** The environment in which to start VS Code, of either kind. */
export function editorEnvironment(): Record<string, string> {
  const variables = Object.entries(process.env) as [string, string][];
  return Object.fromEntries(variables.filter(([name]) => !UNINHERITED.test(name)));
}
