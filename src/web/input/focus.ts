// A menu is walked through by moving the focus, so a screen reader and the Tab key follow it too.

const choices = (): HTMLElement[] => Array.from(document.querySelectorAll<HTMLElement>(".menu button"));

/** The one that has the focus, or else the menu's first. */
export function chosen(): HTMLElement | undefined {
  const all = choices();
  return all.find((choice) => choice === document.activeElement) ?? all[0];
}

export function choose(choice: HTMLElement | null | undefined): void {
  // The browser's own scrolling would move the embedding page too.
  choice?.focus({ preventScroll: true });
  const list = choice?.closest(".scrolls");
  if (!choice || !list) return;
  const [own, room] = [choice.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop +=
    Math.min(0, own.top - room.top - own.height / 2) + Math.max(0, own.bottom - room.bottom + own.height / 2);
}

/** Tells whether there was one to move to. */
export function moveChoice(step: number): boolean {
  const [all, from] = [choices(), chosen()];
  const next = from && all[all.indexOf(from) + step];
  choose(next ?? from);
  return next !== undefined;
}
