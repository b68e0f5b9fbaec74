import * as vscode from "vscode";
import { alpha, blue, green, red, rgba } from "../../engine/base";
import { findSwatches, spellingsOf } from "../../engine/language";
import { gameHasShown } from "../play/right-of-way";
import { rangeIn } from "./ranges";

export function registerSwatches(language: string): vscode.Disposable {
  return vscode.languages.registerColorProvider(language, { provideDocumentColors, provideColorPresentations });
}

async function provideDocumentColors(document: vscode.TextDocument): Promise<vscode.ColorInformation[]> {
  await gameHasShown(document);
  return findSwatches(document.getText()).map(({ color, ...range }) => {
    const shares = new vscode.Color(red(color) / 255, green(color) / 255, blue(color) / 255, alpha(color) / 255);
    return new vscode.ColorInformation(rangeIn(document, range), shares);
  });
}

function provideColorPresentations(picked: vscode.Color): vscode.ColorPresentation[] {
  const byte = (share: number): number => Math.round(share * 255);
  const color = rgba(byte(picked.red), byte(picked.green), byte(picked.blue), byte(picked.alpha));
  return spellingsOf(color).map((spelling) => new vscode.ColorPresentation(spelling));
}
