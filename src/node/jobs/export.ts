// Levels as a file for other programs. The output's suffix says which.
import { zipSync } from "fflate";
import type { Progress } from "../../engine/generate";
import type { ExportJob, Product } from "./job";
import type { ExportFormat } from "./names";
import { exportPage } from "./page/page";
import { exportPicture } from "./picture/picture";
import { exportJson } from "./plain";
import { exportTiled } from "./tiled/map";

const EXPORTS: Readonly<Record<ExportFormat, (job: ExportJob, progress: Progress) => Product | Promise<Product>>> = {
  html: exportPage,
  png: exportPicture,
  json: exportJson,
  tmx: exportTiled,
  tmj: exportTiled,
  zip(job, progress) {
    const page = exportPage(job, progress);
    // A fixed date, so that the same game gives the same bytes.
    return {
      ...page,
      text: "",
      bytes: zipSync({ "index.html": Buffer.from(page.text) }, { mtime: "2000-01-01T12:00" }),
    };
  },
};

export const exportLevels = async (job: ExportJob, progress: Progress): Promise<Product> =>
  EXPORTS[job.format](job, progress);
