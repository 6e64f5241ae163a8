import { test } from "vitest";
import { HOST, READY, refusalOf, seatOf, serve, until } from "./harness.ts";

/** Two players at the results of a run that they lost. */
async function defeated(t, settings = {}) {
  const game = await serve(t);
  const host = await game.enter({ ...HOST, ...settings });
  const guest = await game.join(host);
  await game.start(host, guest);
  for (const hero of game.worldOf(host).heroes) hero.hp = 0;
  await until(() => host.result && guest.result);
  return { ...game, host, guest };
}

test.concurrent("a rematch does not wait for an idle latecomer", async (t) => {
  const { host, guest, join, start } = await defeated(t);
  const late = await join(host, "Cy");
  t.expect([seatOf(late).isNew, seatOf(late, 0).isNew]).toEqual([true, undefined]);
  await start(host, guest);
  await until(() => late.state.world.heroes.length === 3 && !seatOf(late).isNew);
});

test.concurrent(
  "back in the lobby everyone is asked, and the host can change the mode and remove a player",
  async (t) => {
    const { host, guest, join } = await defeated(t);
    const late = await join(host, "Cy");
    host.send({ type: "openLobby" });
    host.send({ type: "configure", mode: "survival" });
    await until(() => guest.party.mode === "survival");
    for (const player of [host, guest]) player.send(READY);
    await until(() => host.party.seats.filter(({ ready }) => ready).length === 2);
    t.expect(guest.party).toMatchObject({ status: "ended", isLobbyOpen: true, run: { mode: "level1" } });

    host.send({ type: "remove", seat: late.seat });
    await until(() => guest.party.status === "playing");
    t.expect([guest.state.world.mode, late.refusal]).toEqual(["survival", "removed"]);
  },
);

test.concurrent(
  "a private party's short code works again in its lobby, and going public hides the last run",
  async (t) => {
    const { host, guest, enter, start } = await defeated(t, { isPublic: false });
    const byCode = { way: "watch", code: host.party.invite.short };
    t.expect(await refusalOf(enter(byCode))).toBe("wrongCode");
    guest.send({ type: "openLobby" });
    await until(() => host.party.isLobbyOpen);
    t.expect(await refusalOf(enter({ ...byCode, way: "join", name: "Cy" }).then((cy) => cy.leave()))).toBe("admitted");

    host.send({ type: "configure", isPublic: true });
    await until(() => guest.party.isPublic && guest.party.seats.length === 2);
    const stranger = await enter(byCode);
    for (const { party, result, state } of [stranger, guest]) {
      t.expect([party.status, party.run, result, state.world]).toEqual(["lobby", undefined, undefined, undefined]);
    }
    await start(host, guest);
    await until(() => stranger.state.world?.tick > 10);
    t.expect(stranger.state.world).toMatchObject({ outcome: undefined, heroes: [{ hp: 300 }, { hp: 300 }] });
  },
);
