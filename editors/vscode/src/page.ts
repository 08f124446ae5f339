/** One picture, as the server's `mazec/preview` request gives it. */
export interface Picture {
  caption: string;
  svg: string | null;
}

const STYLE = `
  body { padding: 1em; text-align: center; }
  figure { margin: 0 0 2em; }
  img { max-width: 100%; }
  figcaption, p { color: var(--vscode-descriptionForeground); margin-top: 0.6em; }
  .stale img { opacity: 0.35; }`;

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

function figure({ caption, svg }: Picture): string {
  // As an image, an SVG can run nothing and load nothing.
  const image = svg && `<img alt="${escape(caption)}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`;
  return `<figure>${image ?? ""}<figcaption>${escape(caption)}</figcaption></figure>`;
}

/** The preview's HTML. While the file has no picture, its `previous` ones stay, dimmed. */
export function page(current: Picture[], previous: Picture[]): string {
  const isStale = current.length === 0;
  return `<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>${STYLE}</style>
<body class="${isStale ? "stale" : ""}">
${isStale ? "<p>The file has errors. See the Problems panel.</p>" : ""}
${(isStale ? previous : current).map(figure).join("\n")}
</body>`;
}
