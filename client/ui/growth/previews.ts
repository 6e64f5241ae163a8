import { BEAT_MS, BEATS_PER_BAR } from "../../../shared/time/ticks.ts";
import { attributesOf, type Attributes } from "../../../shared/growth/attributes.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import type { AbilityId, Attribute, Build } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroGrowth } from "../../app/scene.ts";
import { percent } from "../base/format.ts";

/** A hero's attributes at rest, with these changes to its build: upgrades, and what abilities add for good. */
export function attributesWith(hero: HeroGrowth, changes: Partial<Build>, rules: Rules): Attributes {
  const build = { ...hero.build, ...changes };
  const own = attributesOf(build, rules);
  const keel = build.abilities.includes("heavyKeel") ? (own.maxHp / 100) * rules.abilities.heavyKeel.damage : 0;
  return { ...own, damage: own.damage + keel, maxHp: own.maxHp + hero.trophies };
}

/** Small figures keep their decimals, since one upgrade can be a fraction of a shot. */
const rounded = (value: number): string => String(Number(value.toFixed(value < 20 ? 2 : 0)));

export const attributeFigure = (attribute: Attribute, values: Attributes): string =>
  attribute === "damage" ? percent(values.damage) : rounded(values[attribute]);

type Change = readonly [before: number | string, after: number | string];

const BEAT_SECONDS = BEAT_MS / 1000;

function changesFor(hero: HeroGrowth, rules: Rules): Record<AbilityId, Change> {
  const { abilities: a, groove } = rules;
  const { build, gold } = hero;
  const { damage, fireRate, maxHp, regeneration, speed } = attributesWith(hero, {}, rules);
  const attack = rules.hero.attack * damage;
  const burst = attack * rules.hero.gun.damage * fireRate;
  const strike = attack * rules.hero.strike.first;
  const faster = (by: number): Change => [speed, Math.min(rules.growth.topSpeed, speed + by)];
  const burstGains = (share: number): Change => [burst, burst * (1 + share)];
  const tougher = (share: number): Change => [maxHp, share < 1 ? maxHp / (1 - share) : "∞"];
  const adding = (id: AbilityId): Build => ({ ...build, abilities: [...build.abilities, id] });
  const upgrade = { type: "upgrade", attribute: "damage", level: build.levels.damage } as const;
  // The side of the square whose area is that of a circle run with the whole trail.
  const loopSide = (speed * a.magicAbyss.trailBeats * BEAT_SECONDS) / (2 * Math.sqrt(Math.PI));
  return {
    lifesteal: [0, burst * a.lifesteal.share],
    thornArmor: [0, 100 * a.thornArmor.share],
    bloodlust: faster(a.bloodlust.speed * a.bloodlust.stacks),
    magicAbyss: [0, (attack * a.magicAbyss.damage * loopSide) / 100],
    fury: faster(a.fury.speed * a.fury.stacks),
    bloodBlossoms: [0, maxHp * a.bloodBlossoms.heal],
    heavyKeel: [percent(damage), percent(attributesWith(hero, adding("heavyKeel"), rules).damage)],
    slipstream: [fireRate, fireRate + (speed / 100) * a.slipstream.shots],
    overflow: burstGains(Math.min(a.overflow.most, regeneration * BEAT_SECONDS * a.overflow.damage)),
    triageRounds: [0, (Math.floor(fireRate) / a.triageRounds.hits) * a.triageRounds.heal],
    recoilDrive: [0, Math.min(a.recoilDrive.most, a.recoilDrive.thrust * damage)],
    trophyHunter: [maxHp, maxHp + a.trophyHunter.perRound],
    blur: [0, maxHp * a.blur.most],
    secondPulse: [fireRate, fireRate + regeneration * a.secondPulse.shots],
    jettison: faster((maxHp / 2 / 100) * a.jettison.speed),
    pierce: [1, 1 + a.pierce.enemies],
    ricochet: burstGains(a.ricochet.share),
    splitShot: burstGains(2 * a.splitShot.share),
    orbitals: [0, attack * a.orbitals.damage],
    chainSpark: [burst, burst + attack * a.chainSpark.damage * a.chainSpark.leaps],
    ember: [0, attack * a.ember.damage],
    lastRound: [burst, burst + attack * a.lastRound.damage],
    executioner: [percent(1), percent(1 - a.executioner.below)],
    wideArc: [strike, strike * (1 + a.wideArc.damage)],
    plating: tougher(a.plating.share),
    barrier: [0, 1],
    secondWind: [0, maxHp * a.secondWind.heal],
    safeHarbor: [0, maxHp * a.safeHarbor.heal],
    repulsor: [0, a.repulsor.distance],
    steadfast: tougher(a.steadfast.share),
    doubleDash: [1, 2],
    longStride: faster(a.longStride.speed),
    frostWake: [percent(1), percent(1 - a.frostWake.slow)],
    tailwind: faster(a.tailwind.speed),
    updraft: [0, attack * a.updraft.damage],
    downbeat: burstGains(a.downbeat.damage),
    syncopation: [BEATS_PER_BAR, 2 * BEATS_PER_BAR],
    metronome: [percent(1 + groove.bonus), percent(1 + groove.bonus + a.metronome.bonus)],
    undertow: [0, attack * a.undertow.most],
    stasis: [0, a.stasis.beats],
    echo: burstGains(a.echo.share),
    interest: [
      0,
      a.interest.gold +
        Math.floor(Math.max(0, gold - priceOf({ type: "buy", ability: "interest" }, build, rules)) * a.interest.share),
    ],
    haggler: [priceOf(upgrade, build, rules), priceOf(upgrade, adding("haggler"), rules)],
    bounty: [percent(1), percent(1 + a.bounty.share)],
  };
}

/** The figure that best shows what an ability would do for this hero, at full power and before an enemy's strength. */
export function abilityFigure(id: AbilityId, hero: HeroGrowth, rules: Rules): { before: string; after: string } {
  const [before, after] = changesFor(hero, rules)[id];
  const shown = (value: number | string): string => (typeof value === "string" ? value : rounded(value));
  return { before: shown(before), after: shown(after) };
}
