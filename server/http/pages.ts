import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Router, type RequestHandler } from "express";
import { BUILD } from "../build.ts";
import { PackedAnswers } from "./packed-answers.ts";
import { staticFiles } from "./static-files.ts";

/**
 * One build id for the server and the client. index.html names every asset by its hash, so it identifies the client.
 */
export function buildOf(clientDir: string): string {
  const page = join(clientDir, "index.html");
  const hash = createHash("sha256").update(BUILD);
  return (existsSync(page) ? hash.update(readFileSync(page)) : hash).digest("hex").slice(0, 12);
}

const NOT_API_OR_ASSET = /^\/(?!api\/|assets\/)/;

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
    .get(["/", "/index.html", "/play/:code", "/watch/:code", "/replay{/:id}", "/map{/:level}"], page("index.html"))
    .get("/lab{/index.html}", page("lab/index.html"))
    .use("/assets", staticFiles(join(clientDir, "assets"), { immutable: true, maxAge: "1y" }))
    .get(NOT_API_OR_ASSET, staticFiles(clientDir))
    .get(NOT_API_OR_ASSET, forBrowsers, page("index.html", 404));
}
