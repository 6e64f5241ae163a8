import { expect, test } from "vitest";
import { lastView, verify } from "../../../server/replay/verify.ts";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import { scratchDir } from "../cli/anchor.ts";
import { pattern } from "../replay/files.ts";
import { download } from "../store/served.ts";
import { HOST, piloting, PLAY_TICK, seatOf, serve, until } from "./harness.ts";

const weaving = piloting((_, tick) => ({ moveX: tick % 40 < 25 ? 1 : -0.5, aimX: 9, aimY: tick % 7, firing: true }));

test("over a slow link that drops, a late joiner's run in each mode verifies and plays to its last state", async (t) => {
  const storage = { dataDir: scratchDir() };
  const { server, link, enter, join, start, play, worldOf } = await serve(t, {
    storage,
    tunings: [{ hero: { hp: 9000 } }],
  });

  async function playAndCheck(mode) {
    const line = await link({ roundTripMs: 120, jitterMs: 20 });
    const guestToken = `a-token-for-the-host-of-${mode}`;
    const host = await enter({ ...HOST, mode, guestToken });
    await start(host);
    play(host, weaving);
    const world = worldOf(host);
    await until(() => world.tick > PLAY_TICK);
    play(await join(host, "Bo", line.url), weaving);
    await until(() => world.heroes[1]?.firedTick > 0);
    line.isDown = true;
    line.cut();
    await until(() => seatOf(host, 1).away);
    line.isDown = false;
    await until(() => !seatOf(host, 1).away);
    await server.rooms.find(host.party.code).close("overloaded");
    const { id } = await until(async () => (await server.archive.ask("runs", { limit: 1 }, guestToken)).runs[0]);
    const recording = await download(server.url, id);

    expect(recording.run).toMatchObject({ mode, outcome: "interrupted", players: [{ name: "Ada" }, { name: "Bo" }] });
    expect(await verify(recording)).toMatchObject({ verified: true });
    expect(world).toMatchObject(pattern(await lastView(recording), expect));
  }

  await Promise.all(OFFERED_MODES.map(playAndCheck));
});
