// @ts-check
// The buttons that save a reader's work to a file, and load it from one.

/**
 * @param {HTMLDetailsElement} fold
 * @param {{course: KnownCourse, panel: string, words: Record<string, string>}} settings
 */
// biome-ignore lint/correctness/noUnusedVariables: keeping.js uses it
function openKeeping(fold, { course, panel, words }) {
  // More than any browser's storage can hold.
  const MOST_MEGABYTES = 16;
  fold.ontoggle = null;
  if (fold.querySelector("input")) return;
  fold.insertAdjacentHTML("beforeend", panel);
  /** @type {(name: string) => HTMLInputElement} */
  const control = (name) => /** @type {any} */ (fold.querySelector(`[name=${name}]`));
  const status = /** @type {HTMLElement} */ (fold.querySelector("[role=status]"));

  /** @type {(word: string, ...values: unknown[]) => string} */
  const say = (word, ...values) =>
    words[word].replace(/\{\}/g, () => `${values.shift()}`.slice(0, 80));

  /** @type {(action: () => string | Promise<string>) => () => Promise<void>} */
  const reporting = (action) => async () => {
    status.textContent = status.className = "";
    try {
      status.textContent = await action();
    } catch (error) {
      const { word, detail } = error instanceof Refusal ? error : new Refusal("unreadable");
      status.textContent = say(word, detail);
      status.className = "refusal";
    }
    status.scrollIntoView({ block: "nearest" });
  };

  function storedWork() {
    const work = readerWork.stored();
    if (!work.answer.size && !work.code.size) throw new Refusal("empty");
    return work;
  }

  /** @param {number} size */
  function refuseLarge(size) {
    if (size > MOST_MEGABYTES * 1e6) throw new Refusal("large", `${MOST_MEGABYTES}`);
  }

  /** @param {File} file As saved, or saved again by Notepad with a byte order mark. */
  async function textOf(file) {
    refuseLarge(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      throw new Refusal(bytes[0] === "{".charCodeAt(0) ? "encoding" : "unreadable");
    }
  }

  /** @param {string} text */
  function load(text) {
    refuseLarge(text.length);
    const work = readerWork.fromText(text, course, (name) => confirm(say("renamed", name)));
    const differences = readerWork.add(work, course);
    const both = differences ? say("both", differences) : "";
    return say("loaded", work.answer.size, work.code.size) + both;
  }

  control("save").onclick = reporting(() => {
    const work = storedWork();
    const now = new Date();
    const day = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const file = new Blob([readerWork.toText(work, course)], { type: "application/json" });
    const link = { href: URL.createObjectURL(file), download: `my-work-${day}.json` };
    Object.assign(document.createElement("a"), link).click();
    return say("saved", link.download, work.answer.size, work.code.size);
  });
  control("load").onclick = () => control("file").click();
  control("file").onchange = reporting(async () => {
    const file = control("file").files?.[0];
    try {
      return file ? load(await textOf(file)) : "";
    } finally {
      // Else choosing the same file again would do nothing.
      control("file").value = "";
    }
  });
  control("show").onclick = reporting(() => {
    control("text").value = readerWork.toText(storedWork(), course);
    control("text").select();
    return say("shown");
  });
  control("paste").onclick = reporting(() => load(control("text").value));
}
