// @ts-check
// Fetches the viewer and an explorer's data when it nears the screen. They come as scripts, which
// a page opened from disk may load too.
(() => {
  /** @type {Map<string, Promise<HTMLScriptElement & {explorer?: ExplorerData}>>} */
  const scripts = new Map();

  /** @param {string} src */
  function script(src) {
    const loading =
      scripts.get(src) ??
      new Promise((resolve, onerror) => {
        const tag = document.createElement("script");
        document.head.append(Object.assign(tag, { src, onerror, onload: () => resolve(tag) }));
      });
    scripts.set(src, loading);
    loading.catch(() => scripts.delete(src));
    return loading;
  }

  /** @param {HTMLElement} element */
  async function start(element) {
    const failure = /** @type {HTMLElement} */ (element.querySelector(".explorer-failure"));
    failure.hidden = true;
    const addresses = element.dataset.scripts?.split(" ") ?? [];
    const [data] = await Promise.all(addresses.map(script)).catch(() => []);
    if (data?.explorer) return viewExplorer(element, data.explorer);
    failure.hidden = false;
    failure.onclick = () => start(element);
  }

  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        nearing.unobserve(target);
        start(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "600px" },
  );
  for (const element of document.querySelectorAll(".explorer")) nearing.observe(element);
})();
