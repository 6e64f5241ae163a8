import express from "express";
import { expect, test, vi } from "vitest";
import { ADMIN_TOKEN } from "../../../bench/net/server-process.ts";
import { send } from "../../../bench/routes/call.ts";
import { storeFixtures } from "../../../bench/routes/fixtures.ts";
import { usesOf } from "../../../bench/routes/uses.ts";
import { scratchDir } from "../cli/anchor.ts";
import { serve } from "../rooms/harness.ts";

/** No use takes more requests than this to reach each of its paths. */
const CALLS = 6;

const routeLayersOf = ({ stack = [] }) =>
  stack.flatMap((layer) => (layer.route ? [layer] : routeLayersOf(layer.handle)));

test("the benchmark uses every method and path of every route, and gets the answers that it expects", async (t) => {
  const storage = { dataDir: scratchDir() };
  const fixtures = await storeFixtures(storage, 100, 2 * CALLS);
  const init = vi.spyOn(express.application, "init");
  const { server } = await serve(t, { storage, adminToken: ADMIN_TOKEN, trustedProxies: 1 });
  const unused = new Set();
  for (const { route, matchers } of routeLayersOf(init.mock.contexts.at(-1).router)) {
    const paths = [route.path].flat();
    // Routers that are mounted in different places can have the same path, so each route gets a number.
    const nameOf = (
      (number) => (method, path) =>
        `${method} ${path} (route ${number})`
    )(unused.size);
    for (const method of Object.keys(route.methods)) for (const path of paths) unused.add(nameOf(method, path));
    const dispatch = route.dispatch.bind(route);
    route.dispatch = (request, ...rest) => {
      unused.delete(nameOf(request.method.toLowerCase(), paths[matchers.findIndex((match) => match(request.path))]));
      dispatch(request, ...rest);
    };
  }
  expect(unused.size).toBeGreaterThan(25);

  for (const [index, { name, call, status = 200 }] of usesOf(fixtures).entries()) {
    const statuses = [];
    for (let n = 0; n < CALLS; n++) statuses.push(await send(server.url, call(n), `192.0.2.${index}`, false));
    expect(statuses, name).toContain(status);
    expect(Math.max(...statuses), name).toBeLessThan(500);
  }
  expect([...unused], "Add these to bench/routes/uses.ts").toEqual([]);
});
