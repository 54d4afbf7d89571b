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
