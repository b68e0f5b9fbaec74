// A page's levels and music.
import { Playback } from "../browser/playback";
import { cached } from "../engine/base";
import { replayFiles } from "../engine/level";
import { readLevel } from "../engine/read";
import type { Cartridge, Host, Opened, PackedLevel, Sound } from "../engine/session";
import { bytesOf, textOf } from "./parts";
import { type PageRecords, recordsOf } from "./records";

export interface PageHost extends Host {
  readonly records: PageRecords;
}

/** A level's id is its index. */
export async function openCartridge(): Promise<{ cartridge: Cartridge; host: PageHost }> {
  const cartridge = JSON.parse(await textOf("cartridge")) as Cartridge;
  const { levels } = cartridge;
  const opened = new Map<string, Opened>();
  const open = (id: string): Promise<Opened> => {
    const level = levels[Number(id)];
    if (!level) return Promise.reject(new Error("There is no such level."));
    return Promise.resolve(cached(opened, id, () => unpack(level)));
  };
  const list = (): Promise<string[]> => Promise.resolve(levels.map((_, index) => String(index)));
  const shelf = {
    list,
    open,
    nameOf: (id: string): string => levels[Number(id)]?.fileName ?? id,
    endingOf: (id: string): string | undefined => levels[Number(id)]?.ending,
  };
  return { cartridge, host: { shelf, records: recordsOf(levels.map(({ keys }) => keys)), sound: pageSound() } };
}

/** The same array for each level that has a picture, so that it is decoded once. */
const assets = new Map<number, Uint8Array<ArrayBuffer>>();
const assetOf = (asset: number): Uint8Array<ArrayBuffer> => cached(assets, asset, () => bytesOf(`asset-${asset}`));

const tunes = new Map<number, string>();
const urlOf = ({ asset, format }: NonNullable<PackedLevel["tune"]>): string =>
  cached(tunes, asset, () => URL.createObjectURL(new Blob([bytesOf(`asset-${asset}`)], { type: `audio/${format}` })));

function unpack({ fileName, text, gameFile, prefabFiles, pictures, tune }: PackedLevel): Opened {
  const files = replayFiles({
    text: prefabFiles.map(([path, content]) => [path, { content }]),
    bytes: pictures.map(([path, asset]) => [path, { content: assetOf(asset) }]),
    exists: [],
    gameFile,
  });
  const reading = readLevel(text, { fileName, files: tune ? { ...files, exists: () => ({ content: true }) } : files });
  return { reading, tune: tune && urlOf(tune) };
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
