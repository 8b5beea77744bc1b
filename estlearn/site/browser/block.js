// @ts-check
// Gives each block its buttons. The editor and Python are fetched when they are first wanted.

/**
 * What browser/controls.py tells the page.
 * @typedef {object} RunnerSettings
 * @property {string[]} editor Scripts and style sheets.
 * @property {string} worker
 * @property {Record<string, string>} packed Gzipped files by name.
 * @property {number} bytes Their total size.
 * @property {number} outputLimit
 */

/**
 * @typedef {object} BlockControls
 * @property {HTMLElement} element
 * @property {HTMLButtonElement} run
 * @property {HTMLButtonElement} edit
 * @property {HTMLElement} status
 * @property {ReturnType<typeof courseStorage.entry>} saved
 * @property {Record<string, string>} words
 * @property {RunnerSettings} settings
 */

/** @param {string} text */
function blockButton(text) {
  const properties = { type: "button", className: "button", textContent: text };
  return Object.assign(document.createElement("button"), properties);
}

(() => {
  const blocks = [...document.querySelectorAll("div")].filter((e) => "runnable" in e.dataset);
  const shared = blocks.find((block) => block.dataset.runner)?.dataset;
  if (!shared || location.protocol === "file:") {
    // A page opened from disk may not fetch files.
    for (const block of blocks) delete block.dataset.runnable;
    return;
  }
  /** @type {RunnerSettings} */
  const settings = JSON.parse(shared.runner ?? "");
  const words = JSON.parse(shared.words ?? "");
  // Python needs both: Chromium 95 or Safari 16.4. The scripts fetched below count on that too.
  const canRun = "DecompressionStream" in window && "Tag" in (window.WebAssembly ?? {});
  /** @type {Map<string, Promise<unknown>>} */
  const requests = new Map();

  /** @param {string} address */
  function load(address) {
    if (!requests.has(address)) {
      const tag = address.includes(".css")
        ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
        : Object.assign(document.createElement("script"), { src: address });
      const request = new Promise((resolve, reject) => {
        tag.onload = resolve;
        tag.onerror = () => {
          requests.delete(address);
          tag.remove();
          reject();
        };
      });
      requests.set(address, request);
      document.head.append(tag);
    }
    return requests.get(address);
  }

  /** @param {HTMLElement} element */
  function setUp(element) {
    const status = document.createElement("span");
    element.querySelector(".block-controls")?.append(status);
    if (!canRun) {
      status.textContent = words.old;
      return;
    }
    const [run, edit] = [words.run, words.edit].map(blockButton);
    status.setAttribute("role", "status");
    status.before(run, edit);
    const saved = courseStorage.entry("code", element.dataset.key ?? "");
    /** @type {Workbench | undefined} */
    let workbench;

    /** @param {(workbench: Workbench) => void} action */
    async function withWorkbench(action) {
      try {
        await Promise.all(settings.editor.map(load));
      } catch {
        status.textContent = words.failed;
        return;
      }
      workbench ??= new Workbench({ element, run, edit, status, saved, words, settings });
      action(workbench);
    }

    // The workbench takes the buttons over, so a second click while it loads undoes nothing.
    run.onclick = () => withWorkbench((bench) => bench.run());
    edit.onclick = () => withWorkbench((bench) => bench.edit());
    element.addEventListener("estlearn:edit", (event) => {
      const { code } = /** @type {CustomEvent<{code: string}>} */ (event).detail;
      withWorkbench((bench) => bench.offer(code));
    });
    const showSaved = () => withWorkbench((bench) => bench.showSaved());
    saved.watch(showSaved);
    if (typeof saved.read().code === "string") showSaved();
  }

  blocks.forEach(setUp);
})();
