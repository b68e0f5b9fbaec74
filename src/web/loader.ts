// The only script of a page that isn't compressed. The page's policy has the hash of the one that it unpacks.
import { boot, textOf } from "./parts";

boot(async () => {
  document.body.append(Object.assign(document.createElement("script"), { textContent: await textOf("code") }));
});
