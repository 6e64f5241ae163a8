import { rule } from "../spec.ts";
import { damageShare, radius, sold } from "./terms.ts";

export const attack = {
  pierce: { ...sold(32), enemies: rule(1, "count", "Further enemies that a shot passes through") },
  ricochet: { ...sold(28), share: rule(0.45, "×", "Damage of the rebound, of the burst's"), radius: radius(320) },
  splitShot: {
    ...sold(30),
    share: rule(0.3, "×", "Damage of each side shot, of the burst's"),
    turn: rule(0.045, "share", "Angle of the side shots, of a full turn"),
  },
  orbitals: {
    ...sold(28),
    count: rule(3, "count", "Orbiting blades", { min: 1, max: 8 }),
    distance: rule(115, "px", "How far out they circle"),
    turnBeats: rule(4, "beats", "Time for one turn", { min: 1 }),
    damage: damageShare(0.3),
    radius: radius(52),
  },
  chainSpark: {
    ...sold(30),
    leaps: rule(3, "count", "Enemies that the spark leaps to", { max: 20 }),
    damage: damageShare(0.16),
    radius: radius(200),
  },
  ember: { ...sold(26), beats: rule(6, "beats", "How long an enemy burns"), damage: damageShare(0.18) },
  lastRound: { ...sold(26), damage: damageShare(1.5), radius: radius(170) },
  executioner: { ...sold(26), below: rule(0.3, "share", "A hit kills what it leaves under this share of its health") },
  wideArc: {
    ...sold(20),
    reach: rule(1.4, "×", "Reach of a strike, of the usual"),
    damage: rule(0.5, "×", "Damage added to strikes"),
  },
};

export const survival = {
  plating: { ...sold(28), share: rule(0.2, "share", "Damage that it stops") },
  barrier: { ...sold(30), everyBeats: rule(16, "beats", "Time to recharge after absorbing a hit", { min: 1 }) },
  secondWind: { ...sold(34), heal: rule(0.3, "share", "HP left instead of falling, of max HP", { min: 0.01 }) },
  safeHarbor: { ...sold(22), heal: rule(0.1, "share", "HP that a held anchor heals, of max HP") },
  repulsor: {
    ...sold(22),
    everyBeats: rule(8, "beats", "Time between pulses", { min: 1 }),
    distance: rule(160, "px", "How far it throws enemies", { max: 600 }),
    damage: damageShare(0.6),
    radius: radius(240),
  },
  steadfast: { ...sold(20), share: rule(0.35, "share", "Damage stopped while standing still") },
};

export const speed = {
  doubleDash: sold(40),
  longStride: {
    ...sold(18),
    speed: rule(110, "px/s", "Speed gained in a long straight run"),
    beats: rule(2, "beats", "Time to gain it all", { min: 1 }),
  },
  frostWake: {
    ...sold(24),
    slow: rule(0.25, "share", "Speed that a chilled enemy loses"),
    beats: rule(4, "beats", "How long the chill lasts"),
    damage: damageShare(0.18),
    radius: radius(170),
  },
  tailwind: {
    ...sold(18),
    speed: rule(130, "px/s", "Speed after a perfect reload"),
    beats: rule(5, "beats", "How long it lasts"),
  },
  updraft: {
    ...sold(18),
    airTime: rule(1.4, "×", "Time in the air, of the usual", { min: 1, max: 3 }),
    distance: rule(150, "px", "How far the landing shoves enemies", { max: 600 }),
    damage: damageShare(0.5),
    radius: radius(180),
  },
};

export const rhythm = {
  downbeat: { ...sold(24), damage: rule(1.5, "×", "Damage added on the first beat of a bar") },
  syncopation: { ...sold(22), power: rule(0.9, "×", "Damage of an attack on a half-beat") },
  metronome: {
    ...sold(22),
    everyBeats: rule(16, "beats", "Time before Groove can survive another Miss", { min: 1 }),
    bonus: rule(0.3, "×", "Further damage at full Groove"),
  },
  undertow: {
    ...sold(26),
    share: rule(0.35, "share", "Health that a flip takes from the newly weak"),
    most: damageShare(3),
  },
  stasis: { ...sold(20), beats: rule(4, "beats", "How long enemies stand frozen"), radius: radius(520) },
  echo: {
    ...sold(28),
    delayBeats: rule(4, "beats", "Time until a Perfect attack repeats", { min: 1 }),
    share: rule(0.45, "×", "Damage of the echo, of the attack's"),
  },
};

export const economy = {
  interest: {
    ...sold(16),
    gold: rule(7, "gold", "Gold paid at the end of each round"),
    share: rule(0.08, "share", "Further gold paid, of the gold held"),
  },
  haggler: { ...sold(22), discount: rule(0.15, "share", "Taken off every price", { max: 0.9 }) },
  bounty: { ...sold(20), share: rule(0.3, "×", "Further gold for killing a weak enemy") },
};
