// A query in the course's own words: this chooses between reading it as a slip and as pinyin.
import { keyOf } from "./corpus.js";
import { FILLERS } from "./language.js";
import { complete, respell, separate } from "./spelling.js";
import { BREAK, isHan, isLatin, phraseOf, runs, stem, tokenise } from "./words.js";

/**
 * @typedef {import("./corpus.js").Corpus} Corpus
 * @typedef {import("./pinyin.js").Sounds} Sounds
 * @typedef {import("./words.js").Token} Token
 */

/** Latin words as the course would write them, in English or in Chinese.
 * @param {Corpus} corpus @param {Sounds} sounds @param {Token[]} run @param {number} end Of the query.
 * @returns {string} */
function mendLatin(corpus, sounds, run, end) {
  const known = (/** @type {Token} */ { word, token }) =>
    corpus.tokens.has(token) || FILLERS.has(word) || corpus.terms.has(token);
  const words = run.map(({ word }) => word);
  const letters = words.join("");
  if (run.every(known) || corpus.terms.has(keyOf(phraseOf(run)))) {
    return words.join(" ");
  }
  for (let at = 1; at < run.length; at++) {
    // One word typed as two, as "water-fall".
    const word = words[at - 1] + words[at];
    if (!corpus.tokens.has(stem(word)) || (known(run[at - 1]) && known(run[at]))) continue;
    const joined = { ...run[at], word, token: stem(word) };
    return mendLatin(corpus, sounds, [...run.slice(0, at - 1), joined, ...run.slice(at + 1)], end);
  }
  const unfinished = run[run.length - 1].end === end;
  const begun = run.length === 1 && unfinished ? complete(corpus, letters) : "";
  const chinese = sounds.fromPinyin(words, false);
  if (run.length > 1) {
    // Pinyin may stand beside English, as in "beta fen bu".
    const apart = runs(run, (token) => (known(token) && !sounds.exact.has(token.word) ? token : 0));
    const parts = apart.length > 1 ? apart : run.map((token) => [token]);
    const whole = chinese || sounds.fromPinyin(words, unfinished);
    return whole || parts.map((part) => mendLatin(corpus, sounds, part, end)).join(" ");
  }
  // The surest reading first. Two syllables of pinyin are as likely to be a slip in English.
  return (
    (corpus.terms.has(chinese) || chinese.length > 2 ? chinese : "") ||
    begun ||
    respell(corpus, letters) ||
    chinese ||
    sounds.fromPinyin(words, unfinished) ||
    separate(corpus, letters) ||
    sounds.fromInitials(letters) ||
    letters
  );
}

/** @param {Corpus} corpus @param {Sounds} sounds @param {Token[]} tokens @param {number} end */
export function mend(corpus, sounds, tokens, end) {
  const script = (/** @type {Token} */ { word }) =>
    isHan(word) ? "han" : isLatin(word) && "latin";
  const parts = runs(tokens, script).map((run) => {
    const words = run.map(({ word }) => word);
    if (script(run[0]) === "latin") return mendLatin(corpus, sounds, run, end);
    return script(run[0]) ? sounds.mend(words) : words.join(" ").replaceAll(BREAK, ",");
  });
  return tokenise(parts.join(" "));
}
