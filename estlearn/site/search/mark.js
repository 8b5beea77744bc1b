// Marks a hit's words in the page that it opened, and brings the best of them into view.
import { bestMatch, matchesIn, reachIn } from "./passage.js";

/** @type {string} The selector of prose.py, which is put in front of the published script. */
const unsearched = /** @type {any} */ (document.currentScript).unsearched;
const MARK = "search-match";

/** @typedef {{node: Text | Element, start: number, end: number}} Piece A formula is one piece. */

/** The text from a heading to the next, or of any other element. @param {Element} start */
function piecesFrom(start) {
  const isHeading = (/** @type {Element} */ element) => element.matches("h1[id], h2[id], h3[id]");
  const root = (isHeading(start) && start.closest("article")) || start;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, {
    acceptNode: (node) =>
      node.parentElement?.closest("math") || (node instanceof Element && node.matches(unsearched))
        ? NodeFilter.FILTER_REJECT
        : NodeFilter.FILTER_ACCEPT,
  });
  walker.currentNode = start;
  /** @type {Piece[]} */
  const pieces = [];
  let text = "";
  while (walker.nextNode()) {
    const node = /** @type {Text | Element} */ (walker.currentNode);
    if (node instanceof Element && isHeading(node)) break;
    if (node instanceof Element && !node.matches("math")) continue;
    const from = text.length;
    text += node.textContent;
    pieces.push({ node, start: from, end: text.length });
  }
  return { pieces, text };
}

/** @param {Piece} piece @param {{start: number, end: number}} match @returns {HTMLElement} */
function markIn({ node, start, end }, match) {
  // A formula is marked whole: by its own box, or around the picture that may stand in for it.
  const holder = node instanceof Element && node.closest(`.formula, .long-formula, .${MARK}`);
  const mark = /** @type {HTMLElement} */ (holder || document.createElement("mark"));
  if (!holder) {
    const range = document.createRange();
    if (node instanceof Text) {
      range.setStart(node, Math.max(match.start, start) - start);
      range.setEnd(node, Math.min(match.end, end) - start);
    } else range.selectNode(node.closest(".drawn-formula") ?? node);
    range.surroundContents(mark);
  }
  mark.classList.add(MARK);
  return mark;
}

function clearMarks() {
  for (const mark of document.querySelectorAll(`.${MARK}`)) {
    mark.classList.remove(MARK);
    if (mark.matches("mark")) mark.replaceWith(...mark.childNodes);
  }
}

/** Open each folded box and tab around an element. @param {Element} element */
function unfold(element) {
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (!box.matches(".tabbed-block")) continue;
    const tab = [...(box.parentElement?.children ?? [])].indexOf(box);
    box.closest(".tabbed-set")?.querySelectorAll("input")[tab].click();
  }
}

/** In the section that the address names. @param {string[]} phrases */
export function markSection(phrases) {
  clearMarks();
  const named = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const start =
    named ?? document.querySelector("article h1[id]") ?? document.querySelector("article");
  if (!start) return;
  const { pieces, text } = piecesFrom(start);
  const matches = matchesIn(text, phrases);
  /** @param {{start: number, end: number}} match */
  const under = (match) =>
    pieces.filter(({ start, end }) => start < match.end && end > match.start);
  // Bold type is where a term is defined, so it breaks a tie.
  for (const match of matches) {
    if (under(match)[0].node.parentElement?.closest("strong")) match.ranks.push(phrases.length);
  }
  const best = bestMatch(matches, reachIn(text));
  let shown = /** @type {HTMLElement} */ (start);
  // From the end, since a mark splits its text node and leaves the first part in place.
  for (const match of matches.reverse()) {
    const marks = under(match).map((piece) => markIn(piece, match));
    if (match === best) shown = marks[0];
  }
  unfold(shown);
  if (named) named.scrollIntoView();
  else scrollTo(0, 0);
  // The heading stays in sight if the match does too.
  if (shown.getBoundingClientRect().bottom > 0.75 * innerHeight)
    shown.scrollIntoView({ block: "center" });
  // A screen reader, and the Tab key, go on from here.
  if (!shown.hasAttribute("tabindex")) shown.tabIndex = -1;
  shown.focus({ preventScroll: true });
}

/** In a page opened by a hit. The phrases then leave the address, which is for sharing. */
export function arrive() {
  const address = new URL(location.href);
  const phrases = address.searchParams.getAll("search-mark");
  address.searchParams.delete("search-mark");
  history.replaceState(history.state, "", address.href);
  markSection(phrases);
}
