import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { getTmux } from "../../scripts/programs/tmux";
import { until } from "../../scripts/until";
import { CLI } from "./cli";

/** A shell in a tmux server of the test's own, in which `eightdot` is the command under test. */
export async function openTmux(folder, { columns = 100, rows = 24, env = {} } = {}) {
  const program = await getTmux();
  const options = { env: { TMUX: undefined, NO_COLOR: undefined, HOME: folder, XDG_DATA_HOME: undefined, ...env } };
  const tmux = async (...args) =>
    (await execa(program, ["-u", "-S", path.join(folder, "tmux"), "-f", "/dev/null", ...args], options)).stdout;
  const definition = `eightdot() { sh -c 'echo $$ >pid; exec "$@"' sh '${process.execPath}' '${CLI}' "$@"; }`;
  writeFileSync(path.join(folder, ".shrc"), `${definition}\nPS1='$ '\n`);
  await tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", folder, "ENV=./.shrc sh");
  onTestFinished(() => tmux("kill-server"));
  await until(async () => (await tmux("capture-pane", "-p")).startsWith("$"), "the prompt");
  const enter = (line) => tmux("send-keys", "-l", line, ";", "send-keys", "Enter");
  return {
    tmux,
    enter,
    press: (...keys) => tmux("send-keys", ...keys),
    screen: () => tmux("capture-pane", "-p"),
    modes: () => tmux("display", "-p", "alternate=#{alternate_on} cursor=#{cursor_flag} wrap=#{wrap_flag}"),
  };
}
