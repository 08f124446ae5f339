// Draws the lines of text that mazec's own font lacks, in the browser's fonts, for a PNG or a GIF.

/** As `src/render/fonts/scribe.rs` has it. */
export interface WantedLine {
  text: string;
  font: string;
  language: string;
  color: [red: number, green: number, blue: number, alpha: number];
  anchor: "start" | "middle" | "end";
}

const ALIGNMENTS = { start: "left", middle: "center", end: "right" } as const;
/** Smoothing can tint a pixel beyond a glyph's bounds. */
const PADDING = 2;

/** `pixels` are rows of RGBA. */
export function drawLine(line: WantedLine) {
  const canvas = Object.assign(document.createElement("canvas"), { lang: line.language, dir: "auto", textContent: line.text });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw text for a download.");
  const [red, green, blue, alpha] = line.color;
  const style = { font: line.font, textAlign: ALIGNMENTS[line.anchor], fillStyle: `rgb(${red} ${green} ${blue} / ${alpha / 255})`, direction: canvas.matches(":dir(rtl)") ? "rtl" : "ltr" };
  const bounds = Object.assign(context, style).measureText(line.text);
  const reach = (length: number) => Math.max(0, Math.ceil(length)) + PADDING;
  const [left, top] = [reach(bounds.actualBoundingBoxLeft), reach(bounds.actualBoundingBoxAscent)];
  const [width, height] = [left + reach(bounds.actualBoundingBoxRight), top + reach(bounds.actualBoundingBoxDescent)];
  // A new size resets the context's style.
  Object.assign(canvas, { width, height });
  Object.assign(context, style).fillText(line.text, left, top);
  return { place: { line, size: [width, height], offset: [-left, -top] }, pixels: context.getImageData(0, 0, width, height).data };
}
