import * as vscode from "vscode";
import type { Best, Records } from "../../engine/session";
import { DiskRecords } from "../../node/records";
import { isVirtual } from "../virtual";

/** The command's store of best results, for levels that are known by their URIs. */
export class WorkspaceRecords implements Records {
  private readonly disk = new DiskRecords();

  read(id: string, fingerprint: string): Best {
    return this.disk.read(placeOf(id), fingerprint);
  }

  write(id: string, fingerprint: string, best: Best): void {
    this.disk.write(placeOf(id), fingerprint, best);
  }

  reset(id: string): void {
    this.disk.reset(placeOf(id));
  }

  move(from: string, to: string): void {
    this.disk.move(placeOf(from), placeOf(to));
  }
}

function placeOf(id: string): string {
  const uri = vscode.Uri.parse(id);
  return isVirtual(uri) ? id : uri.fsPath;
}
