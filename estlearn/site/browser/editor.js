// @ts-check
// A text area with line numbers and Python's indentation. Being a plain text area, it works with
// every phone's keyboard, input method and screen reader.

// biome-ignore lint/correctness/noUnusedVariables: workbench.js uses it
class Editor {
  static #count = 0;
  element = document.createElement("div");
  area = document.createElement("textarea");
  #lines = document.createElement("div");
  /** False until the reader types or clicks here, so that Tab passes straight through. */
  #tabIndents = false;

  /**
   * @param {Record<string, string>} words
   * @param {() => void} run
   */
  constructor(words, run) {
    const [frame, keys] = [document.createElement("div"), document.createElement("div")];
    const id = `editor-keys-${Editor.#count++}`;
    Object.assign(keys, { id, className: "editor-keys", textContent: words.keys });
    const attributes = {
      "aria-label": words.code,
      "aria-describedby": id,
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      wrap: "off",
      rows: "1",
    };
    for (const [name, value] of Object.entries(attributes)) this.area.setAttribute(name, value);
    this.#lines.className = "editor-lines";
    this.#lines.setAttribute("aria-hidden", "true");
    frame.className = "editor";
    frame.append(this.#lines, this.area);
    this.element.append(frame, keys);

    for (const type of ["input", "pointerup", "blur"]) {
      this.area.addEventListener(type, () => {
        this.#tabIndents = type !== "blur";
      });
    }
    this.area.addEventListener("input", () => this.markLine(0));
    this.area.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Escape") this.#tabIndents = false;
      else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        run();
      } else if (event.key === "Tab" && this.#tabIndents) {
        event.preventDefault();
        this.shift(event.shiftKey ? -1 : 1);
      }
    });
    // Phones do not report Enter as a key.
    this.area.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
      event.preventDefault();
      const line = this.code.slice(this.#lineStart(), this.area.selectionStart);
      const deeper = /^[^#]*:\s*(#.*)?$/.test(line) ? "    " : "";
      this.#type(`\n${/^\s*/.exec(line)?.[0]}${deeper}`);
    });
  }

  get code() {
    return this.area.value;
  }

  set code(code) {
    this.area.value = code;
    this.area.setSelectionRange(0, 0);
    this.markLine(0);
  }

  /** @param {string} text Stands under the code. */
  explain(text) {
    const properties = { className: "editor-aside", textContent: text };
    this.element.append(Object.assign(document.createElement("div"), properties));
  }

  /** @param {number} marked The line of an error, or 0. */
  markLine(marked) {
    const numbers = this.code.split("\n").map((_, index) => {
      const number = document.createElement(index + 1 === marked ? "mark" : "span");
      number.textContent = `${index + 1}\n`;
      return number;
    });
    this.#lines.replaceChildren();
    for (const number of numbers) this.#lines.append(number);
    // Typing a new last line scrolls the area before it has grown.
    this.area.scrollTop = 0;
  }

  /** @param {1 | -1} direction Indents or unindents the selected lines. */
  shift(direction) {
    const { selectionStart: from, selectionEnd: to } = this.area;
    const start = this.#lineStart();
    // A selection that ends with a line break leaves the next line alone.
    const end = `${this.code}\n`.indexOf("\n", Math.max(from, to - 1));
    const before = this.code.slice(start, end);
    const after = direction > 0 ? before.replace(/^/gm, "    ") : before.replace(/^ {1,4}/gm, "");
    this.area.focus();
    if (after === before) return;
    this.area.setSelectionRange(start, end);
    this.#type(after);
    const caret = Math.max(start, to + after.length - before.length);
    this.area.setSelectionRange(from === to ? caret : start, caret);
  }

  #lineStart() {
    return this.code.slice(0, this.area.selectionStart).lastIndexOf("\n") + 1;
  }

  /** @param {string} text Replaces the selection in the one way that Undo can take back. */
  #type(text) {
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
