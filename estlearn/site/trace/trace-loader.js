// @ts-check
// Fetches card.js and the page's values when the reader first asks about a number.
(() => {
  const foot = document.querySelector(".sources > p");
  if (!(foot instanceof HTMLElement)) return;
  const { values, script, style, failed } = foot.dataset;
  /** @type {Promise<(mark: Element | null) => void> | undefined} */
  let card;

  /** @type {(tag: string, settings: object) => Promise<any>} */
  const load = (tag, settings) =>
    new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement(tag), settings, { onload, onerror }),
      );
    }).then((event) => event.target.exported);

  /** @param {Element | null} mark */
  function show(mark) {
    card ??= Promise.all([
      load("script", { src: script }),
      load("script", { src: values }),
      load("link", { rel: "stylesheet", href: style }),
    ]).then(([make, data]) => make(data, foot));
    card
      .then((open) => open(mark))
      .catch(() => {
        card = undefined;
        alert(failed);
      });
  }

  foot.querySelector("button")?.addEventListener("click", (event) => {
    event.preventDefault();
    show(null);
  });
  document.querySelector("article")?.addEventListener("click", (event) => {
    const mark = /** @type {Element} */ (event.target).closest("[data-n]");
    if (!mark || mark.closest("a, button, summary") || String(getSelection())) return;
    event.preventDefault();
    show(mark);
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    const typing = /** @type {Element} */ (target).closest("input, textarea, [contenteditable]");
    if (key === "=" && !ctrlKey && !metaKey && !typing) show(null);
  });
})();
