// Puts the manual into the site, so that the playground can link to the tutorial wherever it is hosted.

import { globSync, readFileSync } from "node:fs";

import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

const PROJECT = `${import.meta.dirname}/..`;
const FILES = ["README.md", "CHANGELOG.md", "docs/**/*.*", "examples/**/*.*", "src/language/sets/*.maze", "src/model/words/en.txt"];
const STYLE = `body { max-width: 50rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; }
img { max-width: 100%; } pre, table { display: block; overflow: auto; } pre { padding: 0.6rem; background: #8882; }
td, th { padding: 0.2rem 0.6rem; border-bottom: 1px solid #8884; text-align: left; }`;

const asPage = (path: string) => path.replace(/^([^:]*)\.md(#|$)/, "$1.html$2");

function page(markdown: string) {
  const marked = new Marked(gfmHeadingId(), { walkTokens: (token) => void (token.type === "link" && (token.href = asPage(token.href))) });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>The mazec manual</title><style>${STYLE}</style>${marked.parse(markdown, { async: false })}</html>`;
}

export const manual: Plugin = {
  name: "manual",
  generateBundle() {
    for (const path of globSync(FILES, { cwd: PROJECT })) {
      const file = readFileSync(`${PROJECT}/${path}`);
      this.emitFile({ type: "asset", fileName: asPage(path), source: path.endsWith(".md") ? page(file.toString()) : file });
    }
  },
};
