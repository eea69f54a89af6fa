import js from "@eslint/js";
import globals from "globals";

const asText = "Names and chat stay text: use textContent or build the nodes.";
const insecure = "A page on plain HTTP does not have it.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: asText },
        { property: "outerHTML", message: asText },
        { property: "insertAdjacentHTML", message: asText },
        { object: "document", property: "write", message: asText },
        { object: "crypto", property: "randomUUID", message: insecure },
        { object: "crypto", property: "subtle", message: insecure },
      ],
    },
  },
];
