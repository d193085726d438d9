import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(globalIgnores(["core.js"]), {
    files: ["**/*.ts"],
    extends: [js.configs.recommended, ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
        "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
        "@typescript-eslint/no-floating-promises": [
            "error",
            { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
        ],
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        // Names and descriptions come from links, so no text may become markup.
        "no-restricted-properties": [
            "error",
            ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        ],
    },
});
