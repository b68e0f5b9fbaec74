// The levels of maps that are previewed or played, which follow each save.
import path from "node:path";
import * as vscode from "vscode";
import { WorkspaceFiles } from "../workspace-files";
import { type MapReading, readMap } from "./read";
import { fileOf } from "./uris";

/** To a map's level what a text document is to an ordinary one. */
export class MapDocument {
  readonly file: vscode.Uri;
  current: MapReading;
  isClosed = false;

  constructor(readonly uri: vscode.Uri) {
    this.file = fileOf(uri);
    this.current = readMap(uri);
  }
}

interface Holding {
  readonly document: MapDocument;
  /** By folder. The workspace's watcher sees nothing outside it, where a map or its tilesets may lie. */
  readonly watchers: Map<string, vscode.Disposable>;
  holders: number;
  isStale: boolean;
}

export class MapDocuments implements vscode.Disposable {
  private readonly held = new Map<string, Holding>();
  private readonly changed = new vscode.EventEmitter<MapDocument>();
  private readonly closed = new vscode.EventEmitter<MapDocument>();

  readonly onDidChange = this.changed.event;
  readonly onDidClose = this.closed.event;

  get all(): MapDocument[] {
    return Array.from(this.held.values(), ({ document }) => document);
  }

  at(address: string | undefined): MapDocument | undefined {
    return this.held.get(address ?? "")?.document;
  }

  /** It stays as it is now, unless it is held. */
  open(uri: vscode.Uri): MapDocument {
    return this.at(uri.toString()) ?? new MapDocument(uri);
  }

  /** Keeps a level up to date until it is let go. */
  hold(uri: vscode.Uri): vscode.CustomDocument & { readonly document: MapDocument } {
    const address = uri.toString();
    const holding = this.held.get(address) ?? {
      document: new MapDocument(uri),
      watchers: new Map(),
      holders: 0,
      isStale: false,
    };
    this.held.set(address, holding);
    holding.holders++;
    this.watch(holding);
    const release = new vscode.Disposable(() => {
      if (--holding.holders === 0) this.close(holding);
    });
    return { uri, document: holding.document, dispose: (): void => void release.dispose() };
  }

  refreshUsersOf(touched: vscode.Uri): void {
    for (const holding of this.held.values()) {
      const { file, current } = holding.document;
      if (holding.isStale || !new WorkspaceFiles(file).refersTo(current.sources, touched)) continue;
      holding.isStale = true;
      // One save may be several events.
      setImmediate(() => this.refresh(holding));
    }
  }

  dispose(): void {
    for (const holding of this.held.values()) this.close(holding);
    this.changed.dispose();
    this.closed.dispose();
  }

  private refresh(holding: Holding): void {
    const { document } = holding;
    holding.isStale = false;
    const current = document.isClosed ? document.current : readMap(document.uri);
    if (current === document.current) return;
    document.current = current;
    this.watch(holding);
    this.changed.fire(document);
  }

  private watch({ document: { file, current }, watchers }: Holding): void {
    const { text, exists } = current.sources;
    for (const [relative] of [...text, ...exists]) {
      const folder = vscode.Uri.file(path.resolve(file.fsPath, "..", relative, ".."));
      if (watchers.has(folder.path) || vscode.workspace.getWorkspaceFolder(folder)) continue;
      const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, "*"));
      for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
        event((uri) => {
          this.refreshUsersOf(uri);
        });
      watchers.set(folder.path, watcher);
    }
  }

  private close({ document, watchers }: Holding): void {
    for (const watcher of watchers.values()) watcher.dispose();
    this.held.delete(document.uri.toString());
    document.isClosed = true;
    this.closed.fire(document);
  }
}
