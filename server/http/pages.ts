import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { Router, type RequestHandler } from "express";
import { BUILD } from "../build.ts";

/** Names the server and the client together. The page names every asset by its hash, so it stands for the client. */
export function buildOf(clientDir: string): string {
  const page = join(clientDir, "index.html");
  const hash = createHash("sha256").update(BUILD);
  return (existsSync(page) ? hash.update(readFileSync(page)) : hash).digest("hex").slice(0, 12);
}

/** The built client. Files under /assets have a hash in their names, so they are kept; the rest is checked each time. */
export function pages(clientDir: string, prefix: string, build: string): Router {
  const page =
    (file: string, status = 200): RequestHandler =>
    async (_request, response) => {
      // A page names everything from the root, and what it loads names the rest from its own place.
      const html = (await readFile(join(clientDir, file), "utf8"))
        .replaceAll('="/', `="${prefix}/`)
        .replace("</head>", `<meta name="anchor-build" content="${build}" /></head>`);
      response.status(status).type("html").set("Cache-Control", "public, max-age=0").send(html);
    };
  // A browser asks for HTML by name, and the game then shows a way back. Programs go on to the JSON error.
  const forBrowsers: RequestHandler = (request, response, next) => {
    response.vary("Accept");
    next(request.accepts("json", "html") === "html" ? undefined : "route");
  };
  return Router()
    .get(["/", "/index.html", "/play/:code", "/watch/:code", "/replay{/:id}"], page("index.html"))
    .get("/lab{/index.html}", page("lab/index.html"))
    .use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }))
    .use(express.static(clientDir, { index: false, redirect: false }))
    .get(/^\/(?!api\/|assets\/)/, forBrowsers, page("index.html", 404));
}
