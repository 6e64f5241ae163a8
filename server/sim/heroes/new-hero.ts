import type { Loadout } from "../../../shared/content/catalog.ts";
import { modifiersOf, statsOf, type HeroStats } from "../../../shared/hero/stats.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { LONG_AGO, msToTicks, tickToMs } from "../../../shared/time/ticks.ts";
import type { HeroPlace, Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";

/** A stun always ends in time for the next beat's press, however fast the tempo. */
function withStunUnderHalfABeat(stats: HeroStats, { shortestBeatMs }: TempoMap): HeroStats {
  const mostTicks = Math.ceil(msToTicks(shortestBeatMs) / 2) - 1;
  return msToTicks(stats.hitstunMs) > mostTicks ? { ...stats, hitstunMs: tickToMs(mostTicks) } : stats;
}

export const heroStatsOf = ({ rules, tempo, content }: Run, loadout: Loadout): HeroStats =>
  withStunUnderHalfABeat(statsOf(loadout, rules, content), tempo);

/** A hero at full health, on the world's own tick. It has no build until a mode with growth gives it one. */
export function newHero(run: Run, id: number, loadout: Loadout, { x, y, z = 0 }: HeroPlace): Hero {
  const { world, rules, content } = run;
  const stats = heroStatsOf(run, loadout);
  return settleFields<Hero>("hero", {
    id,
    kind: loadout.hero,
    weapon: loadout.weapon,
    stats,
    modifiers: modifiersOf(loadout, [], rules, content),
    tick: world.tick,
    x,
    y,
    z,
    floorZ: z,
    groundX: x,
    faceX: 1,
    faceY: 0,
    hp: stats.hp,
    maxHp: stats.hp,
    minHp: 0,
    energy: 0,
    groove: 0,
    chain: 0,
    attack: "strike1",
    attackTick: LONG_AGO,
    dashTick: LONG_AGO,
    dashBeat: LONG_AGO,
    parryEndTick: LONG_AGO,
    eraField: undefined,
    jumpTick: LONG_AGO,
    stunTick: LONG_AGO,
    slideX: 0,
    slideY: 0,
    gradedAttackBeat: LONG_AGO,
    gradedDashBeat: LONG_AGO,
    gradedAnchorBeat: LONG_AGO,
    weaponState: undefined,
    ammo: stats.gun.magazine,
    firedTick: LONG_AGO,
    coolBeat: LONG_AGO,
    reloadBeat: LONG_AGO,
    graceTick: world.tick === 0 ? LONG_AGO : world.tick + msToTicks(rules.coop.graceMs),
    reviveTicks: 0,
    power: 1,
    speed: stats.speed,
    shots: stats.gun.shots,
    magazine: stats.gun.magazine,
    shield: 0,
    priorDashBeat: LONG_AGO,
    forgivenBeat: LONG_AGO,
    gold: 0,
    build: undefined,
    counters: undefined,
    cooldowns: undefined,
    meleeHitBeat: LONG_AGO,
    attackedBeat: LONG_AGO,
    attackers: 0,
    velocityX: 0,
    velocityY: 0,
    strideX: x,
    strideY: y,
    regeneration: 0,
    abilityStates: {},
  });
}
