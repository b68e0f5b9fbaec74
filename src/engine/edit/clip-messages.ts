// What a canvas and the extension say to each other about the clipboard and stamps.
export type ClipToExtension = never;

export type ClipToWebview = never;
