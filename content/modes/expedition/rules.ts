import { rule, type Rule } from "../../../shared/rules/spec.ts";

const hpPrice = (share: number): Rule => rule(share, "share", "What it costs, of max HP. It never takes the last");
const levels = (count: number): Rule => rule(count, "count", "Upgrades that it gives", { max: 20 });

const chapter = (dealtGold: number): Record<"hp" | "attack" | "dealtGold", Rule> => ({
  hp: rule(1, "×", "Health of its enemies, on top of their own figures", { min: 0.01 }),
  attack: rule(1, "×", "Attack of its enemies, on top of their own figures"),
  dealtGold: rule(dealtGold, "gold", "What the build costs that each hero is dealt when a run starts with it"),
});

const chapters = { harbour: chapter(0), observatory: chapter(500) };
const CHAPTER_COUNT = Object.keys(chapters).length;

export const EXPEDITION_RULES = {
  chapter: rule(1, "count", "The chapter with which a run starts", { min: 1, max: CHAPTER_COUNT }),
  lastChapter: rule(
    0,
    "count",
    "The chapter that ends the run. At 0 it is the last, or the one that `firstStep` skips into",
    { max: CHAPTER_COUNT },
  ),
  chapters,
  firstStep: rule(0, "count", "Steps of the route to leave out, to try its later rooms"),
  startGold: rule(0, "gold", "Gold that each hero starts with"),
  harm: rule(1, "×", "Damage of every attack and grate, on top of its own figure"),
  perFight: {
    hp: rule(0.18, "×", "Health that lesser enemies gain on the fight before", { max: 2 }),
    attack: rule(0.03, "×", "Attack that they gain on the fight before", { max: 2 }),
  },
  attackPerHero: rule(0.29, "×", "Damage added to enemies' attacks by each further hero"),
  shelter: rule(220, "px", "The fight starts when a hero goes this far from the entrance", { max: 400 }),
  warningBeats: rule(3, "beats", "How long an enemy's place is marked first", { min: 1 }),
  eliteWarningBeats: rule(8, "beats", "How long an elite's is", { min: 1 }),
  clearHeal: rule(0.17, "share", "Max HP that clearing a room restores", { min: 0.01 }),
  bossHeal: rule(1, "share", "Max HP that a boss's fall restores, for the next chapter", { min: 0.01 }),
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
    quicken: { levels: levels(2) },
    pact: {
      levels: levels(5),
      lost: rule(2, "count", "Upgrades of max HP that it takes, of those there are", { max: 20 }),
    },
  },
};
