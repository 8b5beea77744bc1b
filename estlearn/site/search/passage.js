// Where a hit's phrases stand in a text, and which place shows them best. The excerpt and the page
// that the hit opens both go by this.
import { tokenise } from "./words.js";

/** @typedef {{start: number, end: number, ranks: number[]}} Match Ranks are places in `phrases`. */

const MOST_PHRASES = 12;
/** A clue that weighs less is a part of a name or of a word. */
const WHOLE = 0.5;

/** What to mark of a hit, the most telling first: its words, or failing those their parts.
 * @param {import("./rank.js").Hit} hit */
export function phrasesToMark({ section, clues }) {
  const { heading, text } = section.fields;
  const shown = clues.map((clue) => ({
    ...clue,
    phrases: clue.phrases.filter((phrase) => (heading + text).includes(` ${phrase} `)),
  }));
  const present = shown.filter(({ phrases }) => phrases.length);
  const whole = present.filter(({ weight }) => weight >= WHOLE);
  const covered = new Set(whole.flatMap(({ covers }) => covers));
  const parts = present.filter(({ covers }) => covers.some((at) => !covered.has(at)));
  const phrases = [...new Set([...whole, ...parts].flatMap((clue) => clue.phrases))];
  // Marking every lone letter or character would hide the words.
  const words = phrases.filter((phrase) => phrase.length > 1);
  return (words.length ? words : phrases).slice(0, MOST_PHRASES);
}

/** In order, and joined where they touch. @param {string} text @param {string[]} phrases */
export function matchesIn(text, phrases) {
  const tokens = tokenise(text);
  const sought = phrases.map((phrase) => phrase.split(" "));
  /** @type {Match[]} */
  const matches = [];
  tokens.forEach(({ start }, at) => {
    sought.forEach((phrase, rank) => {
      if (!phrase.every((token, step) => tokens[at + step]?.token === token)) return;
      const { end } = tokens[at + phrase.length - 1];
      const last = matches[matches.length - 1];
      if (last && start <= last.end) {
        last.end = Math.max(last.end, end);
        last.ranks.push(rank);
      } else matches.push({ start, end, ranks: [rank] });
    });
  });
  return matches;
}

/** The first match that has the most of the query within `reach` characters.
 * @param {Match[]} matches @param {number} reach @returns {Match | undefined} */
export function bestMatch(matches, reach) {
  const scores = matches.map(({ start }) => {
    const near = matches.filter((other) => other.start >= start && other.start < start + reach);
    const ranks = new Set(near.flatMap((match) => match.ranks));
    return [...ranks].reduce((sum, rank) => sum + 1 / (rank + 2), 0);
  });
  return matches[scores.findIndex((score) => score > Math.max(...scores) - 1e-9)];
}

/** How many characters make about two lines on a phone. @param {string} text */
export const reachIn = (text) => (/\p{sc=Han}{8}/u.test(text) ? 50 : 110);

/** A few lines around the best match. @param {string} text @param {string[]} phrases */
export function excerpt(text, phrases) {
  const reach = reachIn(text);
  const at = bestMatch(matchesIn(text, phrases), reach)?.start ?? 0;
  const [start, end] = [Math.max(0, at - Math.round(reach / 3)), at + reach];
  // Neither end may fall inside a word or a formula, which would then read as another.
  const shown = text
    .slice(start, end)
    .replace(start ? /^[^\s\u3000-\uffef]*\s?/ : /^/, start ? "…" : "");
  return end < text.length ? shown.replace(/\s?[^\s\u3000-\uffef]*$/, "…") : shown;
}
