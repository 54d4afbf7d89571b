/** Compiles a build's `packed` module. */
export async function compile(packed: () => Promise<BufferSource>): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await packed());
}
