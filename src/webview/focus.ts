/** So that the keys work on the level again, after a click on a control. */
export function focusStage(): void {
  document.querySelector<HTMLElement>(".stage")?.focus();
}
