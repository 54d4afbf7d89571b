// Each WebAssembly build travels inside its script, compressed and in base64: no host or sandbox can block that.
import { Decoder } from "lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "lzma1/lib/streams.js";

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

export async function fromLzma(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const output = new OutputBuffer(3 * base64.length);
  new Decoder().decompress(new InputBuffer(bytesOf(base64)), output);
  return output.toArray();
}

export async function fromGzip(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const body = new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(body).arrayBuffer());
}
