// @ts-check
// Checks replies against the ranges that parts/answer.py worked out, and shows progress.

(() => {
  const boxes = [...document.querySelectorAll("form")].filter((form) => form.matches(".answer"));
  /** @type {Record<string, string>} */
  const words = JSON.parse(boxes.find((box) => box.dataset.words)?.dataset.words ?? "{}");

  /** @param {HTMLElement} element */
  const rangeOf = (element) => (element.dataset.range ?? "").split(" ").map(Number);

  /**
   * @param {HTMLElement} element
   * @param {number} value
   */
  function accepts(element, value) {
    const [low, high] = rangeOf(element);
    return low <= value && value <= high;
  }

  /**
   * Whether a reply is the right number to too few places, or is out by one in the last.
   * @param {HTMLElement} box
   * @param {Reply} reply
   */
  function isClose(box, { value, places }) {
    const [low, high] = rangeOf(box);
    const unit = high - low;
    // Almost any probability rounds to 0 or 1.
    const tellsLittle = value === 0 || (places <= 0 && Math.abs(value) === 1);
    if (!unit || tellsLittle || places === Infinity) return false;
    return Math.abs(value - (low + high) / 2) <= Math.max(unit, 10 ** -places / 2) * (1 + 1e-9);
  }

  /**
   * @param {HTMLElement} box
   * @param {string} typed
   * @returns {{verdict: string, mistakes?: Element[]}}
   */
  function judge(box, typed) {
    if (!typed.trim()) return { verdict: "" };
    const reply = readReply(typed, box.dataset.decimals === "0");
    if (typeof reply === "string") return { verdict: reply };
    if (accepts(box, reply.value)) return { verdict: "right" };
    const known = /** @type {HTMLElement} */ (box.querySelector(".answer-mistakes"));
    const mistakes = [...known.querySelectorAll("li")].filter((li) => accepts(li, reply.value));
    if (mistakes.length) return { verdict: mistakes.length > 1 ? "mistakes" : "mistake", mistakes };
    return { verdict: isClose(box, reply) ? "close" : "wrong" };
  }

  /** @param {HTMLElement[]} among */
  const countRight = (among) => among.filter((box) => box.dataset.verdict === "right").length;

  /** Puts each section's score beside its entry in the contents. */
  function showProgress() {
    const links = [...document.links].filter((link) => link.matches(".md-nav--secondary a"));
    /** @type {Map<string, HTMLElement[]>} */
    const sections = new Map();
    /** @type {HTMLElement[]} */
    let section = [];
    for (const element of document.querySelectorAll("article h2, article form.answer")) {
      if (element instanceof HTMLFormElement) section.push(element);
      else {
        section = [];
        sections.set(`#${element.id}`, section);
      }
    }
    for (const link of links) {
      const own = sections.get(decodeURIComponent(link.hash)) ?? [];
      const right = countRight(own);
      if (right) link.dataset.score = right === own.length ? "✓" : `${right}/${own.length}`;
      else delete link.dataset.score;
    }
  }

  /** @param {HTMLFormElement} box */
  function setUp(box) {
    const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
    const feedback = /** @type {HTMLElement} */ (box.querySelector(".answer-feedback"));
    const saved = courseStorage.entry("answer", box.dataset.key ?? "");
    const question = box.dataset.range;

    /**
     * @param {string} verdict
     * @param {string} text
     */
    function show(verdict, text) {
      if (verdict) box.dataset.verdict = verdict;
      else delete box.dataset.verdict;
      input.setAttribute("aria-invalid", String(!["", "right"].includes(verdict)));
      feedback.textContent = text;
    }

    /** One line at most, for which the page has left room. */
    function restore() {
      const { reply, question: asked } = saved.read();
      input.value = typeof reply === "string" && asked === question ? reply : "";
      const { verdict } = judge(box, input.value);
      feedback.setAttribute("aria-live", "off");
      show(verdict, verdict && (verdict === "right" ? words.right : words.unfinished));
    }

    box.addEventListener("submit", (event) => {
      event.preventDefault();
      const { verdict, mistakes } = judge(box, input.value);
      const kept = saved.write(verdict ? { reply: input.value, question } : null);
      feedback.setAttribute("aria-live", "polite");
      show(verdict, words[verdict || "unreadable"]);
      if (mistakes) {
        const list = feedback.appendChild(document.createElement("ul"));
        list.append(...mistakes.map((item) => item.cloneNode(true)));
      }
      if (verdict === "right" && boxes.length > 1) {
        const score = words.score.replace("{right}", `${countRight(boxes)}`);
        feedback.append(score.replace("{all}", `${boxes.length}`));
      }
      if (verdict === "right" && !kept) feedback.append(words.unsaved);
      showProgress();
    });
    // A verdict belongs to the reply that was checked.
    input.addEventListener("input", () => show("", ""));
    saved.watch(() => {
      restore();
      showProgress();
    });
    // A reader on a slow line may have begun before this script arrived.
    if (!input.value) restore();
  }

  boxes.forEach(setUp);
  showProgress();
})();
