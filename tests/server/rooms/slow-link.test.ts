import { test } from "vitest";
import { BEAT_MS } from "../../standard-tempo.ts";
import { tickAt } from "../../../shared/time/ticks.ts";
import { heroOf, piloting, serve, SOLO, until } from "./harness.ts";

async function farAway(t) {
  const game = await serve(t, { tunings: [{ hero: { hp: 9000, dash: { distance: 1 } } }] });
  const line = await game.link({ roundTripMs: 250, jitterMs: 20 });
  const session = await game.enter(SOLO, line.url);
  const given = game.play(await game.watch(session)).events;
  return { ...game, line, session, given };
}

const pressing = (action, errorMs, isWanted = () => true) =>
  piloting((view, tick) => {
    const beat = Math.round(tick / 30);
    const atMs = beat * BEAT_MS + errorMs;
    return tickAt(atMs) === tick && isWanted(view, beat) ? { presses: [{ action, atMs }] } : {};
  });

test.concurrent("a press from 250 ms away is graded at its own stamp, and shown once with that grade", async (t) => {
  const { session, given, play } = await farAway(t);
  const { events } = play(session, pressing("anchor", 42.5));

  const graded = await until(() => given.find(({ grade }) => grade === "perfect"));
  t.expect(graded.errorMs).toBe(42.5);
  const shown = events.filter((event) => event.type === "judge" && event.t === graded.t);
  t.expect(shown).toEqual([{ ...graded, errorMs: t.expect.closeTo(42.5) }]);
  t.expect(session.clock.roundTripMs).toBeGreaterThanOrEqual(210);
  t.expect(session.frame(performance.now(), 0).link.grade).not.toBe("good");
});

test.concurrent("a dash at the very end of the Good window dodges from 250 ms away", async (t) => {
  const { session, given, play, worldOf } = await farAway(t);
  heroOf(worldOf(session)).x = 2150;
  play(
    session,
    pressing("dash", 109, ({ hitboxes }, beat) => hitboxes.some(({ landTick }) => landTick === beat * 30)),
  );

  const dodge = await until(() => given.find(({ type }) => type === "dodge"));
  t.expect(given.filter((event) => event.type === "hit" && event.t === dodge.t)).toEqual([]);
});

test.concurrent("play goes on after a stall of the link, on the same connection", async (t) => {
  const { line, session, play } = await farAway(t);
  play(session, pressing("anchor", 0));
  await until(() => session.stats.grades.perfect > 0);
  const { link, stats } = session;
  const { perfect } = stats.grades;
  line.stall(500);

  await until(() => stats.grades.perfect > perfect + 2);
  t.expect(session.link).toBe(link);
});
