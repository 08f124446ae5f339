import { defineConfig } from "vite";

export default defineConfig({
  root: `${import.meta.dirname}/playground`,
  // So that the site works from any folder of a host.
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true },
});
