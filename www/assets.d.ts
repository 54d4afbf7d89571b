/** A style sheet, bundled and minified, as text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** `name.ts?script` is that module bundled into the text of a classic script. */
declare module "*?script" {
  const text: string;
  export default text;
}

declare module "lzma1/lib/streams.js" {
  export class InputBuffer {
    constructor(bytes: Uint8Array);
  }
  export class OutputBuffer {
    constructor(capacity: number);
    toArray(): Uint8Array<ArrayBuffer>;
  }
}

declare module "lzma1/lib/decoder.js" {
  import type { InputBuffer, OutputBuffer } from "lzma1/lib/streams.js";
  export class Decoder {
    decompress(input: InputBuffer, output: OutputBuffer): void;
  }
}
