import { expect, test } from "vitest";
import { HOST, READY, serve, until } from "../rooms/harness.ts";
import { textOfLevel } from "../../../server/levels/read.ts";
import { anchor, refusal, scratchDir, scratchFile, start } from "./anchor.ts";

const heroesOf = (server, { code }) => server.rooms.find(code).setup.controller.run.driver.simulation.view.heroes;

test("bot opens public solo rooms, plays run after run, and totals what the server gave", async (t) => {
  const { server, watch } = await serve(t, { tunings: [{ hero: { hp: 9000 } }] });
  const { child, ended } = start(["bot", server.url, "--rooms", "2", "--seconds", "600", "--bot", "expert", "--json"]);
  await until(() => server.rooms.list().rooms.length === 2);
  const [first, second] = server.rooms.list().rooms;
  const spectator = await watch({ party: first });
  heroesOf(server, first)[0].hp = 0;
  await until(() => spectator.party.runNumber === 2);
  const [hero] = heroesOf(server, second);
  hero.x = 2100;
  await until(() => hero.groove >= 3);
  child.kill("SIGINT");

  const { status, stdout } = await ended;
  const totals = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(Object.keys(totals)).toEqual(["heroSeconds", "grades", "overturned", "damageTaken", "bytesDown"]);
  expect(totals.grades.perfect + totals.grades.good).toBeGreaterThanOrEqual(2);
  expect(totals.heroSeconds).toBeGreaterThan(2);
  expect(totals.bytesDown).toBeGreaterThan(2000);
});

test("bot follows an invite link with a party, and plays one run", async (t) => {
  const { server, enter, worldOf } = await serve(t);
  const host = await enter(HOST);
  const ended = anchor(["bot", `${server.url}/play/${host.party.code}`, "--party", "2"]);
  await until(() => host.party.seats.filter(({ ready }) => ready).length === 2);
  host.send(READY);
  await until(() => host.party.status === "playing");
  for (const hero of worldOf(host).heroes) hero.hp = 0;

  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Overturned    0") });
  await until(() => host.party.seats.length === 1);
});

test("bot plays an Expedition, and finds its own way through a door", async (t) => {
  const { server, worldOf } = await serve(t, { tunings: [{ expedition: { firstStep: 11 } }] });
  const ended = anchor(["bot", server.url, "--mode", "expedition", "--bot", "expert"]);
  const world = worldOf({ party: await until(() => server.rooms.list().rooms[0]) });
  await until(() => world.room.kind === "boss");
  world.heroes[0].hp = 0;
  expect((await ended).status).toBe(0);
});

test("bot stops by itself after --seconds", async (t) => {
  const { server } = await serve(t);
  expect((await anchor(["bot", server.url, "--seconds", "1"])).status).toBe(0);
});

test("bot says in one line why it cannot play", async (t) => {
  const { server, link } = await serve(t);
  const dead = await link();
  dead.close();
  const lines = await Promise.all(
    [["nonsense"], [dead.url], [`${server.url}/play/NONE`], [`${server.url}/play/NONE`, "--rooms", "2"]].map((args) =>
      refusal(["bot", ...args]),
    ),
  );
  expect(lines).toEqual(
    [/Give a server/, /no Anchor server/, /no room has that code/, /one room/].map((words) =>
      expect.stringMatching(words),
    ),
  );
});

test("bot plays Survival and shops, and its run is kept as a bot's", async (t) => {
  const { server } = await serve(t, {
    storage: { dataDir: scratchDir() },
    tunings: [{ survival: { rounds: 2, firstRoundBars: 1, lastRoundBars: 1 } }],
  });
  const ended = anchor(["bot", server.url, "--mode", "survival"]);
  const [hero] = heroesOf(server, await until(() => server.rooms.list().rooms[0]));

  expect((await ended).status).toBe(0);
  expect(Math.max(...Object.values(hero.build.levels))).toBeGreaterThan(0);
  const run = await until(async () => (await server.archive.ask("runs", { limit: 1 })).runs[0]);
  expect(run).toMatchObject({ hasBot: true, players: [{ bot: "average" }] });
});

test.for([
  [["--bpm", "75"], { bpm: 75, beatsPerBar: 4 }],
  [["--song", "SONG", "--beats-per-bar", "3"], { beats: [120, 560, 990, 1500], beatsPerBar: 3 }],
])("bot plays its own level with %j on the beat, and a spectator gets both", async ([flags, tempo], t) => {
  const { server, watch } = await serve(t);
  const song = scratchFile("song.json", JSON.stringify({ beats: [120, 560, 990, 1500] }));
  const level = scratchFile(
    "mine.yaml",
    textOfLevel("level1").replace("id: level1", "id: mine").replace("2235", "1500"),
  );
  const given = flags.map((flag) => (flag === "SONG" ? song : flag));
  const loadout = ["--hero", "wanderer", "--weapon", "burst"];
  const { child, ended } = start([
    "bot",
    server.url,
    "--level",
    level,
    "--bot",
    "expert",
    "--json",
    ...given,
    ...loadout,
  ]);
  const spectator = await watch({ party: await until(() => server.rooms.list().rooms[0]) });
  await until(() => spectator.state.world.heroes[0]?.groove >= 3);
  child.kill("SIGINT");

  expect(spectator.state).toMatchObject({ tempo, level: { id: "mine" }, rules: { mine: { firstMinion: 1500 } } });
  expect(JSON.parse((await ended).stdout)).toMatchObject({ overturned: 0 });
});

test("bot names the cause when a level, a song or a tempo cannot be played", async (t) => {
  const { server } = await serve(t);
  const longSong = scratchFile(
    "song.json",
    JSON.stringify({ beats: Array.from({ length: 12_000 }, (_, beat) => beat * 500) }),
  );
  const cases = [
    [[server.url, "--bpm", "200"], /60 to 180/],
    [[server.url, "--song", longSong], /at most 4096 bytes, or 65536 with a level or a song/],
    [[`${server.url}/play/NONE`, "--bpm", "90"], /host sets the level and the tempo/],
  ];
  for (const [args, cause] of cases) expect(await refusal(["bot", ...args])).toMatch(cause);
});
