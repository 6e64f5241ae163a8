import { BEAT_MS, BEATS_PER_BAR } from "../../../shared/time/ticks.ts";
import { attributesOf, type Attributes } from "../../../shared/growth/attributes.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import type { AbilityId, Attribute, Build } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { Grower } from "../../app/scene.ts";
import type { growth } from "../../text/growth.ts";
import { percent } from "../base/format.ts";

/** A hero's attributes at rest, with these changes to its build: upgrades, and what abilities add for good. */
export function attributesWith(hero: Grower, changes: Partial<Build>, rules: Rules): Attributes {
  const build = { ...hero.build, ...changes };
  const own = attributesOf(build, rules);
  const keel = build.abilities.includes("heavyKeel") ? (own.maxHp / 100) * rules.abilities.heavyKeel.damage : 0;
  return { ...own, damage: own.damage + keel, maxHp: own.maxHp + hero.trophies };
}

/** Small figures keep their decimals, since one upgrade can be a fraction of a shot. */
const rounded = (value: number): string => String(Number(value.toFixed(value < 20 ? 2 : 0)));

export const attributeFigure = (attribute: Attribute, values: Attributes): string =>
  attribute === "damage" ? percent(values.damage) : rounded(values[attribute]);

type Label = keyof (typeof growth)["en"]["figure"] | Attribute;
type Change = readonly [label: Label, before: number | string, after: number | string];

const BEAT_SECONDS = BEAT_MS / 1000;

function changesFor(hero: Grower, rules: Rules): Record<AbilityId, Change> {
  const { abilities: a, groove } = rules;
  const { build, gold } = hero;
  const { damage, fireRate, maxHp, regeneration, speed } = attributesWith(hero, {}, rules);
  const attack = rules.hero.attack * damage;
  const burst = attack * rules.hero.gun.damage * fireRate;
  const strike = attack * rules.hero.strike.first;
  const faster = (by: number, label: Label = "topSpeed"): Change => [
    label,
    speed,
    Math.min(rules.growth.topSpeed, speed + by),
  ];
  const burstGains = (share: number): Change => ["burst", burst, burst * (1 + share)];
  const tougher = (share: number): Change => ["toughness", maxHp, share < 1 ? maxHp / (1 - share) : "∞"];
  const adding = (id: AbilityId): Build => ({ ...build, abilities: [...build.abilities, id] });
  const upgrade = { type: "upgrade", attribute: "damage", level: build.levels.damage } as const;
  // The side of the square whose area is that of a circle run with the whole trail.
  const loopSide = (speed * a.magicAbyss.trailBeats * BEAT_SECONDS) / (2 * Math.sqrt(Math.PI));
  return {
    lifesteal: ["healBurst", 0, burst * a.lifesteal.share],
    thornArmor: ["returned", 0, 100 * a.thornArmor.share],
    bloodlust: faster(a.bloodlust.speed * a.bloodlust.stacks),
    magicAbyss: ["loop", 0, (attack * a.magicAbyss.damage * loopSide) / 100],
    fury: faster(a.fury.speed * a.fury.stacks),
    bloodBlossoms: ["heal", 0, maxHp * a.bloodBlossoms.heal],
    heavyKeel: ["damage", percent(damage), percent(attributesWith(hero, adding("heavyKeel"), rules).damage)],
    slipstream: ["fireRate", fireRate, fireRate + (speed / 100) * a.slipstream.shots],
    overflow: burstGains(Math.min(a.overflow.most, regeneration * BEAT_SECONDS * a.overflow.damage)),
    triageRounds: ["healBurst", 0, (Math.floor(fireRate) / a.triageRounds.hits) * a.triageRounds.heal],
    recoilDrive: ["thrust", 0, Math.min(a.recoilDrive.most, a.recoilDrive.thrust * damage)],
    trophyHunter: ["maxHp", maxHp, maxHp + a.trophyHunter.perRound],
    blur: ["shield", 0, maxHp * a.blur.most],
    secondPulse: ["fireRate", fireRate, fireRate + regeneration * a.secondPulse.shots],
    jettison: faster((maxHp / 2 / 100) * a.jettison.speed, "halfHealth"),
    pierce: ["targets", 1, 1 + a.pierce.enemies],
    ricochet: burstGains(a.ricochet.share),
    splitShot: burstGains(2 * a.splitShot.share),
    orbitals: ["hit", 0, attack * a.orbitals.damage],
    chainSpark: ["burst", burst, burst + attack * a.chainSpark.damage * a.chainSpark.leaps],
    ember: ["beat", 0, attack * a.ember.damage],
    lastRound: ["burst", burst, burst + attack * a.lastRound.damage],
    executioner: ["toKill", percent(1), percent(1 - a.executioner.below)],
    wideArc: ["strike", strike, strike * (1 + a.wideArc.damage)],
    plating: tougher(a.plating.share),
    barrier: ["hits", 0, 1],
    secondWind: ["hpLeft", 0, maxHp * a.secondWind.heal],
    safeHarbor: ["heal", 0, maxHp * a.safeHarbor.heal],
    repulsor: ["push", 0, a.repulsor.distance],
    steadfast: tougher(a.steadfast.share),
    doubleDash: ["dashes", 1, 2],
    longStride: faster(a.longStride.speed),
    frostWake: ["enemySpeed", percent(1), percent(1 - a.frostWake.slow)],
    tailwind: faster(a.tailwind.speed),
    updraft: ["hit", 0, attack * a.updraft.damage],
    downbeat: burstGains(a.downbeat.damage),
    syncopation: ["attacks", BEATS_PER_BAR, 2 * BEATS_PER_BAR],
    metronome: ["fullGroove", percent(1 + groove.bonus), percent(1 + groove.bonus + a.metronome.bonus)],
    undertow: ["most", 0, attack * a.undertow.most],
    stasis: ["frozen", 0, a.stasis.beats],
    echo: burstGains(a.echo.share),
    interest: [
      "payout",
      0,
      a.interest.gold +
        Math.floor(Math.max(0, gold - priceOf({ type: "buy", ability: "interest" }, build, rules)) * a.interest.share),
    ],
    haggler: ["price", priceOf(upgrade, build, rules), priceOf(upgrade, adding("haggler"), rules)],
    bounty: ["perKill", percent(1), percent(1 + a.bounty.share)],
  };
}

/** The figure that best shows what an ability would do for this hero, at full power and before an enemy's strength. */
export function abilityFigure(
  id: AbilityId,
  hero: Grower,
  rules: Rules,
): { label: Label; before: string; after: string } {
  const [label, before, after] = changesFor(hero, rules)[id];
  const shown = (value: number | string): string => (typeof value === "string" ? value : rounded(value));
  return { label, before: shown(before), after: shown(after) };
}
