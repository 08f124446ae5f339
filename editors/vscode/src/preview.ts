import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

import { page, type Picture } from "./page.ts";

const TYPING_PAUSE_MS = 80;

/** A panel that shows the pictures of the maze file that was last in focus. */
export class Preview implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private document: vscode.TextDocument | undefined;
  private previous: Picture[] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor?.document)),
    vscode.window.onDidChangeActiveColorTheme(() => this.refreshSoon()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document === this.document && this.refreshSoon()),
    // The server checks a document again when a file that it uses changes on disk.
    vscode.languages.onDidChangeDiagnostics(
      ({ uris }) => uris.some((uri) => uri.toString() === this.document?.uri.toString()) && this.refreshSoon(),
    ),
  );

  constructor(private readonly client: LanguageClient) {}

  open(): void {
    this.follow(vscode.window.activeTextEditor?.document);
    if (this.panel) {
      this.panel.reveal(undefined, true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel = vscode.window.createWebviewPanel("mazec.preview", "Maze preview", place);
    this.panel.onDidDispose(() => (this.panel = undefined));
    this.refreshSoon();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.panel?.dispose();
  }

  private follow(document: vscode.TextDocument | undefined): void {
    if (document?.languageId === "maze" && document !== this.document) {
      this.document = document;
      this.previous = [];
      this.refreshSoon();
    }
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), TYPING_PAUSE_MS);
  }

  private async refresh(): Promise<void> {
    const document = this.document;
    if (!this.panel || !document) {
      return;
    }
    const { Dark, HighContrast } = vscode.ColorThemeKind;
    const params = {
      textDocument: this.client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      dark: [Dark, HighContrast].includes(vscode.window.activeColorTheme.kind),
    };
    // The server refuses a request that a later edit has overtaken, and that edit asks again.
    const pictures = await this.client.sendRequest<Picture[] | null>("mazec/preview", params).catch(() => null);
    if (pictures && this.panel && document === this.document) {
      this.panel.webview.html = page(pictures, this.previous);
      this.previous = pictures.length > 0 ? pictures : this.previous;
    }
  }
}
