import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/.venv/", "test-results/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
  { files: ["crates/web/assets/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/web/assets/worker/**"], languageOptions: { globals: globals.worker } },
  { ignores: ["crates/web/assets/**"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ["crates/web/tests/**"], languageOptions: { globals: globals.browser } },
];
