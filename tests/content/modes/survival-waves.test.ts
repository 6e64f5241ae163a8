import { expect, test } from "vitest";
import { comingWave } from "../../../shared/protocol/waves.ts";
import { survivalRun } from "../../server/sim/plane.ts";

/** Plays one long round in which nobody holds an anchor. Returns its waves, and each group as it was marked. */
function playRound(survival = {}) {
  const fight = survivalRun({ survival: { firstRoundBars: 80, ...survival } });
  const [waves, groups] = [new Set(), new Set()];
  const openingPhase = fight.world.phase;
  while (!fight.world.upgradeStep) {
    if (comingWave(fight.world)) waves.add(comingWave(fight.world));
    for (const warning of fight.world.warnings) groups.add(warning);
    for (const enemy of fight.world.enemies) fight.kill(enemy);
    fight.runBeats(1);
  }
  return { fight, openingPhase, waves: [...waves], groups: [...groups] };
}

test("a wave is announced three bars before an anchor, and either era can come", () => {
  const { fight, waves } = playRound();
  const { tempo } = fight;
  const dueBeats = fight.eventsOf("anchor").map(({ due }) => Math.round(tempo.beatAt(due)));

  expect(new Set(waves.map(({ era }) => era))).toEqual(new Set(["past", "future"]));
  for (const { announcedTick, startTick } of waves) {
    expect(tempo.beatOf(startTick) - tempo.beatOf(announcedTick)).toBe(12);
    expect(dueBeats).toContain(tempo.beatOf(startTick));
  }
});

test("a wave brings the era and the number that were announced, and a round's first wave is weak", () => {
  const { waves, groups, openingPhase } = playRound({ waveShare: 1, chasersPerBar: 5 });
  const between = (from, to = Infinity) => groups.filter(({ startTick }) => startTick >= from && startTick < to);

  expect(between(0, waves[0].startTick).map(({ born }) => born === openingPhase)).toEqual(Array(4).fill(false));
  waves.forEach(({ era, size, startTick }, index) => {
    const eras = between(startTick, waves[index + 1]?.startTick).map(({ born }) => born);

    expect(eras).toEqual(Array(size / 5).fill(era));
  });
});

test("with no warning there are no waves", () => {
  expect(playRound({ waveWarningBeats: 0, firstRoundBars: 12 }).waves).toEqual([]);
});
