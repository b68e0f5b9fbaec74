import type { TuneFormat } from "../../engine/level";

interface Request {
  /** An absolute path. The file is also the player's standard input. */
  readonly tune: string;
  readonly format: TuneFormat;
  /** In seconds. */
  readonly from: string;
}

interface Player {
  readonly program: string;
  arguments(request: Request): string[];
  hasFailed(status: number | null, output: string): boolean;
}

/** The quickest to start comes first, as the music is late by that time. */
export const PLAYERS: readonly Player[] = [
  {
    program: "sox",
    // Given the name, it would expand wildcards, and take "a.m3u" for a playlist.
    arguments: ({ format, from }) => ["-q", "-t", format, "-", "-d", "trim", from],
    hasFailed: (status) => status !== 0,
  },
  {
    program: "mpv",
    arguments: ({ format, from }) => [
      ...["--no-config", "--no-input-terminal", "--quiet", "--no-video"],
      ...["--load-scripts=no", "--ytdl=no", "--access-references=no"],
      ...["--demuxer=lavf", `--demuxer-lavf-format=${format}`, `--start=${from}`, "fd://0"],
    ],
    // A start past the tune's end is an error to it, but by then it has named its audio output.
    hasFailed: (status, output) => status !== 0 && !/^AO: /m.test(output),
  },
  {
    program: "ffplay",
    // It can't seek in its standard input. Its seek lands early, even from past the end, so the rest is trimmed.
    arguments: ({ tune, format, from }) => [
      ...["-nodisp", "-autoexit", "-vn", "-loglevel", "error", "-protocol_whitelist", "file"],
      ...["-f", format, "-ss", from, "-af", `atrim=start=${from}`, "-i", `file:${tune}`],
    ],
    // It exits with 0 after most failures.
    hasFailed: (status, output) => status !== 0 || /Failed to open file|^file:/m.test(output),
  },
];
