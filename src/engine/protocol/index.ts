export type { DocumentChange, EditRequest, FileKind, FromScreen, Question, ToExtension, ToWebview } from "./canvas";
export type { SentStamp } from "./clips";
export type { FromSpeaker, ToSpeaker } from "./music";
