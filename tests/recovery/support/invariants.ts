import { afterAll, beforeAll, expect, test } from "vitest";
import { verify } from "../../../server/replay/verify.ts";
import { secondsOf, TICK_MS, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { fetchReplay, getJson, listRuns } from "./api.ts";
import { Campaign } from "./campaign.ts";
import { AIMS, describeFault } from "./faults.ts";
import { heroesOf, rewindOf, tickOf } from "./observer.ts";
import { listSaves } from "./saves.ts";
import { Site } from "./site.ts";
import { until } from "./wait.ts";

const MOST_REWIND_TICKS = 2 * TICKS_PER_SECOND;
/** A stall any longer than this before a fault has been made good by then. */
const STALL_SPAN_MS = 4000;

function wholeNumber(name, least) {
  const value = Number(process.env[name] || 1);
  if (!Number.isSafeInteger(value) || value < least) throw new Error(`${name} must be a whole number from ${least}`);
  return value;
}

const [SEED, ROUNDS] = [wholeNumber("RECOVERY_SEED", 0), wholeNumber("RECOVERY_ROUNDS", 1)];
const PATIENCE_MS = 720_000 * ROUNDS;

/** Plays one campaign before the file's tests, and adds the tests that hold on any topology. */
export function testRecovery(topology, leastFaults, prepare = async () => undefined) {
  const site = new Site();
  const campaign = new Campaign(site, topology, SEED);
  const { injector } = campaign;
  const repeat = `RECOVERY_SEED=${SEED} RECOVERY_ROUNDS=${ROUNDS} npm run test:recovery -- ${topology.replace(" ", "-")}`;
  /** Every stored run, with the final hash from its recording. */
  const stored = [];
  const recordings = new Map();

  const seenRuns = () =>
    campaign.rooms.flatMap((room) =>
      [...room.runs].map(([number, { ids, endings }]) => {
        const copies = stored.filter(({ id }) => ids.has(id));
        return { name: `run ${number} of ${room.name}`, room, ids: [...ids], endings: [...endings.values()], copies };
      }),
    );
  const outages = () =>
    campaign.rooms.flatMap((room) =>
      room.observers.flatMap((observer) =>
        observer.outages.map((outage) => {
          const incident = injector.incidentAt(outage.before.atMs);
          const number = injector.incidents.indexOf(incident) + 1;
          const cause = outage.isSave
            ? "Save and quit"
            : `fault ${number} (${incident && describeFault(incident.fault)})`;
          return { ...outage, room, incident, name: `${observer.name}, at tick ${tickOf(outage.before)}, in ${cause}` };
        }),
      ),
    );
  const stalledMs = ({ incident }) =>
    Math.max(0, ...(incident?.strikes ?? []).map((strike) => site.sabotage.stalledMs(strike, STALL_SPAN_MS)));
  const guestTokens = () => campaign.rooms.flatMap(({ players }) => players.map(({ guestToken }) => guestToken));

  async function readStored() {
    const metricsOf = (game) => game.metrics();
    await until("no save is waiting", async () =>
      (await Promise.all(site.games.map(metricsOf))).every((text) => /^anchor_saves_waiting 0$/m.test(text)),
    );
    const runs = new Map();
    for (const token of [undefined, ...guestTokens()])
      for (const run of await listRuns(site.url, token)) runs.set(run.id, run);
    for (const run of runs.values()) {
      const recording = await fetchReplay(site.url, run.id);
      recordings.set(run.id, recording);
      stored.push({ ...run, hash: recording.setup.hash });
    }
  }

  beforeAll(async () => {
    await site.open(topology);
    await prepare(site);
    await campaign.run(ROUNDS);
    await readStored();
  }, PATIENCE_MS);

  // eslint-disable-next-line no-empty-pattern -- Vitest requires the first argument to be a pattern.
  afterAll(async ({}, suite) => {
    const playing = campaign.rooms.flatMap(({ observers }) => observers.filter(({ isPresent }) => isPresent));
    campaign.stop();
    const faults = injector.incidents.flatMap(({ strikes }) => strikes).length;
    const counts = `${faults} signals, ${outages().length} reconnections, ${stored.length} runs`;
    const [worst] = outages().sort((a, b) => rewindOf(b) - rewindOf(a));
    const rewind = worst && `${rewindOf(worst)} ticks, with ${stalledMs(worst).toFixed()} ms of stalls: ${worst.name}`;
    console.info(`${topology}: ${counts}. The longest rewind was ${rewind}`);
    await site.close();
    if (suite.tasks.every(({ result }) => result?.state === "pass")) return;
    const logs = site.games.flatMap(({ output }) => output.split("\n").filter((line) => /"level":[456]0/.test(line)));
    const faultLines = injector.incidents.map(({ fault, fromMs, toMs, strikes }, index, [first]) => {
      const seconds = [fromMs, ...strikes.map(({ atMs }) => atMs), toMs ?? []]
        .flat()
        .map((ms) => ((ms - first.fromMs) / 1000).toFixed(1));
      return `${index + 1}. ${describeFault(fault)} (${seconds.join(", ")} s)`;
    });
    console.error(
      [...logs.slice(-40), ...faultLines, ...playing.map((each) => each.describe()), `Repeat it with: ${repeat}`].join(
        "\n",
      ),
    );
  });

  test(`processes were killed or frozen at least ${leastFaults} times, also inside each kind of write`, () => {
    const blows = injector.incidents.filter(({ fault }) => fault.signal !== "SIGTERM");
    expect(blows.flatMap(({ strikes }) => strikes).length).toBeGreaterThanOrEqual(leastFaults);
    for (const [aim, pattern] of Object.entries(AIMS)) {
      const strikes = blows.filter(({ fault }) => fault.aim?.at === aim).map(({ strikes }) => strikes.at(-1));
      expect(strikes.length, aim).toBeGreaterThanOrEqual(2);
      for (const { statement } of strikes) expect(statement, aim).toMatch(new RegExp(pattern));
    }
  });

  test("the faults met every mode, solo and co-op, and lobbies, spectators and a wrong clock", () => {
    const met = outages().flatMap(({ before: { state, identity }, isSave }) => {
      const { mode, kind, status } = state.party;
      if (isSave) return `save of ${mode}`;
      return identity.seat === undefined ? "spectator" : status === "lobby" ? status : `${kind} ${mode}`;
    });
    const parties = ["level1", "survival", "expedition"].flatMap((mode) => [`solo ${mode}`, `coop ${mode}`]);
    expect([...new Set(met)].sort()).toEqual(
      [...parties, "lobby", "spectator", "save of survival", "save of expedition"].sort(),
    );
    expect(stored.some(({ endedAt }) => Math.abs(Date.parse(endedAt) - Date.now()) > PATIENCE_MS)).toBe(true);
  });

  test("every run that a client saw start ends once, and is stored once with that ending", () => {
    for (const { name, room, ids, endings, copies } of seenRuns()) {
      expect.soft(endings, `The endings of ${name}`).toHaveLength(1);
      expect.soft(ids, `The ids of ${name}`).toHaveLength(1);
      const [{ outcome, hash } = {}] = endings;
      const { mode, difficulty, players, botSeat } = room.scenario;
      const seats = Array.from({ length: Math.max(1, players.length + Number(!!botSeat)) }, (_, seat) => ({ seat }));
      const run = { mode, difficulty, outcome, hash, party: seats.length, players: seats };
      expect.soft(copies, name).toMatchObject([run]);
    }
  });

  test("no other run is stored, and no save is left", async () => {
    const seen = seenRuns().flatMap(({ copies }) => copies);
    expect(stored.filter((run) => !seen.includes(run))).toEqual([]);
    expect(seen).toHaveLength(stored.length);
    for (const token of guestTokens()) expect(await listSaves(site.url, token)).toEqual([]);
  });

  test("a run is ranked as it would have been", async () => {
    for (const { name, room, copies } of seenRuns()) {
      const { mode, isRankable = false, isPublic = false } = room.scenario;
      for (const { id, outcome } of copies) {
        const isRanked = isRankable && (mode === "survival" || outcome === "won");
        const run = await getJson(`${site.url}/api/runs/${id}`);
        expect.soft({ ...run, hasRank: run.rank > 0 }, name).toMatchObject({ isPublic, isRanked, hasRank: isRanked });
      }
    }
    expect(stored.some(({ isRanked }) => isRanked)).toBe(true);
  });

  test("every replay verifies", async () => {
    for (const [id, recording] of recordings)
      expect.soft(await verify(recording), id).toMatchObject({ verdict: "verified", differences: [] });
  });

  test("a client comes back to the same seat, party, codes and heroes", () => {
    for (const { name, before, after, heroesThen, isSave } of outages()) {
      expect.soft(after.identity, name).toEqual(before.identity);
      // A save is continued by its guest, who is given a new token.
      if (!isSave) expect.soft(after.seatToken, name).toBe(before.seatToken);
      if (after.state.party.runNumber === before.state.party.runNumber)
        expect
          .soft(heroesOf(after.state), name)
          .toMatchObject(heroesOf(before.state).map(({ id, kind, weapon }) => ({ id, kind, weapon })));
      if (heroesThen) expect.soft(heroesOf(after.state), name).toEqual(heroesThen);
    }
    expect(outages().some(({ heroesThen }) => heroesThen)).toBe(true);
  });

  test("a crash takes back at most 2 s of play, and a save, a SIGTERM or an ending none", () => {
    for (const outage of outages()) {
      const { name, before, incident, isSave } = outage;
      const isExact = isSave || incident?.fault.signal === "SIGTERM" || before.state.party.status === "ended";
      // A process cannot write while the machine holds it up, so the time for which its pulse stopped is allowed for.
      const most = isExact ? 0 : MOST_REWIND_TICKS + stalledMs(outage) / TICK_MS;
      expect.soft(rewindOf(outage), name).toBeLessThanOrEqual(most);
    }
  });

  test("no time passes in a run while its server is down", () => {
    for (const { name, endings, copies } of seenRuns())
      expect.soft(copies[0]?.seconds, name).toBe(secondsOf(endings[0]?.tick));
    const crashes = outages().filter(({ incident }) => incident && incident.fault.signal !== "SIGSTOP");
    for (const { name, room, incident } of crashes) {
      // Play may go on once one client is back, so it is the first of a room's clients that shows where it came back.
      const together = crashes.filter((other) => other.room === room && other.incident === incident);
      expect.soft(Math.max(...together.map(rewindOf)), name).toBeGreaterThanOrEqual(-MOST_REWIND_TICKS);
    }
  });

  test("a save that is asked for twice at once continues in one room", () => {
    expect(new Set(campaign.roomsOffered)).toEqual(new Set([1]));
  });

  test("no seat's or guest's secret is logged", () => {
    const seats = campaign.rooms.flatMap(({ players }) => players.map(({ observer }) => observer.session));
    const secrets = [...guestTokens(), ...seats.flatMap(({ seatToken, party }) => [seatToken, party.invite.seat])];
    const output = site.games.map((game) => game.output).join("");
    expect(secrets.filter((secret) => output.includes(secret))).toEqual([]);
  });

  return campaign;
}
