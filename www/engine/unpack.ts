// Each WebAssembly build travels inside its script, compressed and in base64: no host or sandbox can block that.
import { decodeLzma } from "./lzma.js";

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

export async function fromLzma(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  return decodeLzma(bytesOf(base64));
}

export async function fromGzip(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const body = new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(body).arrayBuffer());
}
