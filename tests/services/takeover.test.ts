import { expect, onTestFinished, test } from "vitest";
import { requestEntry } from "../../client/net/api.ts";
import { HOST, READY, refusalOf, seatOf, SOLO, until } from "../server/rooms/harness.ts";
import { ENDLESS, joining, listedAt, PATIENT, playsOn, watching } from "./support/sessions.ts";
import { urlOf, useTopology } from "./support/topology.ts";
import { upgradeCalls } from "./support/upgrade.ts";

const site = useTopology({ SHUTDOWN_SECONDS: "2" });
const { enterAt, api } = site;

const asGuest = (token, method = "GET") => ({ method, headers: { Authorization: `Bearer ${token}` } });
const holderOf = async (session, asked) => (await requestEntry(urlOf(asked), watching(session))).reservation.processId;
const timesListed = async ({ party }, game) => (await listedAt(game)).filter((code) => code === party.code).length;

/** A run in the first process, with a host, a friend who came through the second, and a spectator. */
async function startParty(guestToken) {
  const host = await enterAt(site.game1, { ...HOST, ...ENDLESS, guestToken });
  const everyone = [host, await enterAt(site.game2, joining(host)), await enterAt(site.game2, watching(host))];
  for (const session of everyone) session.send(READY);
  await Promise.all(everyone.map(playsOn));
  return everyone;
}

/** Waits until each session has reached a restored room after `fault`, and checks that it has its own place there. */
async function goOnAfter(sessions, fault) {
  const placesOf = () => sessions.map(({ seat, seatToken, party }) => [seat, seatToken, party.code]);
  const [places, runKeys] = [placesOf(), sessions.map(({ runKey }) => runKey)];
  await fault();
  await until(() => sessions.every(({ runKey, refusal }, index) => refusal || runKey !== runKeys[index]));
  expect(sessions.map(({ refusal }) => refusal)).toEqual(sessions.map(() => undefined));
  await Promise.all(sessions.map(playsOn));
  expect(placesOf()).toEqual(places);
}

test("a killed process's run goes on in the other, and its abandoned rooms leave the list", async () => {
  const { game1, game2, nginx } = site;
  const everyone = await startParty();
  const [left, spared] = await Promise.all([game1, game2].map((game) => enterAt(game, { ...SOLO, ...ENDLESS })));
  await expect.poll(() => listedAt(game2), PATIENT).toContain(left.party.code);
  left.leave(true);

  await goOnAfter(everyone, () => game1.stop("SIGKILL"));

  await expect.poll(() => listedAt(nginx), PATIENT).not.toContain(left.party.code);
  expect(await timesListed(everyone[0], nginx)).toBe(1);
  await playsOn(spared);
  await until(() => !seatOf(everyone[0]).away);
  expect((await enterAt(nginx, { way: "quick", name: "" })).party.code).toBe(everyone[0].party.code);
});

test("a frozen process's run goes on in the other, and stays there when the first wakes", async () => {
  const { game1, game2 } = site;
  const everyone = await startParty();
  const [host] = everyone;
  onTestFinished(() => game1.signal("SIGCONT"));

  await goOnAfter(everyone, () => game1.signal("SIGSTOP"));
  const { runKey } = host;
  game1.signal("SIGCONT");
  await until(() => game1.output.includes("Another process has taken over a room"));
  const later = await enterAt(game1, { ...SOLO, ...ENDLESS });
  await expect.poll(() => listedAt(game2), PATIENT).toContain(later.party.code);

  for (const game of [game1, game2])
    expect([await holderOf(host, game), await timesListed(host, game)]).toEqual(["game2", 1]);
  await playsOn(host);
  expect(host.runKey).toBe(runKey);
});

test("replacing the services as deploy/upgrade.sh does ends no run and no lobby", async () => {
  const guest = "a-guest-who-plays-through-it-0123";
  const everyone = [...(await startParty(guest)), await enterAt(site.game2, { ...SOLO, ...ENDLESS })];
  const lobby = await enterAt(site.game2, { ...HOST, isPublic: false });
  const services = { ...site, worker: site.workers[0] };

  await goOnAfter(everyone, async () => {
    for (const call of upgradeCalls().slice(1)) {
      const service = services[call.split(" ").at(-1)];
      await service.stop("SIGTERM");
      await service.start();
    }
  });

  expect((await enterAt(site.nginx, joining(lobby))).seat).toBe(1);
  await until(() => lobby.party.seats.length === 2);
  expect((await api("/history", asGuest(guest))).runs).toEqual([]);
});

test("a solo run that waits in one process is given up through the other", async () => {
  const guestToken = "a-guest-who-gives-a-run-up-012345";
  const player = await enterAt(site.game1, { ...SOLO, ...ENDLESS, guestToken });
  await playsOn(player);
  player.leave(true);
  const savesOf = async () => (await api("/saves", asGuest(guestToken))).saves;
  await expect.poll(savesOf, PATIENT).toHaveLength(1);

  expect(await api(`/saves/${player.party.invite.seat}`, asGuest(guestToken, "DELETE"), urlOf(site.game2))).toEqual({});
  await expect.poll(savesOf, PATIENT).toEqual([]);
  expect(await refusalOf(requestEntry(urlOf(site.game2), watching(player)))).toBe("expired");
});
