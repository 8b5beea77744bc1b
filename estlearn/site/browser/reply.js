// @ts-check
// Reads a number as people type it.

/**
 * `places` is how many decimals were written, and Infinity for a fraction.
 * @typedef {{value: number, places: number}} Reply
 */

/**
 * @param {string} typed
 * @param {boolean} whole Whether a whole number is wanted, which settles what `1,234` means.
 * @returns {Reply | "unreadable" | "ambiguous"}
 */
// biome-ignore lint/correctness/noUnusedVariables: answer.js and work.js use it
function readReply(typed, whole) {
  const spaced = typed
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
    // Not the whole reply at once: that would turn 1½ into 11/2.
    .replace(/[！-～⁺⁻⁰¹²³⁴-⁹]/g, (character) => character.normalize("NFKC"))
    .replace(/[。｡]/g, ".")
    .replace(/[−‐-―]+/g, "-")
    // The slash key of a Chinese keyboard types 、.
    .replace(/[、÷⁄∕]/g, "/");
  const isMixedNumber = /\d\s+\d+\s*\//.test(spaced);
  const sides = spaced
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/^[=≈]|\.$/g, "")
    .replace(/[×x*]10(?:\^|\*\*)/gi, "e")
    .split("/");
  if (isMixedNumber || sides.length > 2) return "unreadable";

  /**
   * @param {string} text
   * @returns {Reply | "unreadable" | "ambiguous"}
   */
  function readDecimal(text) {
    const [, sign, written, power, percent] =
      /^([-+]?)([\d.,]+)(?:e([-+]?\d{1,3}))?(%?)$/i.exec(text) ?? [];
    if (!written) return "unreadable";
    if (!whole && /^[1-9]\d{0,2},\d{3}$/.test(written)) return "ambiguous";
    const grouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(written);
    const digits = written.replaceAll(",", grouped ? "" : ".");
    const shift = Number(power ?? 0) - (percent ? 2 : 0);
    // Shifting in the text is exact, where dividing by 100 would round.
    const value = Number(`${sign}${digits}e${shift}`);
    const places = (digits.split(".")[1] ?? "").length - shift;
    return Number.isFinite(value) ? { value, places } : "unreadable";
  }

  const [top, bottom] = sides.map(readDecimal);
  if (!bottom || typeof top === "string") return top;
  if (typeof bottom === "string") return bottom;
  return bottom.value ? { value: top.value / bottom.value, places: Infinity } : "unreadable";
}
