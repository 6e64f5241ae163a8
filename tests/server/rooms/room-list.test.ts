import { test } from "vitest";
import { checkPaging } from "./paging.ts";
import { serve } from "./harness.ts";

test("the list of rooms comes in pages, newest first", async (t) => checkPaging([await serve(t)]));

test("a bad limit or cursor for the list is refused by name, and an empty one is ignored", async (t) => {
  const { server } = await serve(t);
  const answerTo = async (query) => {
    const response = await fetch(`${server.url}/api/rooms?${query}`);
    return [response.status, await response.json()];
  };

  for (const query of ["limit=0", "limit=101", "limit=1.5", "limit=many", "after=x", "after=1&after=2"])
    t.expect(await answerTo(query)).toEqual([400, { error: t.expect.stringMatching(`^${query.split("=")[0]}: `) }]);
  t.expect(await answerTo("limit=&after=")).toEqual([200, { rooms: [] }]);
});
