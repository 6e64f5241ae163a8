import { rule, type Rule } from "../../../shared/rules/spec.ts";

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

export const CHASER_RULES = {
  hp: rule(54, "HP", "Health in round 1, for one hero"),
  attack: rule(24, "attack", "Base attack in round 1"),
  attackPerHero: rule(0.15, "×", "Damage added by each further hero, since allies can revive each other"),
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
    maxHpShare: rule(0.122, "×", "What a Rending blow's share gains on the round before", { max: 2 }),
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
