import { expect, test } from "vitest";
import { newRunId, playedRun } from "../../../bench/storage/played-run.ts";
import { scratchDir } from "../cli/anchor.ts";
import { SOLO, until } from "../rooms/harness.ts";
import { ask, command, GUEST, standStill } from "./served.ts";
import { storeWith } from "./store-suite.ts";

test("queries and saves do not wait for replays that are still being baked", async (context) => {
  const location = { dataDir: scratchDir() };
  const long = playedRun({ mode: "survival", party: 4, persona: "expert", ticks: 7200 });
  // Baking begins as the server starts, so there must be many more of these than it can bake while the players join.
  const runs = Array.from({ length: 80 }, () => ({ ...long, id: newRunId() }));
  const store = await storeWith(location, runs);
  const { url, child, ended } = await command(location);
  const live = await Promise.all([1, 2, 3].map(() => standStill(context, url, { ...SOLO, guestToken: GUEST })));
  let answered = 0;
  const waiting = runs.map(({ id }) =>
    fetch(`${url}/api/runs/${id}/replay`).then(
      () => answered++,
      () => undefined,
    ),
  );
  await until(() => live.every(({ state }) => state.world.tick > 0));

  expect(await ask(url, "/leaderboard")).toMatchObject({ status: 200 });
  expect(answered, "replays answered before the leaderboard").toBeLessThan(40);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0 });
  await Promise.all(waiting);
  expect(await store.savedRuns(GUEST)).toHaveLength(3);
});
