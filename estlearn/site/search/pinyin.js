// Chinese by its sound. As an input method does, this takes the characters that most probably follow
// one another, but it has learnt them from the course. That reads pinyin, and mends a homophone.
import { isHan } from "./words.js";

/**
 * @typedef {import("./corpus.js").Corpus} Corpus
 * @typedef {{character: string, end: number, cost: number}} Step A character that the input may
 *   mean, from some place up to `end`. Costs are negative log-probabilities.
 * @typedef {{characters: string, cost: number}} Path
 */

const COSTS = { homophone: 5.5, accent: 3, unfinished: 2 };
const LONGEST_SYLLABLE = 6;

/** The same for the sounds that many speakers merge: z and zh, n and l, -n and -ng.
 * @param {string} syllable */
const blurred = (syllable) =>
  syllable
    .replace(/^([zcs])h/, "$1")
    .replace(/^n/, "l")
    .replace(/ng$/, "n")
    .replace("v", "u");

/** @param {Map<string, string[]>} lists @param {string} key @param {string[]} items */
const extend = (lists, key, items) => lists.set(key, (lists.get(key) ?? []).concat(items));

export class Sounds {
  /** @param {Corpus} corpus @param {Record<string, string>} table */
  constructor(corpus, table) {
    this.corpus = corpus;
    this.table = Object.entries(table);
    /** The course's own characters, by syllable. @type {Map<string, string[]>} */
    this.exact = new Map();
    /** And by blurred syllable. @type {Map<string, string[]>} */
    this.near = new Map();
    for (const [syllable, characters] of this.table) {
      const used = [...characters].filter((character) => corpus.words.has(character));
      extend(this.exact, syllable, used);
      extend(this.near, blurred(syllable), used);
    }
    this.total = [...corpus.words].reduce((sum, [word, n]) => sum + (isHan(word) ? n : 0), 1);
  }

  /** @param {string} character */
  syllablesOf(character) {
    return this.table.filter((row) => row[1].includes(character)).map((row) => row[0]);
  }

  /** @param {string} syllable @param {number} end @param {number} cost @returns {Step[]} */
  stepsFor(syllable, end, cost) {
    const exact = this.exact.get(syllable);
    return (exact ? (this.near.get(blurred(syllable)) ?? []) : []).map((character) => ({
      character,
      end,
      cost: cost + (exact?.includes(character) ? 0 : COSTS.accent),
    }));
  }

  /** @param {string | undefined} before @param {string} character */
  surprise(before, character) {
    const { corpus } = this;
    const alone = ((corpus.words.get(character) ?? 0) + 0.5) / this.total;
    if (!before) return -Math.log(alone);
    const after = corpus.pairCount(before, character) / ((corpus.words.get(before) ?? 0) + 3);
    return -Math.log(0.85 * after + 0.15 * alone);
  }

  /** The cheapest way through the steps from each place, by Viterbi's algorithm.
   * @param {Step[][]} steps */
  likeliest(steps) {
    /** At each place, the best path that ends in each character. @type {Map<string, Path>[]} */
    const paths = [new Map([["", { characters: "", cost: 0 }]]), ...steps.map(() => new Map())];
    steps.forEach((onward, at) => {
      for (const [before, path] of paths[at]) {
        for (const { character, end, cost } of onward) {
          const total = path.cost + cost + this.surprise(before, character);
          if (total < (paths[end].get(character)?.cost ?? Infinity)) {
            paths[end].set(character, { characters: path.characters + character, cost: total });
          }
        }
      }
    });
    return [...paths[steps.length].values()].sort((a, b) => a.cost - b.cost)[0]?.characters ?? "";
  }

  /** Whether the course ever puts this character beside one of its neighbours.
   * @param {ArrayLike<string>} text @param {number} at */
  fits(text, at) {
    const { corpus } = this;
    const [before, here, after] = [text[at - 1] ?? " ", text[at], text[at + 1] ?? " "];
    return corpus.pairCount(before, here) + corpus.pairCount(here, after) > 0;
  }

  /** The characters that these words spell, or "" if they make no words of the course.
   * @param {string[]} words @param {boolean} unfinished Whether the reader may still be typing. */
  fromPinyin(words, unfinished) {
    // No syllable runs from one word into the next.
    const rests = words.flatMap((word) => [...word].map((_, at) => word.slice(at)));
    const steps = rests.map((rest, at) => {
      const isLast = at > 0 && at + rest.length === rests.length;
      const onward = [];
      for (let size = 1; size <= Math.min(LONGEST_SYLLABLE, rest.length); size++) {
        onward.push(...this.stepsFor(rest.slice(0, size), at + size, 0));
      }
      for (const [syllable, characters] of unfinished && isLast ? this.exact : []) {
        if (!syllable.startsWith(rest)) continue;
        const [end, cost] = [rests.length, COSTS.unfinished];
        onward.push(...characters.map((character) => ({ character, end, cost })));
      }
      return onward;
    });
    const text = this.likeliest(steps);
    const fitting = [...text].filter((_, at) => this.fits(text, at));
    return fitting.length > 0.7 * text.length ? text : "";
  }

  /** The name in the glossary that has these initials, as "zdsr". @param {string} letters */
  fromInitials(letters) {
    const name = this.corpus.chineseNames.find(
      (characters) =>
        characters.length === letters.length &&
        characters.every((c, at) => this.syllablesOf(c).some((sound) => sound[0] === letters[at])),
    );
    return name?.join("") ?? "";
  }

  /** Chinese with its wrong characters put right. @param {string[]} typed */
  mend(typed) {
    const steps = typed.map((character, at) => [
      { character, end: at + 1, cost: 0 },
      ...this.syllablesOf(character).flatMap((s) => this.stepsFor(s, at + 1, COSTS.homophone)),
    ]);
    const heard = [...this.likeliest(steps)];
    // A word that the course lacks is not a mistake, so a change must make one that it has.
    const text = heard.map((character, at) => (this.fits(heard, at) ? character : typed[at]));
    for (const name of this.corpus.chineseNames) this.mendName(text, name);
    return text.join("");
  }

  /** One stray character in a long name, or two swapped, whatever their sound.
   * @param {string[]} text @param {string[]} name */
  mendName(text, name) {
    for (let start = 0; name.length >= 4 && start + name.length <= text.length; start++) {
      const wrong = name.flatMap((character, at) => (character === text[start + at] ? [] : [at]));
      const [first, second] = wrong;
      const swapped =
        wrong.length === 2 &&
        name[first] === text[start + second] &&
        name[second] === text[start + first];
      const stray = wrong.length === 1 && !this.fits(text, start + first);
      if ((swapped && second === first + 1) || stray) text.splice(start, name.length, ...name);
    }
  }
}
