// @ts-check

/** @type {(address: string) => Promise<any>} Gives what late.py published. */
// biome-ignore lint/correctness/noUnusedVariables: later scripts use it
const loadLate = (() => {
  const requests = new Map();
  let retry = "";
  return (address) => {
    const request =
      requests.get(address) ??
      new Promise((resolve, reject) => {
        const tag = document.createElement("script");
        tag.src = address + retry;
        tag.onload = tag.onerror = () => {
          if ("late" in tag) return resolve(tag.late);
          requests.delete(address);
          // One that was cut short may be in the cache.
          retry = `&${Date.now()}`;
          reject();
        };
        document.head.append(tag);
      });
    requests.set(address, request);
    return request;
  };
})();
