export type Route =
  | { readonly page: "title" }
  | { readonly page: "play" | "watch"; readonly code: string }
  /** A replay route with no id plays a local file. */
  | { readonly page: "replay"; readonly id?: string | undefined }
  | { readonly page: "map"; readonly level?: string | undefined }
  | { readonly page: "notFound" };

/** Codes are read aloud and typed by hand, so case, spaces, dashes and an IME's full-width letters do not matter. */
const normalizeCode = (typed: string): string => typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");

export function parseRoute(pathname: string): Route {
  if (pathname === "/" || pathname === "/index.html") return { page: "title" };
  const replay = /^\/replay(?:\/([\w-]+))?\/?$/.exec(pathname);
  if (replay) return { page: "replay", id: replay[1] };
  const map = /^\/map(?:\/([^/]+))?\/?$/.exec(pathname);
  if (map) return { page: "map", level: map[1] };
  const [, page, code] = /^\/(play|watch)\/([^/]+)\/?$/.exec(pathname) ?? [];
  if ((page !== "play" && page !== "watch") || !code) return { page: "notFound" };
  try {
    return { page, code: normalizeCode(decodeURIComponent(code)) };
  } catch {
    return { page: "notFound" };
  }
}

export function pathOf(route: Route): string {
  if (route.page === "replay") return route.id === undefined ? "/replay" : `/replay/${route.id}`;
  if (route.page === "map") return route.level === undefined ? "/map" : `/map/${route.level}`;
  return "code" in route ? `/${route.page}/${encodeURIComponent(route.code)}` : "/";
}

export const sameRoute = (a: Route, b: Route): boolean => a.page === b.page && pathOf(a) === pathOf(b);

/** The code in whatever was typed or pasted into the code box, which may be a whole link. */
export function codeFrom(typed: string): string {
  const [, linked] = /\/(?:play|watch)\/([^/?#\s]+)/.exec(typed) ?? [];
  return normalizeCode(linked ?? typed);
}

/** A link to share, based on the host's public address if it has one. */
export const linkTo = (route: Route, base: string): string => base.replace(/\/+$/, "") + pathOf(route);

/** Whether a link with this host name leads whoever opens it to their own computer. */
export const isOwnMachine = (hostname: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
