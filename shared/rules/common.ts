import { rule } from "./spec.ts";

export const beat = {
  perfectMs: rule(50, "ms", "A press this near the beat is Perfect", { max: 240 }),
  goodMs: rule(110, "ms", "A press this near the beat is Good. Blows connect as this window closes", { max: 240 }),
  power: {
    perfect: rule(1, "×", "Damage of a Perfect press"),
    good: rule(0.8, "×", "Damage of a Good press"),
    miss: rule(0.4, "×", "Damage of a Miss"),
  },
};

export const groove = {
  max: rule(12, "count", "Groove at its fullest. Each on-beat press adds one", { min: 1 }),
  bonus: rule(0.3, "×", "Extra damage at full Groove"),
  idleBeats: rule(8, "beats", "Rest after which Groove fades by one a beat"),
};

export const anchor = {
  everyBeats: rule(16, "beats", "Time between periodic anchors", { min: 2 }),
  warningBeats: rule(4, "beats", "How long a periodic anchor is shown approaching", { min: 1 }),
  energy: rule(2, "count", "Energy for holding an anchor"),
  restBeats: rule(2, "beats", "Beats after an Anchor press in which another empties Groove and restarts the chain"),
};

export const strength = {
  strong: {
    dealt: rule(1.4, "×", "Damage that a strong enemy deals"),
    taken: rule(0.25, "×", "Damage that a strong enemy takes"),
    everyBeats: rule(1, "beats", "Time between a strong minion's attacks", { min: 1 }),
  },
  weak: {
    dealt: rule(0.7, "×", "Damage that a weak enemy deals"),
    taken: rule(2.5, "×", "Damage that a weak enemy takes"),
    everyBeats: rule(2, "beats", "Time between a weak minion's attacks", { min: 1 }),
  },
};

/** The two factors by which any mode can be made easier or harder. */
export const threat = {
  damage: rule(1, "×", "Damage that heroes take, on top of each attack's own figure"),
  hp: rule(1, "×", "Every enemy's health, on top of its own figure", { min: 0.01 }),
};

export const coop = {
  hpPerHero: rule(0.85, "×", "Enemy HP added by each further hero"),
  numbersPerHero: rule(0.5, "×", "The part of that which comes as more enemies, not as more HP for each", { max: 2 }),
  bossBlowPerHero: rule(1.1, "×", "Damage added to the boss's blows by each further hero"),
  reviveBeats: rule(4, "beats", "How long an ally stands near a downed hero to revive them", { min: 1 }),
  reviveRange: rule(90, "px", "How near that ally must stand"),
  reviveHp: rule(0.1, "share", "HP that a revived hero returns with", { min: 0.01 }),
  graceMs: rule(600, "ms", "How long a hero who is revived or joins cannot be hit"),
  woundBeats: rule(120, "beats", "How long after a hero leaves a newcomer takes over its share of HP"),
  unison: rule(0.2, "×", "Bonus of a Unison, of the hero's attack"),
};

export const campaign = {
  fallDamage: rule(30, "attack", "Damage of a fall into a pit"),
  linkSlackBeats: rule(0, "beats", "Time beyond a bar for which a linked enemy stays down", { max: 16 }),
  riseHp: rule(0.6, "share", "Max HP with which a linked enemy rises again", { min: 0.01 }),
  checkpointHeal: rule(0.5, "share", "Max HP that a checkpoint restores", { min: 0.01 }),
};

export const camera = {
  width: rule(1152, "px", "Width of the view before zoom", { min: 320, max: 4096 }),
  height: rule(648, "px", "Height of the view before zoom", { min: 180, max: 4096 }),
  zoom: rule(1.25, "×", "Zoom of the follow camera", { min: 0.25, max: 4 }),
};
