import { rule } from "../../../shared/rules/spec.ts";

export const SURVIVAL_RULES = {
  width: rule(1700, "px", "Width of the arena", { min: 800, max: 8000 }),
  depth: rule(1100, "px", "Depth of the arena", { min: 600, max: 8000 }),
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
  spawnDistance: rule(520, "px", "How far from every hero a group appears, where there is room"),
  edgeBeats: rule(8, "beats", "Groups appear in the way of a hero who has run along the edge this long. 0 is never"),
  mostAlive: rule(100, "count", "No group is called while so many are alive, for one hero", { min: 1 }),
  attackers: rule(6, "count", "The most chasers that start a blow at one hero in a beat", { min: 1 }),
  killGold: rule(1, "gold", "Gold for a kill, to each hero. A party's larger horde pays no more in all"),
  roundGold: rule(22, "gold", "Gold for surviving round 1"),
  roundGoldRise: rule(2, "gold", "Added to that by each round"),
};
