// A page's levels and music.
import { Playback } from "../browser/playback";
import { replayFiles } from "../engine/level";
import { readLevel } from "../engine/read";
import type { Cartridge, Host, Opened, PackedLevel, Sound } from "../engine/session";
import { recordsOf } from "./records";

const bytesOf = (base64 = ""): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export function hostOf(cartridge: Cartridge): Host {
  const { levels, assets } = cartridge;
  const opened = new Map<string, Opened>();
  const open = (id: string): Promise<Opened> => {
    const level = levels[Number(id)];
    if (!level) return Promise.reject(new Error("There is no such level."));
    const result = opened.get(id) ?? unpack(level, assets);
    opened.set(id, result);
    return Promise.resolve(result);
  };
  const list = (): Promise<string[]> => Promise.resolve(levels.map((_, index) => String(index)));
  return {
    shelf: { list, open, nameOf: (id) => levels[Number(id)]?.fileName ?? id },
    records: recordsOf(levels),
    sound: pageSound(),
  };
}

function unpack(
  { fileName, text, gameFile, prefabFiles, pictures, tune }: PackedLevel,
  assets: readonly string[],
): Opened {
  const files = replayFiles({
    text: prefabFiles.map(([path, content]) => [path, { content }]),
    bytes: pictures.map(([path, asset]) => [path, { content: bytesOf(assets[asset]) }]),
    exists: [],
    gameFile,
  });
  const reading = readLevel(text, { fileName, files: tune ? { ...files, exists: () => ({ content: true }) } : files });
  return {
    reading,
    tune: tune && URL.createObjectURL(new Blob([bytesOf(assets[tune.asset])], { type: `audio/${tune.format}` })),
  };
}

/** A browser allows sound only after a key or a touch, so a tune that it has refused starts with the next one. */
function pageSound(): Sound {
  const audio = document.body.appendChild(new Audio());
  let isBlocked = false;
  const playback = new Playback(audio, () => (isBlocked = true));
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => {
      if (isBlocked) playback.unblock();
      isBlocked = false;
    });
  }
  const prepare = (tune: string): void => {
    if (audio.src !== tune) audio.src = tune;
  };
  return {
    prepare,
    play(tune, seconds) {
      prepare(tune);
      playback.play(seconds);
    },
    stop: () => playback.stop(),
  };
}
