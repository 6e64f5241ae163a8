import { expect, test } from "vitest";
import { codeFrom, isOwnMachine, linkTo, parseRoute, pathOf } from "../../../client/app/routes.ts";

test.each([
  ["/", { page: "title" }],
  ["/play/KXQ4", { page: "play", code: "KXQ4" }],
  ["/replay/aB-_9", { page: "replay", id: "aB-_9" }],
  ["/map", { page: "map" }],
  ["/map/level2/", { page: "map", level: "level2" }],
  ["/replay", { page: "replay" }],
  ["/watch/kxq4/", { page: "watch", code: "KXQ4" }],
])("%s is a page", (path, route) => {
  expect(parseRoute(path)).toEqual(route);
});

test.each(["/play", "/play/", "/play/A/B", "/harbour", "/play/%E0%A4%A"])("%s is no page", (path) => {
  expect(parseRoute(path)).toEqual({ page: "notFound" });
});

test("a code with a slash or a question mark stays one code in the address", () => {
  const route = { page: "play", code: "A/B?C#" } as const;
  expect(parseRoute(pathOf(route))).toEqual(route);
});

test.each([
  " kx-q4 ",
  "ｋｘｑ４",
  "https://example.com/play/kxq4?from=chat",
  "Join me: http://example.com/watch/KXQ4 now",
])("the code box reads %s as its code", (typed) => {
  expect(codeFrom(typed)).toBe("KXQ4");
});

test("a link is based on the public address, with or without its last slash", () => {
  const route = { page: "watch", code: "KXQ4" } as const;
  expect(linkTo(route, "https://example.com/")).toBe("https://example.com/watch/KXQ4");
  expect(linkTo(route, "https://example.com")).toBe("https://example.com/watch/KXQ4");
});

test("a link to one's own machine is told from one that friends can open", () => {
  const own = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];
  expect([...own, "192.168.1.5", "127.example.com", "localhost.example.com"].filter(isOwnMachine)).toEqual(own);
});
