// @ts-check
// What printer.py asks of the book in Chromium. No page of the site loads this.

// biome-ignore lint/correctness/noUnusedVariables: printer.py calls it
const printing = {
  /** Without a font for them, any two characters are the same box. */
  hasChineseFont() {
    const [first, second] = [..."参数"].map((character) => {
      const canvas = document.createElement("canvas");
      canvas.getContext("2d")?.fillText(character, 0, 20);
      return canvas.toDataURL();
    });
    return first !== second;
  },

  missingPictures() {
    return [...document.images].filter((i) => !i.naturalWidth).map((i) => i.getAttribute("src"));
  },

  /** What scrolls sideways on a screen would be cut off on paper. */
  shrinkToFit() {
    const boxes = [...document.querySelectorAll(".formula, .long-formula, .table")];
    const scales = boxes.map((box) => box.clientWidth / box.scrollWidth);
    boxes.forEach((box, index) => {
      const content = /** @type {HTMLElement} */ (box.firstElementChild);
      if (scales[index] < 1) content.style.zoom = String(scales[index] * 0.98);
    });
  },

  /** Keeping a large one whole would leave much of a page empty. */
  keepSmallBoxesWhole() {
    const mostPixels = 300;
    const boxes = [...document.querySelectorAll(".block, .result, .table, .admonition, .moved")];
    const small = boxes.filter((box) => box.getBoundingClientRect().height < mostPixels);
    for (const box of small) box.classList.add("whole");
  },

  /** Each radical that looks like a character of the book, with that character: ⻉ and 贝. */
  lookalikes() {
    const { compare } = new Intl.Collator("en", { sensitivity: "base" });
    const characters = [...new Set(document.body.textContent?.match(/\p{Unified_Ideograph}/gu))];
    const radicals = Array.from({ length: 0x160 }, (_, i) => String.fromCodePoint(0x2e80 + i));
    const pairs = radicals.flatMap((radical) =>
      characters.filter((c) => !compare(radical, c)).map((c) => [radical, c]),
    );
    // Unicode pairs this one with the traditional form, but mainland fonts draw it as 户.
    return [...pairs, ["\u2f3e", "户"]];
  },

  /** @param {Record<string, number>} pages By anchor. */
  fillPageNumbers(pages) {
    for (const blank of document.querySelectorAll(".page-number")) {
      blank.textContent = String(pages[blank.getAttribute("data-anchor") ?? ""]);
    }
  },
};
