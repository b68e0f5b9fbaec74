/** How each kind of file starts, in hexadecimal, under the name that SoX and FFmpeg share for it. */
const SIGNATURES = {
  ogg: /^4f676753/, // "OggS"
  flac: /^664c6143/, // "fLaC"
  wav: /^52494646.{8}57415645/, // "RIFF", a size, "WAVE"
  mp3: /^(494433|ff(?!fe)[ef])/, // "ID3", or a frame that is not the mark of UTF-16
};

export type TuneFormat = keyof typeof SIGNATURES;

export const SIGNATURE_BYTES = 12;

export function tuneFormatOf(bytes: Uint8Array): TuneFormat | undefined {
  const start = Array.from(bytes.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return (Object.keys(SIGNATURES) as TuneFormat[]).find((format) => SIGNATURES[format].test(start));
}
