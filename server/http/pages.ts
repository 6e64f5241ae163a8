import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Router, type RequestHandler } from "express";
import expressStaticGzip from "express-static-gzip";
import { BUILD } from "../build.ts";
import { PackedAnswers } from "./packed-answers.ts";

/**
 * One build id for the server and the client. index.html names every asset by its hash, so it identifies the client.
 */
export function buildOf(clientDir: string): string {
  const page = join(clientDir, "index.html");
  const hash = createHash("sha256").update(BUILD);
  return (existsSync(page) ? hash.update(readFileSync(page)) : hash).digest("hex").slice(0, 12);
}

const NOT_API_OR_ASSET = /^\/(?!api\/|assets\/)/;

/** The headers that describe a file. They have been set by the time that it proves missing or its range is refused. */
const FILE_HEADERS = ["Content-Encoding", "Content-Type", "Cache-Control", "ETag", "Last-Modified"];

/** Sends the `.br` or `.gz` copy that the build made of a file, if there is one and the client accepts it. */
function files(folder: string, caching: { immutable?: boolean; maxAge?: string } = {}): RequestHandler {
  const serveStatic = { ...caching, index: false, redirect: false } as const;
  const serve = expressStaticGzip(folder, { enableBrotli: true, orderPreference: ["br"], index: false, serveStatic });
  return (request, response, next) =>
    serve(request, response, (error?: unknown) => {
      if (!response.headersSent) for (const name of FILE_HEADERS) response.removeHeader(name);
      next(error);
    });
}

/**
 * Serves the built client. Files under /assets have a hash in their names and are cached for a year. The rest are
 * revalidated on each request.
 */
export function pages(clientDir: string, prefix: string, build: string): Router {
  const packed = new PackedAnswers();
  const page =
    (file: string, status = 200): RequestHandler =>
    async (_request, response) => {
      // A page's own URLs are absolute and need the prefix. The URLs inside its scripts and styles are relative.
      const html = (await readFile(join(clientDir, file), "utf8"))
        .replaceAll('="/', `="${prefix}/`)
        .replace("</head>", `<meta name="anchor-build" content="${build}" /></head>`);
      await packed.send(response.status(status).set("Cache-Control", "public, max-age=0"), "html", html, () => html);
    };
  // Browsers prefer HTML, and get the game's "not found" page. Other clients fall through to the JSON error.
  const forBrowsers: RequestHandler = (request, response, next) => {
    response.vary("Accept");
    next(request.accepts("json", "html") === "html" ? undefined : "route");
  };
  return Router()
    .get(["/", "/index.html", "/play/:code", "/watch/:code", "/replay{/:id}"], page("index.html"))
    .get("/lab{/index.html}", page("lab/index.html"))
    .use("/assets", files(join(clientDir, "assets"), { immutable: true, maxAge: "1y" }))
    .get(NOT_API_OR_ASSET, files(clientDir))
    .get(NOT_API_OR_ASSET, forBrowsers, page("index.html", 404));
}
