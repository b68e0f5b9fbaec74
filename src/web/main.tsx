// The exported page: the level on a canvas, under its menus.
import "../browser/jitless";
import { render } from "preact";
import { loadRapier } from "../engine/physics";
import { PixelSession } from "../engine/session";
import { openCartridge } from "./host";
import { Controls } from "./input/controls";
import { boot } from "./parts";
import { Sounds } from "./sounds";
import { Stage } from "./stage";
import { Page } from "./ui/page";
import { nextLevelOf } from "./ui/title";
import "./ui/page.css";

async function main(screen: HTMLElement): Promise<void> {
  const [rapier, { cartridge, host }] = await Promise.all([loadRapier(), openCartridge()]);
  const part = (id: string): HTMLElement => screen.appendChild(Object.assign(document.createElement("div"), { id }));
  const [holder, overlay] = [part("stage"), part("overlay")];
  const [stage, sounds, { records }] = [new Stage(holder), new Sounds(), host];
  const session = new PixelSession(rapier, host, (happening) => sounds.play(happening));
  let held = new Set<string>();
  const update = (): void => {
    screen.classList.toggle("with-pad", controls.showsPad && session.current !== undefined);
    // Where Jump is all there is, the whole picture is its button.
    if (session.keyFor("jump") && !session.keyFor("left") && !session.current?.play.isPaused)
      holder.dataset.key = session.keyFor("jump");
    else delete holder.dataset.key;
    render(<Page {...{ cartridge, records, session, controls, held }} />, overlay);
  };
  await (cartridge.opensOnMenu ? session.showMenu(nextLevelOf({ cartridge, records })) : session.start("0"));
  const controls = new Controls(session, sounds, update);
  for (const type of ["blur", "pagehide"]) addEventListener(type, (): void => session.suspend());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) session.suspend();
  });
  // In a frame, keys would go to the embedding page until the first click.
  focus();
  for (;;) {
    const now = await new Promise<number>(requestAnimationFrame);
    held = controls.poll();
    const picture = session.frame(now, held, stage.window);
    if (picture) stage.draw(picture);
    update();
  }
}

boot(main);
