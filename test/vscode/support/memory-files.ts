/** Runs in the extension host. Gives it a file system `memory:`, which holds `texts` by their paths. */
export function provideMemory(vscode, texts: Record<string, string>) {
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, { data: Buffer.from(text), mtime: 1 }]));
  const changed = new vscode.EventEmitter();
  const below = ({ path }) => {
    const prefix = path.replace(/\/?$/, "/");
    return [...files.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  };
  const fileAt = (uri) => {
    if (files.has(uri.path)) return files.get(uri.path);
    throw vscode.FileSystemError.FileNotFound(uri);
  };
  const { File, Directory } = vscode.FileType;
  globalThis.memory?.dispose();
  globalThis.memory = vscode.workspace.registerFileSystemProvider("memory", {
    onDidChangeFile: changed.event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) =>
      below(uri).length > 0
        ? { type: Directory, ctime: 0, mtime: 0, size: 0 }
        : { type: File, ctime: 0, mtime: fileAt(uri).mtime, size: fileAt(uri).data.length },
    readDirectory: (uri) => [
      ...new Map(below(uri).map((it) => [it.split("/")[0], it.includes("/") ? Directory : File])),
    ],
    createDirectory: () => undefined,
    readFile: (uri) => fileAt(uri).data,
    writeFile(uri, data) {
      const type = vscode.FileChangeType[files.has(uri.path) ? "Changed" : "Created"];
      files.set(uri.path, { data, mtime: Date.now() });
      changed.fire([{ type, uri }]);
    },
    rename() {
      throw vscode.FileSystemError.NoPermissions();
    },
    delete(uri) {
      files.delete(uri.path);
      changed.fire([{ type: vscode.FileChangeType.Deleted, uri }]);
    },
  });
}
