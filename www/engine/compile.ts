/** Compiles a module that travels inside its script, gzipped and in base64: no host or sandbox can block that. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) gzipped[place] = text.charCodeAt(place);
  const body = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(body).arrayBuffer());
}
