import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { Preview } from "./preview.ts";

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const command = vscode.workspace.getConfiguration("mazec").get("path", "mazec");
  client = new LanguageClient("mazec", { command, args: ["lsp"] }, { documentSelector: [{ language: "maze" }] });
  const preview = new Preview(client);
  context.subscriptions.push(
    preview,
    vscode.commands.registerCommand("mazec.preview", () => preview.open()),
  );
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(`Cannot run "${command} lsp". Install mazec, or set mazec.path.`);
  }
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}
