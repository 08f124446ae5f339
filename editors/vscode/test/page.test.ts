import assert from "node:assert/strict";
import { test } from "node:test";

import { page } from "../src/page.ts";

const picture = { caption: '<script>"a"', svg: "<svg>é</svg>" };

test("a picture is an image, and its caption stays text", () => {
  const html = page([picture], []);
  assert.doesNotMatch(html, /<script|<svg|has errors/);
  assert.equal(Buffer.from(/base64,([^"]+)/.exec(html)?.[1] ?? "", "base64").toString(), picture.svg);
});

test("a broken file keeps its last picture, dimmed", () => {
  assert.match(page([], [picture]), /class="stale">\s*<p>The file has errors[^]*<img/);
});

test("a picture that cannot be drawn shows only its caption", () => {
  assert.match(page([{ caption: "too large", svg: null }], []), /<figure><figcaption>too large/);
});
