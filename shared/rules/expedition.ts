import { rule, type Rule } from "./spec.ts";

type Figure = "hp" | "attack" | "speed" | "radius" | "height" | "restBeats" | "shards";

/** A wider walker would not fit the gaps between cover. */
const WIDEST_WALKER = 35;

const foe = (figures: Record<Figure, number>, widest = WIDEST_WALKER): Record<Figure | "knockback", Rule> => ({
  hp: rule(figures.hp, "HP", "Health in the first room, for one hero"),
  attack: rule(figures.attack, "attack", "Base attack in the first room"),
  speed: rule(figures.speed, "px/s", "Speed", { min: 0, max: 1000 }),
  radius: rule(figures.radius, "px", "Half the body's width", { min: 1, max: widest }),
  height: rule(figures.height, "px", "The body's height", { min: 1 }),
  knockback: rule(40, "px", "How far an interrupt throws a hero"),
  restBeats: rule(figures.restBeats, "beats", "The opening after an attack, before what its strength adds"),
  shards: rule(figures.shards, "count", "Shards that it drops", { max: 50 }),
});

export const expeditionEnemies = {
  hound: foe({ hp: 560, attack: 38, speed: 90, radius: 28, height: 64, restBeats: 4, shards: 3 }),
  flyer: {
    ...foe({ hp: 260, attack: 38, speed: 240, radius: 18, height: 44, restBeats: 4, shards: 3 }),
    altitude: rule(140, "px", "How high it flies. Above a strike's reach, only a jump, a Slam or a shot gets to it"),
  },
  turret: foe({ hp: 600, attack: 40, speed: 0, radius: 30, height: 110, restBeats: 4, shards: 4 }),
  bell: foe({ hp: 600, attack: 40, speed: 0, radius: 30, height: 130, restBeats: 10, shards: 4 }),
  stalker: foe({ hp: 10_500, attack: 43, speed: 150, radius: 35, height: 130, restBeats: 1, shards: 16 }),
  herald: foe({ hp: 10_500, attack: 46, speed: 150, radius: 35, height: 160, restBeats: 1, shards: 16 }),
  warden: {
    hp: rule(58_000, "HP", "Health over its three stages, for one hero"),
    attack: rule(46, "attack", "Base attack"),
    speed: rule(110, "px/s", "Speed", { min: 0, max: 1000 }),
    radius: rule(60, "px", "Half the body's width", { min: 1, max: 120 }),
    height: rule(252, "px", "The body's height", { min: 1 }),
    knockback: rule(90, "px", "How far its Lunge throws a hero"),
  },
};

const damage = (factor: number): Rule => rule(factor, "×", "Damage, of its maker's attack");
const shotSpeed = (speed: number): Rule => rule(speed, "px/s", "Speed", { min: 50, max: 1500 });
const shotRadius = (radius: number): Rule => rule(radius, "px", "Half a shot's width", { min: 1, max: 100 });
const halfWidth = (px: number): Rule => rule(px, "px", "How far to each side it reaches");
const windUp = (beats: number): Rule => rule(beats, "beats", "How long its place is marked first", { min: 1, max: 4 });

/** Whoever makes one of these, it has the same figures, so what a lesser enemy teaches holds against the Warden. */
export const attacks = {
  rain: {
    damage: damage(0.7),
    speed: shotSpeed(150),
    radius: shotRadius(13),
    range: rule(1000, "px", "How far a shot flies", { max: 3000 }),
  },
  volley: {
    damage: damage(0.9),
    speed: shotSpeed(470),
    radius: shotRadius(11),
    range: rule(1100, "px", "How far a shot flies", { max: 3000 }),
    darts: rule(3, "count", "Darts in a wave", { min: 1, max: 30 }),
    gapMs: rule(85, "ms", "Time between them", { max: 250 }),
  },
  seeker: {
    damage: damage(1.1),
    speed: shotSpeed(265),
    radius: shotRadius(16),
    turnRate: rule(0.5, "rate", "Whole turns that it can make in a second", { max: 5 }),
    beats: rule(8, "beats", "How long it hunts", { min: 1, max: 32 }),
  },
  lunge: {
    damage: damage(1.3),
    reach: rule(620, "px", "The furthest that it rushes", { min: 200, max: 3000 }),
    halfWidth: halfWidth(120),
    windUpBeats: windUp(1),
  },
  ring: {
    damage: damage(1),
    speed: shotSpeed(280),
    halfWidth: rule(8, "px", "Half its thickness", { max: 100 }),
    height: rule(20, "px", "Its height: it can be jumped"),
  },
  beam: { damage: damage(1.4), halfWidth: halfWidth(85), windUpBeats: windUp(3) },
  swipe: {
    damage: damage(1.2),
    reach: rule(170, "px", "How far forward it reaches"),
    halfWidth: halfWidth(100),
    windUpBeats: windUp(2),
  },
  geyser: {
    damage: rule(45, "attack", "Damage to a hero on the grate"),
    height: rule(40, "px", "Its height: it can be jumped"),
    windUpBeats: windUp(2),
  },
};

const hpPrice = (share: number): Rule => rule(share, "share", "What it costs, of max HP. It never takes the last");
const levels = (count: number): Rule => rule(count, "count", "Upgrades that it gives", { max: 20 });

export const expedition = {
  firstStep: rule(0, "count", "Steps of the route to leave out, to try its later rooms"),
  startGold: rule(0, "gold", "Gold that each hero starts with"),
  harm: rule(1, "×", "Damage of every attack and grate, on top of its own figure"),
  perFight: {
    hp: rule(0.18, "×", "Health that lesser enemies gain on the fight before", { max: 2 }),
    attack: rule(0.09, "×", "Attack that they gain on the fight before", { max: 2 }),
  },
  attackPerHero: rule(0.24, "×", "Damage added to enemies' attacks by each further hero"),
  shelter: rule(220, "px", "The fight starts when a hero goes this far from the entrance", { max: 400 }),
  warningBeats: rule(3, "beats", "How long an enemy's place is marked first", { min: 1 }),
  eliteWarningBeats: rule(8, "beats", "How long an elite's is", { min: 1 }),
  clearHeal: rule(0.17, "share", "Max HP that clearing a room restores", { min: 0.01 }),
  shard: {
    gold: rule(2, "gold", "Gold for a shard, to each hero. A party's larger batches pay no more in all"),
    ms: rule(5000, "ms", "How long a shard stays", { min: 17 }),
    branch: rule(1.5, "×", "What a shard is worth on an optional branch"),
  },
  padRadius: rule(80, "px", "How near a hero stands to choose a door or an altar", { min: 20, max: 110 }),
  padBeats: rule(2, "beats", "How long a hero stands at an altar, or the whole party at a door", { min: 1 }),
  voteBeats: rule(24, "beats", "How long the others have to vote once a hero is at a door", { min: 1 }),
  boons: {
    mend: { heal: rule(0.5, "share", "Max HP that it restores") },
    hoard: { gold: rule(60, "gold", "Gold that it gives"), price: hpPrice(0.25) },
    relic: { price: hpPrice(0.2) },
    whet: { levels: levels(2) },
    brace: { levels: levels(2) },
    stride: { levels: levels(3) },
  },
};
