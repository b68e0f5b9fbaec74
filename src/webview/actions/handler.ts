import type { Editor } from "../editor";

export interface Handler {
  run(editor: Editor): void;
  /** Whether its button shows as pressed. */
  isOn?(editor: Editor): boolean;
  isEnabled?(editor: Editor): boolean;
}

export const isWritable = ({ isReadOnly }: Editor): boolean => !isReadOnly;

export type Handlers<Actions> = Readonly<Record<keyof Actions, Handler>>;
