// What a canvas and the extension say to each other to keep the selection and the text's cursor together.
export type SyncToExtension = never;

export type SyncToWebview = never;
