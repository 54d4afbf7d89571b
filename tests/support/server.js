import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";

export const dist = join(root, "dist");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** A plain static host with the built site in a sub-folder: gzip, but no CORS or other special headers. */
export async function serveSite() {
  const folder = "/some/folder/";
  const requests = [];
  const gzipped = new Map();
  const server = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = pathname.startsWith(folder) ? pathname.slice(folder.length) || "index.html" : "missing";
    if (!gzipped.has(file)) gzipped.set(file, await readFile(join(dist, file)).then(gzipSync, () => undefined));
    const body = gzipped.get(file);
    requests.push({ url: request.url, method: request.method, bytes: body?.length ?? 0 });
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain", "content-encoding": "gzip" })
      .end(body);
  });
  return { ...server, url: server.origin + folder, requests };
}

/** Someone else's site, on another origin. `publish` returns the address of a new page there. */
export async function serveBlog() {
  const posts = [];
  const server = await listen((request, response) => {
    const post = posts[Number(request.url.slice(1))];
    if (!post) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[".html"], ...post.headers }).end(post.html);
  });
  const publish = (body, headers = {}) => {
    const head =
      '<meta name="viewport" content="width=device-width"><title>A post</title><link rel="icon" href="data:,">';
    return `${server.origin}/${posts.push({ html: `<!doctype html><html lang="en">${head}<body>${body}`, headers }) - 1}`;
  };
  return { ...server, publish };
}
