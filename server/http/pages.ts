import { join } from "node:path";
import express, { Router, type RequestHandler } from "express";

/** The built client. Files under /assets have a hash in their names, so they are kept; the rest is checked each time. */
export function pages(clientDir: string): Router {
  const page =
    (file: string): RequestHandler =>
    (_request, response) => {
      response.sendFile(file, { root: clientDir });
    };
  return Router()
    .get(["/", "/play/:code", "/watch/:code", "/replay{/:id}"], page("index.html"))
    .get("/lab", page("lab/index.html"))
    .use("/assets", express.static(join(clientDir, "assets"), { immutable: true, maxAge: "1y", redirect: false }))
    .use(express.static(clientDir, { index: false, redirect: false }));
}
