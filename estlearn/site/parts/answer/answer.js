// @ts-check
// Checks replies against the ranges that __init__.py worked out, and shows progress.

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

  // The foot of a long page is far away, so a visit's first right answer points to it.
  const keeping = document.getElementById("keeping");
  const link = Object.assign(document.createElement("a"), { href: "#keeping" });
  link.textContent = keeping?.children[0].textContent ?? "";
  link.onclick = () => keeping?.toggleAttribute("open", true);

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

    /** @returns {KeptReply[]} The replies that loading a file has set aside. */
    function others() {
      const { earlier } = saved.read();
      return Array.isArray(earlier) ? earlier.filter((kept) => kept?.reply) : [];
    }

    /** Unless a file brought other replies, one line, for which the page has left room. */
    function restore() {
      const { reply, question: asked } = saved.read();
      input.value = typeof reply === "string" && asked === question ? reply : "";
      const { verdict } = judge(box, input.value);
      feedback.setAttribute("aria-live", "off");
      show(verdict, verdict && (verdict === "right" ? words.right : words.unfinished));
      const replies = others().flatMap((kept) => (kept.question === question ? kept.reply : []));
      if (replies.length) feedback.append(words.others + replies.join(" | "));
    }

    box.addEventListener("submit", (event) => {
      event.preventDefault();
      const { verdict, mistakes } = judge(box, input.value);
      const reply = input.value;
      const earlier = others().filter((kept) => kept.reply !== reply);
      const kept = saved.write(
        verdict ? { reply, question, ...(earlier[0] && { earlier }) } : null,
      );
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
      if (verdict === "right" && kept && !link.isConnected) box.append(link);
      if (verdict === "right" && !kept) feedback.append(words.unsaved);
      showProgress();
    });
    // A verdict belongs to the reply that was checked.
    input.addEventListener("input", () => show("", ""));
    saved.watch(() => {
      // Not over a reply that is still being typed.
      if (box.dataset.verdict || !input.value) restore();
      showProgress();
    });
    // A reader on a slow line may have begun before this script arrived.
    if (!input.value) restore();
  }

  boxes.forEach(setUp);
  showProgress();
})();
