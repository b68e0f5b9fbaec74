import { readSync } from "node:fs";

/** How each kind of file starts, in hexadecimal, under the name that SoX and FFmpeg share for it. */
const SIGNATURES = {
  ogg: /^4f676753/, // "OggS"
  flac: /^664c6143/, // "fLaC"
  wav: /^52494646.{8}57415645/, // "RIFF", a size, "WAVE"
  mp3: /^(494433|ff[ef])/, // "ID3", or a frame
};

export type Format = keyof typeof SIGNATURES;

/** A player is told the format: left to guess, it could take a stranger's file for a playlist. */
export function formatOf(file: number): Format | undefined {
  const start = Buffer.alloc(12);
  readSync(file, start, { position: 0 });
  return (Object.keys(SIGNATURES) as Format[]).find((format) => SIGNATURES[format].test(start.toString("hex")));
}
