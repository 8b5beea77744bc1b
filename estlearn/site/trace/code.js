// @ts-check
// Lays out a module's page: the reader's theme, a way back, colours, and a number for each line.
(() => {
  const KEYWORDS = new Set(
    `False None True and as assert async await break class continue def del elif else except
    finally for from global if import in is lambda nonlocal not or pass raise return try while with
    yield`.split(/\s+/),
  );
  const TOKEN = new RegExp(
    [
      /(#.*)/,
      /([bfrtu]{0,2}(?:"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\[\s\S]|[^\\"\n])*"|'(?:\\[\s\S]|[^\\'\n])*'))/,
      /(0[xob][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?j?)/,
      /([\p{L}_][\p{L}\p{N}_]*)/u,
      /[\s\S]/,
    ]
      .map((pattern) => pattern.source)
      .join("|"),
    "giu",
  );
  const root = new URL(document.body.dataset.root ?? "", location.href);
  const listing = /** @type {HTMLElement} */ (document.querySelector("pre"));

  /** Material keeps the reader's choice under the site's root. */
  function applyTheme() {
    let colours;
    try {
      colours = JSON.parse(localStorage.getItem(`${root.pathname}.__palette`) ?? "").color;
    } catch {}
    const follows = !colours || colours.media === "(prefers-color-scheme)";
    const isDark = follows
      ? matchMedia("(prefers-color-scheme: dark)").matches
      : colours.scheme === "slate";
    document.body.dataset.mdColorScheme = isDark ? "slate" : "default";
  }

  /** @type {(tag: string, settings: object) => HTMLElement} */
  const make = (tag, settings) => Object.assign(document.createElement(tag), settings);

  /**
   * An element for each line, and the number of the line that ends the module's docstring.
   * @param {string} code
   */
  function layOut(code) {
    /** @type {Record<string, string>} Where each imported name is made, by `LINE NAME`. */
    const links = JSON.parse(listing.dataset.links ?? "{}");
    const lines = code.split("\n").map((text, index) => {
      const line = make("span", { id: `L${index + 1}`, className: "line" });
      const number = make("a", { className: "line-number", href: `#${line.id}`, tabIndex: -1 });
      number.dataset.line = String(index + 1);
      number.setAttribute("aria-hidden", "true");
      line.style.setProperty("--indent", `${Math.max(text.search(/\S/), 0)}ch`);
      line.append(number);
      return line;
    });
    let [at, before, docstringEnd] = [0, "", 0];
    for (const [token, comment, string, number, word] of code.matchAll(TOKEN)) {
      const address = word && links[`${at + 1} ${word}`];
      const isDefined = word && (before === "def" || before === "class");
      const kinds = { comment, string, number, keyword: KEYWORDS.has(word), defined: isDefined };
      const className = Object.entries(kinds).find(([, is]) => is)?.[0];
      token.split("\n").forEach((textContent, index) => {
        if (index) lines[at++].append("\n");
        if (address) lines[at].append(make("a", { textContent, href: root + address }));
        else lines[at].append(className ? make("span", { textContent, className }) : textContent);
      });
      if (string && !before) docstringEnd = at;
      if (token.trim() && !comment) before = token;
    }
    return { lines, docstringEnd };
  }

  /**
   * A module's doctests can run for screens before its code starts.
   * @param {HTMLElement[]} docstring
   */
  function foldDoctests(docstring) {
    const first = docstring.findIndex((line) => line.textContent?.startsWith(">>> "));
    if (first < 0) return;
    const fold = make("details", {});
    docstring[first].before(fold);
    fold.append(make("summary", { textContent: "doctest" }), ...docstring.slice(first));
  }

  /** Marks the lines that the address names, as `#L7` or `#L7-L9`. */
  function choose() {
    const [, first, last = first] = /^#L(\d+)(?:-L(\d+))?$/.exec(location.hash) ?? [];
    const chosen = lines.slice(Number(first) - 1, Number(last));
    for (const line of lines) line.classList.toggle("chosen", chosen.includes(line));
    chosen[0]?.closest("details")?.setAttribute("open", "");
    return chosen[0];
  }

  function goToChosen() {
    const top = choose()?.getBoundingClientRect().top;
    if (top !== undefined) scrollBy(0, top - innerHeight / 3);
  }

  applyTheme();
  addEventListener("pageshow", applyTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);

  const back = /** @type {HTMLElement} */ (document.querySelector("nav button"));
  // A page from disk has no referrer.
  const fromSite = document.referrer.startsWith(root.href) || location.protocol === "file:";
  back.hidden = !fromSite || history.length < 2;
  back.addEventListener("click", () => history.back());

  const { lines, docstringEnd } = layOut((listing.textContent ?? "").replace(/\n$/, ""));
  listing.textContent = "";
  listing.append(...lines);
  listing.normalize();
  foldDoctests(lines.slice(0, docstringEnd));
  goToChosen();
  addEventListener("hashchange", goToChosen);
  // The browser's own jump, which comes once the page has loaded, would put the line under the bar.
  document.documentElement.style.scrollPaddingTop = "33vh";
  // Choosing a line adds no step to the history, so that one Back leads to the course.
  listing.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement && event.target.dataset.line)) return;
    event.preventDefault();
    history.replaceState(null, "", event.target.hash);
    choose();
  });
})();
