// Text as search sees it. A token is one Chinese character, a number, a word's stem, or the plus
// that tells x+1 from x-1. A phrase is tokens with a space between them.

/** @typedef {{token: string, word: string, start: number, end: number}} Token */

/** Stands for punctuation and for signs such as =, so that no phrase runs across it. */
export const BREAK = "|";
const TOKENS =
  /[\u3400-\u9fff]+|[\p{sc=Greek}\u{1d400}-\u{1d7ff}]|(?:\p{sc=Latin}\p{M}*)+(?:['’]s\b)?|[\d０-９]+(?:\.\d+)?|\+|[，。；：？！、,;:?!…=<>≈≤≥]|\.\s/gu;
const GREEK = `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi
  rho sigma sigma tau upsilon phi chi psi omega`.split(/\s+/);
/** In order. Each keeps enough of the word that "variance" and "variable" stay apart.
 * @type {[RegExp, string][]} */
const ENDINGS = [
  [/([iy])z(?=[aei])/, "$1s"],
  [/(...)our(?=s?$)/, "$1or"],
  [/(...)er(s?)$/, "$1r$2"],
  [/(..)ie[sd]$/, "$1y"],
  [/(.{4}s)ian$/, "$1"],
  [/^(.+[^siu])s$/, "$1"],
  [/(.{4})(?:ness|ly)$/, "$1"],
  [/(.{3})(?:ing|ed)$/, "$1"],
  [/bility$/, "ble"],
  [/(.{5})(?:ation|ator|ate|at|ion|ive|ence|ency|ent|ance|ant|ity|able)$/, "$1"],
  [/(.{3})e$/, "$1"],
  [/(.{2}([bdglmnprt]))\2$/, "$1"],
  [/^(bia|.{3,}[^s])s$/, "$1"],
];
/** @type {Map<string, {word: string, token: string}>} */
const readings = new Map();

/** @param {string} token */
export const isHan = (token) => token.charCodeAt(0) >= 0x3400 && token.charCodeAt(0) <= 0x9fff;

/** @param {string} token */
export const isLatin = (token) => token >= "a" && token < "{";

/** What a word shares with its plural and its other forms. @param {string} word */
export const stem = (word) =>
  ENDINGS.reduce((rest, [ending, kept]) => rest.replace(ending, kept), word);

/** Without case, width, accents or a possessive. A Greek letter is its name.
 * @param {string} written */
function read(written) {
  if (!/^[\p{L}\p{N}+]/u.test(written)) return { word: BREAK, token: BREAK };
  const plain = written
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]s$/gu, "");
  const word = GREEK[plain.charCodeAt(0) - "α".charCodeAt(0)] ?? plain;
  return { word, token: isLatin(word) ? stem(word) : word };
}

/** @param {string} text @returns {Token[]} */
export function tokenise(text) {
  const tokens = [];
  TOKENS.lastIndex = 0;
  for (let found = TOKENS.exec(text); found; found = TOKENS.exec(text)) {
    if (isHan(found[0])) {
      for (let at = found.index; at < TOKENS.lastIndex; at++) {
        const word = text[at];
        tokens.push({ word, token: word, start: at, end: at + 1 });
      }
      continue;
    }
    let reading = readings.get(found[0]);
    if (!reading) {
      reading = read(found[0]);
      readings.set(found[0], reading);
    }
    const { word, token } = reading;
    tokens.push({ word, token, start: found.index, end: TOKENS.lastIndex });
  }
  return tokens;
}

/** @param {Token[]} tokens */
export const phraseOf = (tokens) => tokens.map(({ token }) => token).join(" ");

/** Words as they are written: Chinese has no spaces. @param {string[]} words */
export const spell = (words) =>
  words
    .map((word, at) => (at && !(isHan(word) && isHan(words[at - 1])) ? " " : "") + word)
    .join("");

/** Neighbours of the same kind, together.
 * @param {Token[]} tokens @param {(token: Token) => unknown} kind */
export function runs(tokens, kind) {
  /** @type {Token[][]} */
  const found = [];
  tokens.forEach((token, at) => {
    if (at && kind(token) === kind(tokens[at - 1])) found[found.length - 1].push(token);
    else found.push([token]);
  });
  return found;
}
