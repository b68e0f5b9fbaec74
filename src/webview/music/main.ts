import { Playback } from "../../browser/playback";
import type { FromSpeaker, ToSpeaker } from "../../engine/protocol";
import "./music.css";

const host = acquireVsCodeApi();
const send = (message: FromSpeaker): void => host.postMessage(message);

function add<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent = ""): HTMLElementTagNameMap[Tag] {
  return document.body.appendChild(Object.assign(document.createElement(tag), { textContent }));
}

const [title, button, audio] = [add("h1"), add("button", "Turn Sound On"), add("audio")];
add("p", "M in the game mutes it. It plays on when this view is hidden.");
button.hidden = true;

const playback = new Playback(audio, () => {
  button.hidden = false;
  send({ type: "blocked" });
});

audio.addEventListener("playing", () => (button.hidden = true));
button.addEventListener("click", () => {
  button.hidden = true;
  playback.unblock();
  send({ type: "clicked" });
});

window.addEventListener("message", ({ data }: MessageEvent<ToSpeaker>) => {
  if (data.type === "play") playback.play(data.seconds);
  else playback.stop();
  if (data.type === "end") [title.textContent, button.hidden] = ["No game is playing", true];
  if (data.type !== "load") return;
  title.textContent = `♪ ${data.name}`;
  URL.revokeObjectURL(audio.src);
  audio.onloadeddata = () => {
    send({ type: "loaded", id: data.id });
  };
  audio.onerror = () => {
    send({ type: "undecodable", id: data.id });
  };
  audio.preload = "auto";
  audio.src = URL.createObjectURL(new Blob([data.bytes]));
});
send({ type: "ready" });
