import { rule, type Rule } from "../../../shared/rules/spec.ts";

const horde = (hp: number, attack: number, speed: number): Record<"hp" | "attack" | "speed", Rule> => ({
  hp: rule(hp, "×", "Chasers' health in this arena, of that in the plaza", { min: 0.01 }),
  attack: rule(attack, "×", "Their attack, of that in the plaza"),
  speed: rule(speed, "×", "Their speed, of that in the plaza", { min: 0.1, max: 2 }),
});

export const SURVIVAL_RULES = {
  arena: rule(0, "count", "The arena: 0 is the plaza, 1 the cloister and 2 the shoals", { max: 2 }),
  endless: rule(0, "count", "At 1, the run goes on after the last round until it is lost", { max: 1 }),
  width: rule(1700, "px", "Width of the arena. The cloister has three quarters of it", { min: 800, max: 8000 }),
  depth: rule(1100, "px", "Depth of the arena. The cloister has four fifths of it", { min: 600, max: 8000 }),
  rounds: rule(13, "count", "Rounds to survive", { min: 1, max: 30 }),
  firstRoundBars: rule(10, "count", "Length of the first round, in bars of four beats", { min: 1 }),
  lastRoundBars: rule(30, "count", "Length of the last round, in bars of four beats", { min: 1 }),
  reallocateEvery: rule(4, "count", "Multipliers can be reallocated after every so many rounds", { min: 1 }),
  chasersPerBar: rule(3, "rate", "Chasers that appear in each bar of round 1", { max: 500 }),
  chasersPerBarRise: rule(0.55, "rate", "Added to that by each round", { max: 500 }),
  climax: rule(1.2, "×", "Chasers in the last round, of what that rise would give", { max: 10 }),
  groupBeats: rule(4, "beats", "Time between groups", { min: 1 }),
  groupSize: rule(5, "count", "The most chasers in one group", { min: 1 }),
  warningBeats: rule(2, "beats", "How long a group's place is marked first", { min: 1 }),
  waveShare: rule(0.9, "share", "Groups of a wave that are born in its era", { min: 0.5 }),
  waveWarningBeats: rule(12, "beats", "How long before its anchor a wave is announced. At 0 there are no waves"),
  tideSpeed: rule(130, "px/s", "Speed of the tide in the shoals", { max: 500 }),
  spawnDistance: rule(520, "px", "How far from every hero a group appears, where there is room"),
  edgeBeats: rule(8, "beats", "Groups appear in the way of a hero who has run along the edge this long. 0 is never"),
  mostAlive: rule(100, "count", "No group is called while so many are alive, for one hero", { min: 1 }),
  attackers: rule(6, "count", "The most chasers that start a blow at one hero in a beat", { min: 1 }),
  killGold: rule(1, "gold", "Gold for a kill, to each hero. A party's larger horde pays no more in all"),
  roundGold: rule(22, "gold", "Gold for surviving round 1"),
  roundGoldRise: rule(2, "gold", "Added to that by each round"),
  cloister: horde(1.9, 0.6, 1),
  shoals: horde(0.9, 0.95, 1.03),
  beyond: {
    roundBars: rule(15, "count", "Length of an endless run's further rounds, in bars of four beats", { min: 1 }),
    growth: rule(0.5, "share", "What chasers gain in each of them, of a usual round's gain. They gain no speed"),
    championsEvery: rule(5, "count", "The champions come again after every so many of them", { min: 1 }),
    longestStepBars: rule(30, "count", "Bars after which the upgrade step that follows one ends", { min: 1 }),
  },
};
