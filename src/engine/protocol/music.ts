// The messages between the extension and the page that plays the music.

export type ToSpeaker =
  | { readonly type: "load"; readonly id: string; readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> }
  | { readonly type: "play"; readonly seconds: number }
  | { readonly type: "stop" | "end" };

export type FromSpeaker =
  | { readonly type: "ready" }
  | { readonly type: "loaded" | "undecodable"; readonly id: string }
  /** The browser wants a click before it makes a sound. */
  | { readonly type: "blocked" }
  | { readonly type: "clicked" };
