import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.js";

export const www = join(root, "www");

const common = {
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  legalComments: "none",
  target: ["chrome125", "firefox124", "safari17.5"],
};

async function textOf(options) {
  const { outputFiles } = await build({ ...common, ...options });
  return outputFiles[0].text;
}

/** One style sheet with its imports, minified. */
export const bundleStyles = (path) => textOf({ entryPoints: [path] });

/** The two kinds of import that www/assets.d.ts declares. */
const asText = {
  name: "as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundleStyles(path), loader: "text" }));
    onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === "?script" ? { contents: await bundleScript(path), loader: "text" } : undefined,
    );
  },
};

/** A classic script, the one kind that runs from a file, across origins and in a sandbox. */
export const bundleScript = (path, options) =>
  textOf({ entryPoints: [path], format: "iife", plugins: [asText], ...options });

export const bundleModule = (path) => textOf({ entryPoints: [path], format: "esm" });
