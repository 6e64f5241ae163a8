import { rule, type Rule } from "./spec.ts";

type Arrival = Record<"fromRound" | "share", Rule>;

const arrival = (fromRound: number, share: number): Arrival => ({
  fromRound: rule(fromRound, "count", "The first round in which it appears", { min: 1 }),
  share: rule(share, "share", "Its share of the chasers from then on"),
});

const variant = (hp: number, attack: number, speed: number): Record<"hp" | "attack" | "speed", Rule> => ({
  hp: rule(hp, "×", "Health, of a plain chaser's", { min: 0.01 }),
  attack: rule(attack, "×", "Attack, of a plain chaser's"),
  speed: rule(speed, "×", "Speed, of a plain chaser's", { max: 5 }),
});

export const chaser = {
  hp: rule(60, "HP", "Health in round 1, for one hero"),
  attack: rule(24, "attack", "Base attack in round 1"),
  attackPerHero: rule(0.16, "×", "Damage added by each further hero, since allies can revive each other"),
  speed: rule(178, "px/s", "Walking speed in round 1", { max: 1000 }),
  radius: rule(22, "px", "Half the body's width", { min: 1, max: 100 }),
  height: rule(72, "px", "The body's height", { min: 1 }),
  knockback: rule(30, "px", "How far a strong blow throws a hero"),
  reach: rule(130, "px", "How far forward a blow reaches, before what speed adds"),
  lungeMs: rule(200, "ms", "A blow reaches further by the distance that the chaser walks in this time"),
  halfWidth: rule(115, "px", "How far to each side a blow reaches"),
  perRound: {
    hp: rule(0.2, "×", "Health gained on the round before", { max: 2 }),
    attack: rule(0.15, "×", "Attack gained on the round before", { max: 2 }),
    speed: rule(0.04, "×", "Speed gained on the round before", { max: 0.1 }),
    maxHpShare: rule(0.11, "×", "What a Rending blow's share gains on the round before", { max: 2 }),
  },
  black: { ...arrival(3, 0.14), ...variant(0.4, 3.8, 0.4) },
  red: { ...arrival(2, 0.14), ...variant(5, 0.7, 0.75) },
  green: {
    ...arrival(4, 0.19),
    ...variant(0.5, 0.5, 2),
    stretchMs: rule(450, "ms", "Its blow grows each way by what its target's added speed covers in this time"),
  },
  rending: {
    ...arrival(6, 0.3),
    maxHpShare: rule(0.13, "share", "Damage of its blow in round 1, of the hero's max HP"),
  },
  warded: {
    ...arrival(5, 0.27),
    wardBeats: rule(6, "beats", "How long it is invulnerable, starting when it appears"),
    openBeats: rule(3, "beats", "How long it can be hurt between wards", { min: 1 }),
  },
  sowing: {
    ...arrival(7, 0.12),
    firstBeats: rule(5, "beats", "Time from its arrival to its first seed, in which a quick kill forestalls it"),
    everyBeats: rule(3, "beats", "Time between its seeds", { min: 1 }),
    damage: rule(0.33, "×", "Damage of a seed, of its attack"),
    speed: rule(300, "px/s", "Speed of a seed", { min: 50, max: 2400 }),
    range: rule(300, "px", "How far a seed flies before it comes to rest", { max: 5000 }),
    lingerMs: rule(16_000, "ms", "How long a seed stays on the field"),
    radius: rule(36, "px", "Half a seed's width"),
    height: rule(40, "px", "Height of a seed: it can be jumped"),
  },
  champion: {
    hp: rule(16, "×", "Health of a champion of the last round, of its variant's", { min: 0.01 }),
    attack: rule(1.2, "×", "Its attack, of its variant's"),
    size: rule(2.2, "×", "Its size", { min: 1.1, max: 4 }),
    reach: rule(210, "px", "Radius of its stomp, which can be jumped"),
  },
};

export const survival = {
  width: rule(1700, "px", "Width of the arena", { min: 800, max: 8000 }),
  depth: rule(1100, "px", "Depth of the arena", { min: 600, max: 8000 }),
  rounds: rule(13, "count", "Rounds to survive", { min: 1, max: 30 }),
  firstRoundBars: rule(10, "count", "Length of the first round, in bars of 2 s", { min: 1 }),
  lastRoundBars: rule(30, "count", "Length of the last round, in bars of 2 s", { min: 1 }),
  reallocateEvery: rule(4, "count", "Multipliers can be reallocated after every so many rounds", { min: 1 }),
  chasersPerBar: rule(3, "rate", "Chasers that appear in each bar of round 1", { max: 500 }),
  chasersPerBarRise: rule(0.55, "rate", "Added to that by each round", { max: 500 }),
  climax: rule(1.2, "×", "Chasers in the last round, of what that rise would give", { max: 10 }),
  groupBeats: rule(4, "beats", "Time between groups", { min: 1 }),
  groupSize: rule(5, "count", "The most chasers in one group", { min: 1 }),
  warningBeats: rule(2, "beats", "How long a group's place is marked first", { min: 1 }),
  spawnDistance: rule(520, "px", "How far from every hero a group appears, where there is room"),
  mostAlive: rule(100, "count", "No group is called while so many are alive, for one hero", { min: 1 }),
  attackers: rule(6, "count", "The most chasers that start a blow at one hero in a beat", { min: 1 }),
  killGold: rule(1, "gold", "Gold for a kill, to each hero. A party's larger horde pays no more in all"),
  roundGold: rule(22, "gold", "Gold for surviving round 1"),
  roundGoldRise: rule(2, "gold", "Added to that by each round"),
};
