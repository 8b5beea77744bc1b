// @ts-check
// Fetches the viewer and an explorer's data when it nears the screen.
(() => {
  /** @param {HTMLElement} element */
  async function start(element) {
    const failure = /** @type {HTMLElement} */ (element.querySelector(".explorer-failure"));
    failure.hidden = true;
    const addresses = element.dataset.scripts?.split(" ") ?? [];
    const [data, view] = await Promise.all(addresses.map(loadLate)).catch(() => []);
    if (view) return view(element, data);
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
