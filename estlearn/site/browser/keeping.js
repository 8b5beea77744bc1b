// @ts-check
// Fetches the panel when it is opened.
(() => {
  const fold = /** @type {HTMLDetailsElement} */ (document.getElementById("keeping"));
  if (!fold) return;
  const failure = /** @type {HTMLElement} */ (fold.children[1]);
  fold.ontoggle = async () => {
    if (!fold.open) return;
    const addresses = fold.dataset.scripts?.split(" ") ?? [];
    const [settings, open] = await Promise.all(addresses.map(loadLate)).catch(() => []);
    failure.hidden = Boolean(open);
    open?.(fold, settings);
  };
})();
