// @ts-check
// Holds Pyodide, off the page's thread. It is handed its files, and fetches nothing.

(() => {
  const LIBRARY_FOLDER = "/course";
  /** @param {WorkerReport} report */
  const tell = (report) => postMessage(report);
  /** @type {(code: string) => string} */
  let runScript;
  let printed = 0;

  /** @param {Blob} file */
  const unpack = (file) =>
    new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

  /** @param {ArrayBuffer} source */
  const importModule = (source) =>
    import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

  /**
   * @param {string} stream
   * @param {number} limit
   */
  function writer(stream, limit) {
    const decoder = new TextDecoder();
    /** @param {Uint8Array} bytes */
    function write(bytes) {
      if (printed > limit) return bytes.length;
      const text = decoder.decode(bytes, { stream: true });
      tell({ kind: "output", stream, text: text.slice(0, limit - printed) });
      printed += text.length;
      // The page ends this worker: a script could catch an exception, and go on.
      if (printed > limit) tell({ kind: "broken", ending: "cut", number: limit });
      return bytes.length;
    }
    return { write, isatty: false };
  }

  /**
   * @param {Record<string, ArrayBuffer>} files
   * @param {number} outputLimit
   */
  async function start(files, outputLimit) {
    // Pyodide would wait for ever on a module that this browser cannot compile.
    if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new Error("unsupported");
    globalThis.fetch = async (address) => {
      const name = String(address).split("/").pop() ?? "";
      const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "" };
      return new Response(files[name], { headers, status: name in files ? 200 : 404 });
    };
    const { loadPyodide } = await importModule(files["pyodide.mjs"]);
    const pyodide = await loadPyodide({
      indexURL: `${location.origin}/`,
      createPyodideModule: (await importModule(files["pyodide.asm.mjs"])).default,
    });
    pyodide.setStdin({ stdin: () => null });
    pyodide.setStdout(writer("stdout", outputLimit));
    pyodide.setStderr(writer("stderr", outputLimit));
    for (const [name, source] of Object.entries(await new Response(files.library).json())) {
      const path = `${LIBRARY_FOLDER}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, source);
    }
    // The library is imported afresh for each run, which its bytecode makes quick.
    pyodide.runPython(
      `import sys; sys.path.append("${LIBRARY_FOLDER}"); sys.dont_write_bytecode = False`,
    );
    runScript = pyodide.pyimport("estlearn_driver").run;
  }

  addEventListener("message", async ({ data }) => {
    let failure = "crashed";
    try {
      if (data.packed) {
        failure = "DecompressionStream" in globalThis ? "failed" : "unsupported";
        /** @type {Record<string, ArrayBuffer>} */
        const files = {};
        for (const [name, file] of Object.entries(data.packed)) files[name] = await unpack(file);
        failure = "unsupported";
        await start(files, data.outputLimit);
        tell({ kind: "ready" });
      } else {
        printed = 0;
        const [ending, number] = runScript(data.code).split(" ");
        tell({ kind: "end", ending, number: Number(number ?? 0) });
      }
    } catch (error) {
      console.warn(error);
      tell({ kind: "broken", ending: failure });
    }
  });
})();
