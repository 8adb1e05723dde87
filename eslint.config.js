import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      "dist",
      "target",
      "test-results",
      "tests/programs",
      "tests/runs",
      "tests/timed",
      "tests/typed",
      "tests/judges",
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/host/command/**"], languageOptions: { globals: globals.node } },
  { ignores: ["src/**", "docs/**"], languageOptions: { globals: globals.node } },
];
