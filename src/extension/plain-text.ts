/** A notification turns `[label](command:…)` into a link that runs the command, and has no escape for it. */
export function asPlainText(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}
