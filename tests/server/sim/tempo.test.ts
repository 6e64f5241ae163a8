import { describe, expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { isStunned } from "../../../shared/hero/status.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { MAX_LAG_TICKS, msToTicks, tickAt, tickToMs } from "../../../shared/time/ticks.ts";
import { positionAt } from "../../../server/sim/world/position-history.ts";
import { arena, level } from "./fight.ts";
import { chaser, emptyRound, upgrade } from "./plane.ts";
import { driveAtRandom, hasNonFinite } from "./random-play.ts";

const rising = Array.from({ length: 60 }, (_, beat) => 30_000 * Math.log(1 + beat / 30));

describe.each([
  ["60 BPM", { bpm: 60, beatsPerBar: 4 }],
  ["128 BPM", { bpm: 128, beatsPerBar: 4 }],
  ["96.7 BPM in three", { bpm: 96.7, beatsPerBar: 3 }],
  ["180 BPM", { bpm: 180, beatsPerBar: 4 }],
  ["a rising tempo", { beats: rising, beatsPerBar: 4 }],
  ["the shortest beats", { beats: [0, 200, 400], beatsPerBar: 3 }],
])("at %s", (_, tempo) => {
  test("a press is graded against the beat's exact time, not against its tick", () => {
    const fight = arena({ tempo });
    const judged = [0, 49, -51, 90].map((errorMs) => fight.press("strike", { errorMs, beat: fight.beat + 2 })[0]);

    expect(judged.map(({ grade }) => grade)).toEqual(["perfect", "perfect", "good", "good"]);
    expect(judged.map(({ errorMs }) => errorMs)).toEqual([0, 49, -51, 90].map((ms) => expect.closeTo(ms)));
  });

  test("the latest Good dash evades a blow", () => {
    const fight = arena({ tempo });
    const minion = fight.spawn("melee", { distance: 100 });
    fight.runUntil(() => minion.act === "swing");
    fight.press("dash", { beat: fight.beat + 1, errorMs: 99 });

    expect(fight.next("dodge").move).toBe("swing");
    expect(fight.eventsOf("hit")).toEqual([]);
  });

  test("a stun lasts under half a beat", () => {
    const fight = arena({ tempo });
    fight.spawn("melee", { distance: 100 });
    const hit = fight.nextHitOn(fight.hero);
    fight.runUntil(() => !isStunned(fight.hero));

    expect(hit.interrupts).toBe(true);
    expect(tickToMs(fight.world.tick - 1) - hit.t).toBeLessThan(fight.tempo.beatMs(fight.beat) / 2);
  });

  test("a hero who trails by nearly the whole lag cap can hold an anchor", () => {
    const fight = arena({ tempo, anchors: true });
    const { due } = fight.next("anchor");
    const pressTick = tickAt(due + 30);
    fight.runTicks(pressTick - 1 - fight.world.tick);
    while (fight.world.tick < pressTick + MAX_LAG_TICKS - 1) fight.advance();
    fight.apply(1, pressTick, { ...IDLE_INPUT, presses: [{ action: "anchor", atMs: due + 30 }] });
    fight.runTicks(40);

    expect([fight.eventsOf("hold").length, fight.eventsOf("phase").length]).toEqual([1, 1]);
  });

  test("a walking enemy is remembered, and found, wherever a trailing hero saw it", () => {
    const fight = emptyRound({ tempo });
    const enemy = chaser(fight, 3000);
    const path = new Map();
    fight.eachTick = () => path.set(fight.world.tick, { x: enemy.x, y: enemy.y, z: 0 });
    fight.runBeats(4);
    for (let step = 0; step < 90; step++) {
      fight.step();
      const [tick, seen] = [fight.world.tick - MAX_LAG_TICKS, {}];
      positionAt(enemy, tick, seen);

      expect(seen).toEqual(path.get(tick));
      expect(fight.run.grid.find(seen, 6, tick, () => true)).toBe(enemy);
    }
  });

  test("walking speed and regeneration are in time, whatever the beat's length", () => {
    const fight = emptyRound({ tempo });
    upgrade(fight, { regeneration: 5 });
    const enemy = chaser(fight, 3900);
    fight.runBeats(1);
    const [fromTick, fromX] = [fight.world.tick, enemy.x];
    fight.hero.hp = 1;
    fight.runBeats(12);
    const seconds = (fight.world.tick - fromTick) / 60;

    expect((fromX - enemy.x) / seconds / fight.rules.enemies.chaser.speed).toBeCloseTo(1, 1);
    expect((fight.hero.hp - 1) / seconds).toBeCloseTo(4, 1);
  });

  test.each(MODES.ids)("%s survives random play, and its enemies attack only on beats", (mode) => {
    const tuning = { hero: { hp: 1e6 }, expedition: { firstStep: 10 }, survival: { firstRoundBars: 6 } };
    const fight = level({ mode, tempo, party: 2, tuning });
    driveAtRandom(fight, 1, 1800, ({ tick }) => tick % 400 === 0 && fight.command({ type: "skipLesson" }));
    const attackTicks = fight.eventsOf("attack").map(({ t }) => msToTicks(t));

    expect(attackTicks.length).toBeGreaterThan(0);
    expect(attackTicks.filter((tick) => !fight.tempo.isBeatTick(tick))).toEqual([]);
    expect([...fight.world.heroes, ...fight.world.enemies, ...fight.events].find(hasNonFinite)).toBeUndefined();
  });
});

test("in three-time a round still lasts its beats, and ends on a bar line", () => {
  const { world, tempo } = level({ mode: "survival", tempo: { bpm: 120, beatsPerBar: 3 } });

  expect([world.round.startTick, world.round.endTick].map((tick) => tempo.beatOf(tick))).toEqual([3, 45]);
});

test("a chaser's blow deals less above 120 BPM, by the square of the beat's length, and no more below it", () => {
  const [slow, usual, fast] = [60, 120, 180].map((bpm) => {
    const fight = emptyRound({ tempo: { bpm, beatsPerBar: 4 } });
    chaser(fight, 100);
    return fight.nextHitOn(fight.hero).damage;
  });

  expect([slow / usual, fast / usual]).toEqual([1, expect.closeTo(4 / 9)]);
});
