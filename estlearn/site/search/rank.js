// The sections that answer a query, the best first. The score is BM25F, a standard sum over the
// query's words that favours rare words and headings, with a bonus for what the glossary links to.

/**
 * @typedef {import("./corpus.js").Corpus} Corpus
 * @typedef {import("./corpus.js").Section} Section
 * @typedef {import("./corpus.js").Field} Field
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./query.js").Clue} Clue
 *
 * @typedef {object} Hit
 * @property {Section} section
 * @property {number} score
 * @property {Clue[]} clues What it matched, the most telling first.
 * @property {string} [meaning] The glossary's, when the query is a name that it teaches.
 */

/** What a mention outside the text is worth, in mentions in the text. @type {[Field, number][]} */
const FIELDS = [
  ["heading", 4],
  ["names", 2.5],
  ["stressed", 2],
  ["context", 1],
];
/** BM25's k1 and b: how soon more mentions stop counting, and how much length dilutes them. */
const [SATURATION, DILUTION] = [2.5, 0.6];
/** Added to a name's score, which is otherwise below 1, in the section that teaches it. */
const TAUGHT_HERE = 0.8;
/** A name says what the query is about, so it counts as at least this rare. */
const NAME_RARITY = 2;
/** How strongly a section that has all of the query is preferred to one that has part. */
const COMPLETENESS = 0.5;
/** A hit with less than this share of the best score is noise. */
const WEAKEST = 0.1;

/** @param {string} field @param {string} padded A phrase with a space at both ends. */
function mentions(field, padded) {
  let count = 0;
  for (let at = field.indexOf(padded); at >= 0; at = field.indexOf(padded, at + 1)) count++;
  return count;
}

/** How often each section mentions a phrase. @param {Corpus} corpus @param {string} phrase */
function frequencies(corpus, phrase) {
  const padded = ` ${phrase} `;
  const counts =
    corpus.frequencies.get(phrase) ??
    corpus.sections.map(({ fields, length }) => {
      const dilution = 1 - DILUTION + (DILUTION * length) / corpus.meanLength;
      let count = mentions(fields.text, padded) / dilution;
      for (const [field, worth] of FIELDS) if (fields[field].includes(padded)) count += worth;
      return count;
    });
  corpus.frequencies.set(phrase, counts);
  return counts;
}

/** How much of the query some clues account for. @param {Query} query @param {Clue[]} clues */
function sizeOf({ sizes }, clues) {
  const weights = sizes.map(() => 0);
  for (const { covers, weight } of clues) for (const at of covers) weights[at] += weight;
  return sizes.reduce((sum, size, at) => sum + size * Math.min(1, weights[at]), 0);
}

/** How much a clue tells, and how well each section matches it.
 * @param {Corpus} corpus @param {Query} query @param {Clue} clue */
function weigh(corpus, query, clue) {
  const tables = clue.phrases.map((phrase) => frequencies(corpus, phrase));
  // The more else a query says, the less it asks for the name's definition.
  const bonus = TAUGHT_HERE / Math.max(1, sizeOf(query, query.clues)) ** 2;
  const strengths = corpus.sections.map(({ url }, at) => {
    const count = tables.reduce((most, table) => Math.max(most, table[at]), 0);
    const taught = clue.terms?.some((term) => term.url === url);
    return count / (count + SATURATION) + (taught ? bonus : 0);
  });
  const holders = strengths.filter(Boolean).length;
  const rarity = Math.log(1 + (strengths.length - holders + 0.5) / (holders + 0.5));
  const worth = clue.weight * (clue.terms ? Math.max(rarity, NAME_RARITY) : rarity);
  return { clue, strengths, worth: holders ? worth : 0 };
}

/** @param {Corpus} corpus @param {Query} query @returns {Hit[]} */
export function rank(corpus, query) {
  const weighed = query.clues.map((clue) => weigh(corpus, query, clue)).filter((w) => w.worth);
  weighed.sort((a, b) => b.worth - a.worth);
  const heaviest = Math.max(0, ...query.clues.map((clue) => clue.weight));
  // Chinese characters that a section has only apart from each other are no match.
  const isTelling = (/** @type {Clue} */ { weight, phrases }) =>
    phrases[0].length > 1 || weight === heaviest;
  const hits = corpus.sections.flatMap((section, at) => {
    const found = weighed.filter(({ strengths }) => strengths[at]);
    const sum = found.reduce((all, { worth, strengths }) => all + worth * strengths[at], 0);
    const clues = found.map(({ clue }) => clue);
    if (!clues.some(isTelling)) return [];
    return {
      section,
      score: sum * section.weight * sizeOf(query, clues) ** COMPLETENESS,
      clues,
      meaning: query.named.find((term) => term.url === section.url)?.meaning,
    };
  });
  const least = WEAKEST * hits.reduce((most, hit) => Math.max(most, hit.score), 0);
  const isNamed = (/** @type {Hit} */ hit) => Number(hit.meaning !== undefined);
  return hits
    .filter((hit) => hit.score >= least || isNamed(hit))
    .sort((a, b) => isNamed(b) - isNamed(a) || b.score - a.score);
}
