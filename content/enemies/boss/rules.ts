import { rule, type Rule } from "../../../shared/rules/spec.ts";

const blow = (damage: number, reach: number, height: number): Record<"damage" | "reach" | "height", Rule> => ({
  damage: rule(damage, "×", "Damage, of the boss's attack"),
  reach: rule(reach, "px", "How far it reaches from the boss's centre"),
  height: rule(height, "px", "How high it reaches: a low one can be jumped"),
});

const barrage = (
  shots: number,
  speed: number,
  height: number,
): Record<"damage" | "shots" | "speed" | "height", Rule> => ({
  damage: rule(0.6, "×", "Damage of one shot, of the boss's attack"),
  shots: rule(shots, "count", "Shots in each direction", { min: 1, max: 15 }),
  speed: rule(speed, "px/s", "Speed of its shots", { min: 50, max: 2400 }),
  height: rule(height, "px", "Height of a shot's top: a low one can be jumped"),
});

export const BOSS_RULES = {
  hp: rule(7500, "HP", "Health, for one hero"),
  attack: rule(30, "attack", "Base attack"),
  speed: rule(150, "px/s", "Walking speed"),
  radius: rule(64, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(252, "px", "The body's height", { min: 1 }),
  bulk: rule(40, "px", "How much further away than a minion it can be struck"),
  knockback: rule(60, "px", "How far a hit throws a hero"),
  leapBeats: rule(4, "beats", "Time to wake and leap into its room", { min: 1 }),
  pastBeats: rule(2, "beats", "Time between decisions in the Past", { min: 1 }),
  futureBeats: rule(1, "beats", "Time between decisions in the Future", { min: 1 }),
  nearRange: rule(180, "px", "A hero this near draws the combo, or crowds it in the Future"),
  farRange: rule(460, "px", "A hero beyond this draws a dash. Between near and far is mid range"),
  keepAwayRange: rule(340, "px", "In the Future it skips away from a hero this near, between barrages"),
  blowHalfWidth: rule(80, "px", "How far to each side its blows reach"),
  shotRadius: rule(14, "px", "Half the width of its shots"),
  shotRange: rule(760, "px", "How far its shots fly", { max: 5000 }),
  shotGapMs: rule(67, "ms", "Time between the shots of a barrage", { max: 250 }),
  combo1: blow(0.8, 230, 240),
  combo2: blow(0.9, 250, 240),
  combo3: blow(1, 240, 40),
  thrust: blow(1.2, 470, 240),
  stream: barrage(5, 520, 44),
  wave: barrage(1, 440, 190),
  twoWay: barrage(1, 900, 190),
  special: {
    minGapBeats: rule(8, "beats", "The least time between specials", { min: 4 }),
    maxGapBeats: rule(16, "beats", "The most time between specials", { min: 8 }),
  },
  stagger: {
    beats: rule(0, "beats", "Whole beats lost to a stagger, after the one in which it falls"),
    immuneBeats: rule(8, "beats", "Time before it can be staggered again"),
  },
  retreat: {
    hits: rule(4, "count", "Hits in a row that start a retreat", { min: 1 }),
    gapMs: rule(2000, "ms", "The longest gap between hits in a row"),
    castBeats: rule(1, "beats", "Length of the cast bar", { min: 1, max: 2 }),
    distance: rule(340, "px", "How far it retreats"),
    cooldownBeats: rule(16, "beats", "The least time between retreats"),
  },
};
