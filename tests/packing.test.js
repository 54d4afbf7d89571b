import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compress } from "lzma1";
import { root } from "../scripts/shell.js";
import { bundleScript, www } from "../scripts/site/bundle.js";

const module = await bundleScript(join(www, "engine", "lzma.ts"), { format: "esm" });
const { decodeLzma } = await import(`data:text/javascript,${encodeURIComponent(module)}`);

test("the decoder undoes the library's encoder, on the module and on bytes of every kind", () => {
  const noise = (length, values) =>
    Uint8Array.from({ length }, (_, place) => (Math.imul(place * place + 1, 2654435761) >>> 16) % values);
  const wasm = new Uint8Array(readFileSync(join(root, ".build", "core", "homophily_bg.wasm")));
  for (const bytes of [wasm, noise(1, 256), noise(5000, 1), noise(20_000, 2), noise(20_000, 256)]) {
    assert.ok(Buffer.from(decodeLzma(compress(bytes, 5))).equals(bytes), `${bytes.length} bytes`);
  }
});
