import { rule } from "./spec.ts";

export const growth = {
  perUpgrade: {
    damage: rule(0.165, "×", "Damage added by an upgrade"),
    fireRate: rule(0.25, "rate", "Shots per burst added by an upgrade", { max: 10 }),
    maxHp: rule(55, "HP", "Max HP added by an upgrade"),
    regeneration: rule(0.8, "rate", "HP per second added by an upgrade"),
    speed: rule(18, "px/s", "Speed added by an upgrade"),
  },
  topSpeed: rule(500, "px/s", "The fastest that a hero can run, whatever its build"),
  upgradePrice: rule(6, "gold", "Price of an attribute's first upgrade"),
  upgradePriceRise: rule(4, "gold", "Added to that price by each upgrade of the same attribute"),
  offers: rule(4, "count", "Abilities offered at a time", { min: 1, max: 6 }),
  abilityPriceRise: rule(0.06, "×", "Added to abilities' prices by each one owned"),
  rerollPrice: rule(4, "gold", "Price of a step's first reroll"),
  rerollPriceRise: rule(3, "gold", "Added to that price by each reroll in the step"),
  multiplierMax: rule(1.75, "×", "The highest multiplier. They move in quarters, and add up to 5", { min: 1, max: 5 }),
  reallocationPrice: rule(24, "gold", "Price of a split, times the sum of its multipliers' squared distances from 1"),
  finds: rule(1, "count", "At 0, no weapons turn up as finds", { max: 1 }),
  readyBeats: rule(60, "beats", "How long the others have left once a player is ready", { min: 4 }),
  longestStepBars: rule(150, "count", "Bars after which a step ends even though nobody is ready", { min: 1 }),
};
