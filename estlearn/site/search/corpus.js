// The index, made ready to search: its sections as tokens, its glossary, and its vocabulary.
import { EVERYDAY_SYNONYMS, FILLERS } from "./language.js";
import { BREAK, isHan, isLatin, phraseOf, stem, tokenise } from "./words.js";

/**
 * @typedef {object} Index What index.py writes.
 * @property {{url: string, weight: number, sections: IndexedSection[]}[]} pages
 * @property {[url: string, names: string[], meaning: string][]} terms
 * @property {Record<string, string>} pinyin The characters of each syllable.
 *
 * @typedef {[id: string, level: number, heading: string, text: string, stressed: string,
 *   otherNames: string]} IndexedSection
 *
 * @typedef {"heading" | "names" | "stressed" | "context" | "text"} Field
 *
 * @typedef {object} Section
 * @property {string} url
 * @property {string} page The title of its page, unless it is the page's opening.
 * @property {string} heading
 * @property {string} text
 * @property {number} weight How likely it is to teach something, whatever the query.
 * @property {number} length Of its text.
 * @property {Record<Field, string>} fields Each a phrase, with a space at both ends.
 *
 * @typedef {object} Term A row of the glossary, with its twin in the other language.
 * @property {string} url
 * @property {string} meaning
 * @property {Set<string>} phrases All its names.
 */

/** A page that the glossary points into teaches. The others practise, sum up or apply. */
const TEACHING_PAGE = 1.6;
/** A heading that three pages share, such as "Summary", names no topic. */
const STOCK_HEADING = 0.7;
/** For spelling, a word in a name or a heading counts as this many in the text. */
const NAME_COUNT = 5;

/** A name is the same with or without its spaces and hyphens. @param {string} phrase */
export const keyOf = (phrase) => phrase.replace(/[ |]/g, "");

/** @template K @param {Map<K, number>} counts @param {K} key */
const tally = (counts, key, times = 1) => counts.set(key, (counts.get(key) ?? 0) + times);

/** A small integer, which a Map finds fastest. @param {string} first @param {string} second */
const pairKey = (first, second) =>
  ((first.charCodeAt(0) - 0x3400) << 15) + second.charCodeAt(0) - 0x3400;

/** Two names of a term that end alike say that their beginnings mean the same: "sea level" and
 * "ocean level" give "sea" and "ocean". @param {Term} term */
function impliedSynonyms({ phrases }) {
  const names = [...phrases].map((phrase) => phrase.split(" "));
  return names.flatMap((one, at) =>
    names.slice(0, at).flatMap((other) => {
      let shared = 0;
      while (
        shared < one.length &&
        one[one.length - 1 - shared] === other[other.length - 1 - shared]
      ) {
        shared++;
      }
      const starts = [one, other].map((name) => name.slice(0, name.length - shared));
      const areWords = starts.every((start) => start.length === (isHan(start[0] ?? "") ? 2 : 1));
      return shared && areWords ? [starts.map((start) => start.join(" "))] : [];
    }),
  );
}

/** Roughly, without formulas and numbers. @param {string} text */
const proseLength = (text) => text.replace(/[^a-z\u3400-\u9fff]+/g, "").length;

export class Corpus {
  /** @param {Index} index */
  constructor(index) {
    /** How often each word, as it is spelt, and each Chinese character occurs.
     * @type {Map<string, number>} */
    this.words = new Map();
    /** @type {Map<number, number>} */
    this.pairs = new Map();
    /** By the key of each name. @type {Map<string, Term[]>} */
    this.terms = new Map();
    /** The tokens of each name that is all Chinese. @type {string[][]} */
    this.chineseNames = [];
    this.learn([...FILLERS].join(";"), NAME_COUNT);
    for (const row of index.terms) this.addTerm(...row);
    /** The phrases that can stand for a phrase, itself too. @type {Map<string, Set<string>>} */
    this.synonyms = new Map();
    const implied = [...new Set([...this.terms.values()].flat())].flatMap(impliedSynonyms);
    for (const group of [...EVERYDAY_SYNONYMS, ...implied]) {
      for (const phrase of group) {
        this.synonyms.set(
          phrase,
          new Set([phrase, ...(this.synonyms.get(phrase) ?? []), ...group]),
        );
      }
    }
    /** @type {Section[]} */
    this.sections = index.pages.flatMap((page) => this.sectionsOf(page, index.terms));
    /** @type {Map<string, number>} */
    const headings = new Map();
    for (const { heading } of this.sections) tally(headings, heading);
    for (const section of this.sections) {
      if ((headings.get(section.heading) ?? 0) >= 3) section.weight *= STOCK_HEADING;
    }
    this.meanLength = this.sections.reduce((sum, s) => sum + s.length, 1) / this.sections.length;
    this.latinWords = [...this.words.keys()].filter(isLatin);
    this.tokens = new Set([...this.latinWords.map(stem), ...this.synonyms.keys()]);
    /** What rank.js has counted, since each keystroke asks for most of it again.
     * @type {Map<string, number[]>} */
    this.frequencies = new Map();
  }

  /** How often one Chinese character follows another. @param {string} first @param {string} next */
  pairCount(first, next) {
    return isHan(first) && isHan(next) ? (this.pairs.get(pairKey(first, next)) ?? 0) : 0;
  }

  /** Count a text's words, and give it as a field. @param {string} text */
  learn(text, times = 1) {
    const tokens = tokenise(text);
    let before = BREAK;
    for (const { word } of tokens) {
      tally(this.words, word, times);
      if (isHan(word) && isHan(before)) tally(this.pairs, pairKey(before, word), times);
      before = word;
    }
    return ` ${phraseOf(tokens)} `;
  }

  /** @param {string} url @param {string[]} names @param {string} meaning */
  addTerm(url, names, meaning) {
    const phrases = names.map((name) => this.learn(name, NAME_COUNT).trim()).filter(keyOf);
    const known = phrases.flatMap((phrase) => this.terms.get(keyOf(phrase)) ?? []);
    const twin = meaning ? undefined : known.find((term) => term.url === url);
    const term = twin ?? { url, meaning, phrases: new Set() };
    for (const phrase of phrases) {
      const others = this.terms.get(keyOf(phrase)) ?? [];
      if (!others.includes(term)) this.terms.set(keyOf(phrase), [...others, term]);
      if (!others.length && phrase.split(" ").every(isHan))
        this.chineseNames.push(phrase.split(" "));
      term.phrases.add(phrase);
    }
  }

  /** @param {Index["pages"][0]} page @param {Index["terms"]} terms */
  sectionsOf(page, terms) {
    const own = terms.filter(([url]) => url.split("#")[0] === page.url);
    const title = page.sections[0][2];
    const rows = [...page.sections];
    // A glossary may link to a place that starts no section, such as a box.
    for (const [url, [name]] of own) {
      const id = url.split("#")[1] ?? "";
      if (!rows.some((row) => row[0] === id)) rows.push([id, 2, name, "", "", ""]);
    }
    /** The headings above the section in hand. @type {string[]} */
    const above = [];
    return rows.map(([id, level, heading, text, stressed, otherNames]) => {
      const url = id ? `${page.url}#${id}` : page.url;
      const taught = own.filter((term) => term[0] === url);
      above.length = level - 1;
      const fields = {
        heading: this.learn(heading, NAME_COUNT),
        names: this.learn(
          [id, otherNames, ...new Set(taught.flatMap((term) => term[1]))].join(";"),
        ),
        stressed: this.learn([stressed, ...taught.map((term) => term[2])].join(";")),
        context: above.join(BREAK),
        text: this.learn(text),
      };
      above.push(fields.heading);
      const weight = page.weight * (own.length ? TEACHING_PAGE : 1);
      return {
        url,
        page: id ? title : "",
        heading,
        text,
        weight,
        fields,
        length: proseLength(text),
      };
    });
  }
}
