// Holds the site's styles to the browsers that package.json lists.

// A browser that ignores one of these, or has only part of it, loses a nicety and nothing else.
const HARMLESS = [
  "accent-color",
  "outline",
  "overscroll-behavior",
  "resize",
  "scroll-margin-bottom",
  "scroll-margin-top",
  "scroll-padding-top",
  "scrollbar-width",
];

export default {
  // Only the current Chromium that prints the PDFs loads this.
  ignoreFiles: ["**/print.css"],
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: HARMLESS.map((name) => `properties.${name}`) } },
    ],
  },
};
