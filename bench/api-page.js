/**
 * Runs `job(api, args, best)` in a fresh Chromium page, on the shipped homophily.js. There `best(work, prepare)`
 * is the least time of a few calls, and `globalThis.wasmMemory` is the module's memory.
 */
export async function withApi({ browser, site }, job, args) {
  const page = await browser.newPage();
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async (address) => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...inputs) => {
      const instance = await instantiate(...inputs);
      globalThis.wasmMemory ??= instance.exports.memory;
      return instance;
    };
    globalThis.api = await (await import(address)).load();
    globalThis.best = async (work, prepare = () => {}) => {
      const times = [];
      // Three times at least, and short jobs more often, since the browser optimises them late.
      for (
        const begun = performance.now();
        times.length < 3 || (performance.now() - begun < 400 && times.length < 50);
      ) {
        const input = prepare();
        const start = performance.now();
        const result = await work(input);
        times.push(performance.now() - start);
        for (const resource of [input, result]) resource?.free?.();
      }
      return Math.min(...times);
    };
  }, `${site.url}homophily.js`);
  try {
    return await page.evaluate(`(${job})(api, ${JSON.stringify(args)}, best)`);
  } finally {
    await page.close();
  }
}
