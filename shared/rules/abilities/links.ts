import { rule } from "../spec.ts";
import { link, radius } from "./terms.ts";

export const dimensionLinks = {
  lifesteal: {
    ...link("attack", "survival", 30),
    share: rule(0.017, "share", "HP healed, of the HP that enemies actually lose"),
  },
  thornArmor: {
    ...link("survival", "attack", 30),
    share: rule(4.5, "×", "Damage radiated, of the damage taken"),
    radius: radius(240),
  },
  bloodlust: {
    ...link("attack", "speed", 26),
    speed: rule(3, "px/s", "Speed for each stack"),
    stacks: rule(40, "count", "The most stacks"),
    fadeBeats: rule(2, "beats", "Time to lose one stack", { min: 1 }),
  },
  magicAbyss: {
    ...link("speed", "attack", 26),
    trailBeats: rule(16, "beats", "How long the trail lasts", { min: 1, max: 64 }),
    fieldBeats: rule(6, "beats", "How long a field lasts", { min: 1, max: 64 }),
    pulseBeats: rule(2, "beats", "Time between a field's pulses", { min: 1 }),
    damage: rule(1, "×", "Damage of a pulse, of the hero's attack, for each 100 px of the side of an equal square"),
    leastSide: rule(70, "px", "A loop smaller than a square of this side makes no field"),
  },
  fury: {
    ...link("survival", "speed", 22),
    perStack: rule(15, "HP", "Damage taken for each stack"),
    speed: rule(8, "px/s", "Speed for each stack"),
    stacks: rule(20, "count", "The most stacks"),
    fadeBeats: rule(4, "beats", "Time to lose one stack", { min: 1 }),
  },
  bloodBlossoms: {
    ...link("speed", "survival", 26),
    everyBeats: rule(4, "beats", "Time between flowers", { min: 1 }),
    lastBeats: rule(6, "beats", "How long a flower lasts", { min: 1 }),
    heal: rule(0.11, "share", "HP that a flower heals, of max HP"),
    distance: rule(520, "px", "The furthest from the hero that one appears"),
  },
};

export const attributeLinks = {
  heavyKeel: { ...link("maxHp", "damage", 30), damage: rule(0.15, "×", "Damage added for each 100 max HP") },
  slipstream: {
    ...link("speed", "fireRate", 30),
    shots: rule(0.4, "rate", "Shots per burst added while moving, for each 100 px/s of speed", { max: 10 }),
  },
  overflow: {
    ...link("regeneration", "damage", 20),
    damage: rule(0.12, "×", "Damage added to the next burst by each HP regenerated past full"),
    most: rule(3, "×", "The most that one burst gains"),
  },
  triageRounds: {
    ...link("fireRate", "regeneration", 28),
    hits: rule(4, "count", "Shots that must hit for each heal", { min: 1 }),
    heal: rule(7, "HP", "HP healed"),
  },
  recoilDrive: {
    ...link("damage", "speed", 22),
    thrust: rule(16, "px", "How far a burst drives a running hero on, times its damage factor"),
    most: rule(70, "px", "The longest thrust"),
  },
  trophyHunter: {
    ...link("damage", "maxHp", 22),
    share: rule(0.08, "share", "Max HP gained, of overkill"),
    perRound: rule(45, "HP", "The most gained in a round"),
  },
  blur: {
    ...link("speed", "maxHp", 28),
    shield: rule(2.5, "rate", "Shield for each 100 px run"),
    most: rule(0.25, "share", "The largest shield, of max HP"),
  },
  secondPulse: {
    ...link("regeneration", "fireRate", 20),
    shots: rule(0.35, "rate", "Shots per burst added at full health, for each HP per second", { max: 10 }),
    fullAbove: rule(0.8, "share", "Health that counts as full"),
  },
  jettison: {
    ...link("maxHp", "speed", 24),
    speed: rule(30, "px/s", "Speed for each 100 HP missing"),
  },
};
