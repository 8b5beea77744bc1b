// What a reader meant by a word in Latin letters that the course does not use.
import { stem } from "./words.js";

/** @typedef {import("./corpus.js").Corpus} Corpus */

/** The slips between two words: a letter added, lost or changed, or two swapped. Doubling a letter
 * or mistaking a vowel is the commonest, and counts for less.
 * @param {string} typed @param {string} word @param {number} most Past this, any larger number. */
function slips(typed, word, most) {
  /** @param {string} text @param {number} at */
  const gap = (text, at) => (text[at] === text[at - 1] ? 0.5 : 1);
  const rows = [Array.from({ length: word.length + 1 }, (_, j) => j)];
  for (let i = 0; i < typed.length; i++) {
    const [above, row] = [rows[i], [i + 1]];
    for (let j = 0; j < word.length; j++) {
      const [a, b] = [typed[i], word[j]];
      const change = a === b ? 0 : "aeiouy".includes(a) && "aeiouy".includes(b) ? 0.7 : 1;
      const swap = a === word[j - 1] && b === typed[i - 1] ? rows[i - 1][j - 1] + 0.8 : Infinity;
      row.push(
        Math.min(above[j] + change, above[j + 1] + gap(typed, i), row[j] + gap(word, j), swap),
      );
    }
    if (Math.min(...row) > most) return Infinity;
    rows.push(row);
  }
  return rows[typed.length][word.length];
}

/** The course's nearest word. Of two as near, the commoner.
 * @param {Corpus} corpus @param {string} typed */
export function respell(corpus, typed) {
  const most = typed.length < 4 ? 0.8 : typed.length < 6 ? 1 : typed.length < 8 ? 1.5 : 2.4;
  let [best, least] = ["", Infinity];
  for (const word of corpus.latinWords) {
    if (word.length < 3 || Math.abs(word.length - typed.length) > most + 1) continue;
    // A short word with another first letter is another word.
    const swapped = word[0] === typed[1] && word[1] === typed[0];
    if (word[0] !== typed[0] && !swapped && typed.length < 7) continue;
    const distance = slips(typed, word, most);
    const cost = distance - Math.log(corpus.words.get(word) ?? 1) / 10;
    if (distance <= most && cost < least) [best, least] = [word, cost];
  }
  return best;
}

/** The commonest word that starts so. @param {Corpus} corpus @param {string} start */
export function complete(corpus, start) {
  const count = (/** @type {string} */ word) => corpus.words.get(word) ?? 0;
  const words = corpus.latinWords.filter((word) => word.startsWith(start));
  return words.reduce((best, word) => (count(word) > count(best) ? word : best), "");
}

/** Two words that lost the space between them. @param {Corpus} corpus @param {string} typed */
export function separate(corpus, typed) {
  for (let at = 3; at <= typed.length - 3; at++) {
    const [first, second] = [typed.slice(0, at), typed.slice(at)];
    if (corpus.words.has(first) && corpus.tokens.has(stem(second))) return `${first} ${second}`;
  }
  return "";
}
