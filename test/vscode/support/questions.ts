// Answers what a job asks.
import { expect } from "./test.ts";

export const boxOf = (code) => code.page.locator(".quick-input-widget");

export async function answer(code, asked, typed?) {
  await boxOf(code).filter({ hasText: asked }).waitFor();
  if (typed) await boxOf(code).locator("input:focus").fill(typed);
  await code.page.keyboard.press("Enter");
}

export async function accept(code, name) {
  await expect.poll(() => boxOf(code).locator(".quick-input-box input").inputValue()).toContain(name);
  await boxOf(code).getByRole("button", { name: "OK" }).click();
}

/** Types `name` in place of the file name that is offered. */
export async function saveAs(code, offered, name) {
  const input = boxOf(code).locator(".quick-input-box input");
  await expect.poll(() => input.inputValue()).toContain(offered);
  await input.fill((await input.inputValue()).replace(offered, name));
  await accept(code, name);
}
