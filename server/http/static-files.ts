import express, { type RequestHandler } from "express";
import expressStaticGzip from "express-static-gzip";

interface Caching {
  readonly immutable?: boolean;
  readonly maxAge?: string;
}

/** The headers that describe a file. They have been set by the time that it proves missing or its range is refused. */
const FILE_HEADERS = ["Content-Encoding", "Content-Type", "Cache-Control", "ETag", "Last-Modified"];

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/** The library lists the folder at the start, and throws if any of it is unreadable. Its files are then sent as they are. */
function staticHandler(folder: string, caching: Caching): RequestHandler {
  const serveStatic = { ...caching, index: false, redirect: false } as const;
  try {
    return expressStaticGzip(folder, { enableBrotli: true, orderPreference: ["br"], index: false, serveStatic });
  } catch {
    return express.static(folder, serveStatic);
  }
}

/** Sends the `.br` or `.gz` copy that the build made of a file, if there is one and the client accepts it. */
export function staticFiles(folder: string, caching: Caching = {}): RequestHandler {
  const serve = staticHandler(folder, caching);
  return (request, response, next) => {
    // The library would answer this itself, and not in JSON.
    if (!isDecodable(request.path)) return next();
    serve(request, response, (error?: unknown) => {
      if (!response.headersSent) for (const name of FILE_HEADERS) response.removeHeader(name);
      next(error);
    });
  };
}
