import { defineConfig } from "vite";

import { manual } from "./manual/build.ts";

export default defineConfig({
  plugins: [manual],
  root: `${import.meta.dirname}/playground`,
  // So that the site works from any folder of a host.
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true },
});
