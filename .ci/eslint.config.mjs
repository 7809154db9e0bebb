import js from "@eslint/js";
import globals from "globals";

const built = { BUILT: "readonly", SHELL: "readonly" };

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["web/src/**"], languageOptions: { globals: { ...globals.worker, ...built } } },
];
