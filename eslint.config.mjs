// Holds the site's scripts to the browsers that package.json lists. Biome does all other linting.
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import escompat from "eslint-plugin-escompat";
import project from "./package.json" with { type: "json" };

export default [
  // Only the current Chromium that prints the PDFs loads this.
  { ignores: ["**/print.js"] },
  escompat.configs["flat/recommended"],
  {
    plugins: { tscompat },
    languageOptions: { parser, parserOptions: { projectService: true } },
    // Not polyfilled: an older browser sends a plain Event, which has the method too.
    settings: { polyfills: ["SubmitEvent.preventDefault"] },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: project.browserslist }],
      "no-restricted-syntax": [
        "error",
        ...["Literal[value=%s]", "TemplateElement[value.raw=%s]"].map((text) => ({
          selector: text.replace("%s", String.raw`/:(is|where|has)\(|:focus-visible/`),
          message: "Chromium 87 or Safari 14 throws on this selector",
        })),
      ],
    },
  },
  {
    // block.js fetches these only in a browser that can run Python.
    files: ["**/{editor,python,workbench,worker}.js"],
    rules: {
      "tscompat/tscompat": ["error", { browserslist: ["chrome 95", "safari 16.4"] }],
      "escompat/no-private-class-fields": "off",
      "escompat/no-public-instance-class-fields": "off",
      "escompat/no-public-static-class-fields": "off",
    },
  },
];
