// Builds the manual into the site with mdBook, which must be on the PATH.

import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { deflateSync } from "node:zlib";

import type { Plugin } from "vite";

const PROJECT = `${import.meta.dirname}/../..`;
/** mdBook publishes every file of its folder, so only these are put there. They keep their paths, and so their links. */
const FILES = ["README.md", "CHANGELOG.md", "LICENSE", "docs", "examples", "editors/helix", "src/language/sets", "src/model/words/en.txt"];

/** Folds an example's text in where a page only names it, since a browser would download the file. */
function withSources(markdown: string) {
  return markdown.replace(/^Source: \[(.+)\]\(\.\.\/(examples\/.+)\)$/gm, (_, name: string, path: string) =>
    `<details><summary>${name}</summary>\n\n\`\`\`maze\n${readFileSync(`${PROJECT}/${path}`, "utf8")}\`\`\`\n\n</details>`);
}

const needsFiles = (source: string) => /\buse "|\.(svg|png|jpe?g)"/.test(source);
const hasOnlyRules = (source: string) => /^rules\b/m.test(source) && !/^(grid|level|fill|walk|puzzle)\b/m.test(source);

/** Puts a link to the playground below each example that works there. One inside a longer fence is only quoted. */
function withLinks(page: string, markdown: string) {
  const playground = `${"../".repeat(page.split(/[\\/]/).length)}index.html`;
  return markdown.replace(/^````.*?^````$|^```maze\r?\n(.*?)^```$/gms, (fence, source?: string) => {
    if (source === undefined || needsFiles(source) || hasOnlyRules(source)) return fence;
    return `${fence}\n\n[Open this in the playground](${playground}#source=${deflateSync(source).toString("base64url")})\n`;
  });
}

export const manual: Plugin = {
  name: "manual",
  writeBundle({ dir }) {
    const book = mkdtempSync(`${tmpdir()}/mazec-manual-`);
    try {
      for (const file of ["book.toml", "manual.css"]) cpSync(`${import.meta.dirname}/${file}`, `${book}/${file}`);
      for (const file of FILES) cpSync(`${PROJECT}/${file}`, `${book}/src/${file}`, { recursive: true });
      cpSync(`${import.meta.dirname}/SUMMARY.md`, `${book}/src/SUMMARY.md`);
      for (const page of globSync(["README.md", "docs/*.md"], { cwd: PROJECT })) {
        writeFileSync(`${book}/src/${page}`, withLinks(page, withSources(readFileSync(`${PROJECT}/${page}`, "utf8"))));
      }
      execFileSync("mdbook", ["build", book, "--dest-dir", `${dir}/manual`], { stdio: "inherit" });
    } finally {
      rmSync(book, { recursive: true });
    }
  },
};
