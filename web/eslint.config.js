import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig({ ignores: ["dist"] }, eslint.configs.recommended, typescript.configs.strict, {
  files: ["player/*.js"],
  languageOptions: { globals: globals.browser },
});
