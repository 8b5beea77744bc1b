// From what a reader typed to what to look for: mend it, find the glossary's names in it, and drop
// the words that only make it a question.
import { keyOf } from "./corpus.js";
import { FILLERS, LOOSE_CHARACTERS } from "./language.js";
import { mend } from "./mend.js";
import { BREAK, isHan, isLatin, phraseOf, runs, spell, tokenise } from "./words.js";

/**
 * @typedef {import("./corpus.js").Corpus} Corpus
 * @typedef {import("./corpus.js").Term} Term
 * @typedef {import("./pinyin.js").Sounds} Sounds
 * @typedef {import("./words.js").Token} Token
 *
 * @typedef {object} Clue One thing to look for.
 * @property {string[]} phrases Any of these will do.
 * @property {number} weight
 * @property {number[]} covers The places of the query's tokens that it accounts for.
 * @property {Term[]} [terms] What the glossary means by it.
 *
 * @typedef {object} Query
 * @property {Clue[]} clues
 * @property {number[]} sizes How much of the query each of its tokens is.
 * @property {Term[]} named The terms whose name is the whole query.
 * @property {string} mended The query as it was understood, if that is not as it was typed.
 * @property {string[]} unknown Its words that the course never uses.
 */

const [LONGEST_NAME, LONGEST_FILLER] = [10, 5];
/** Beside a name or a word, which weighs 1. */
const WEIGHTS = { pair: 0.5, character: 0.25, insideName: 0.5, besideFiller: 0.3 };

/** The longest stretches that pass a test, from left to right, among the tokens not yet taken.
 * @param {Token[]} tokens @param {Set<number>} taken Gains their places.
 * @param {number} longest @param {(stretch: Token[]) => boolean} passes */
function take(tokens, taken, longest, passes) {
  const found = [];
  for (let size = longest; size > 0; size--) {
    for (let start = 0; start + size <= tokens.length; start++) {
      const places = Array.from({ length: size }, (_, at) => start + at);
      if (places.some((at) => taken.has(at)) || !passes(tokens.slice(start, start + size)))
        continue;
      for (const at of places) taken.add(at);
      found.push(places);
    }
  }
  return found;
}

/** The words and pairs of words to look for, besides whole names.
 * @param {Corpus} corpus @param {Token[]} tokens @param {number[][]} names @param {number[]} fillers
 * @returns {Clue[]} */
function wordClues(corpus, tokens, names, fillers) {
  const spans = tokens.flatMap((_, at) => [[at], [at, at + 1]]);
  return spans.flatMap((places) => {
    const span = places.map((at) => tokens[at]?.token ?? BREAK);
    const covers = places.filter((at) => !fillers.includes(at));
    const name = names.find((known) => places.every((at) => known.includes(at)));
    if (span.includes(BREAK) || !covers.length || name?.length === places.length) return [];
    // Chinese words are mostly two characters long, so a pair stands for one. So does "x-1".
    const small = span.every((token) => token.length === 1);
    const [single, pair] = small ? [WEIGHTS.character, 1] : [1, WEIGHTS.pair];
    let weight = span.length === 1 ? single : pair;
    if (name) weight *= WEIGHTS.insideName / name.length;
    else if (covers.length < places.length) weight *= WEIGHTS.besideFiller;
    else if (names.some((known) => places.some((at) => known.includes(at)))) weight = WEIGHTS.pair;
    const phrase = span.join(" ");
    return [{ phrases: [...(corpus.synonyms.get(phrase) ?? [phrase])], weight, covers }];
  });
}

/** @param {Token[]} tokens */
const wordsOf = (tokens) => spell(tokens.map(({ word }) => word).filter((word) => word !== BREAK));

/** @param {Corpus} corpus @param {Sounds} sounds @param {string} typed @returns {Query} */
export function understand(corpus, sounds, typed) {
  const written = tokenise(typed);
  const tokens = mend(corpus, sounds, written, typed.length);
  const termsOf = (/** @type {Token[]} */ some) => corpus.terms.get(keyOf(phraseOf(some))) ?? [];
  const taken = new Set(tokens.flatMap(({ token }, at) => (token === BREAK ? [at] : [])));
  const names = take(tokens, taken, LONGEST_NAME, (some) => termsOf(some).length > 0);
  const fillers = take(tokens, taken, LONGEST_FILLER, (some) => FILLERS.has(wordsOf(some))).flat();
  const free = tokens.map(({ token }, at) => (taken.has(at) ? BREAK : token));
  free.forEach((token, at) => {
    if (!LOOSE_CHARACTERS.includes(token) || sounds.fits(free, at)) return;
    fillers.push(at);
    taken.add(at);
  });
  const nothingElse = taken.size === tokens.length;

  // Each word has a size of 1, and so has a name, however long.
  /** @type {number[]} */
  const sizes = tokens.map(({ token }, at) => (taken.has(at) ? 0 : isHan(token) ? 0.5 : 1));
  for (const name of names) for (const at of name) sizes[at] = 1 / name.length;
  const nameClues = names.map((covers) => {
    const name = covers.map((at) => tokens[at]);
    const [phrase, terms] = [phraseOf(name), termsOf(name)];
    const others = [
      ...terms.flatMap((t) => [...t.phrases]),
      ...(corpus.synonyms.get(phrase) ?? []),
    ];
    return { phrases: [...new Set([phrase, ...others])], weight: 1, covers, terms };
  });
  // A query of nothing but fillers is taken at its word.
  const literal = nothingElse && !names.length;
  const clues = [...nameClues, ...wordClues(corpus, tokens, names, literal ? [] : fillers)];
  if (literal) for (const at of fillers) sizes[at] = 1;

  const all = tokens.map(({ token }) => token);
  const strangers = tokens.filter(
    ({ token }, at) =>
      !taken.has(at) &&
      (isHan(token) ? !sounds.fits(all, at) : isLatin(token) && !corpus.tokens.has(token)),
  );
  return {
    clues,
    sizes,
    named: nothingElse && names.length === 1 ? nameClues[0].terms : [],
    mended: wordsOf(tokens) === wordsOf(written) ? "" : wordsOf(tokens),
    unknown: runs(tokens, (token) => strangers.includes(token))
      .filter((run) => strangers.includes(run[0]))
      .map(wordsOf)
      .filter((word) => word.length > 1),
  };
}
