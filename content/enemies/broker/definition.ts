import { defineEnemy, type MoveDefinition } from "../../../shared/content/enemy.ts";
import { rule, type Rule, type ValuesOf } from "../../../shared/rules/spec.ts";

const blow = (damage: number, reach: number, height: number): Record<"damage" | "reach" | "height", Rule> => ({
  damage: rule(damage, "×", "Damage, of her attack"),
  reach: rule(reach, "px", "How far it reaches"),
  height: rule(height, "px", "How high it reaches: a low one can be jumped"),
});

const RULES = {
  hp: rule(5400, "HP", "Health over all three stages, for one hero"),
  attack: rule(30, "attack", "Base attack"),
  speed: rule(190, "px/s", "Walking speed"),
  radius: rule(52, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(252, "px", "The body's height", { min: 1 }),
  bulk: rule(40, "px", "How much further away than a minion she can be struck"),
  knockback: rule(44, "px", "How far a hit throws a hero"),
  nearRange: rule(130, "px", "In the Past she walks up to this distance from a hero"),
  skipDistance: rule(190, "px", "In the Future she skips back so far, in every other bar"),
  soakedBeats: rule(6, "beats", "How long her guard stays down after she has climbed out of the water", { min: 2 }),
  jab: blow(1, 270, 240),
  twirl: blow(1, 280, 40),
  foreclose: blow(1.4, 520, 240),
  hourglass: blow(0.78, 90, 240),
  coins: {
    damage: rule(0.5, "×", "Damage of one coin, of her attack"),
    shots: rule(3, "count", "Coins in a throw", { min: 1, max: 15 }),
    speed: rule(520, "px/s", "Speed of a coin", { min: 50, max: 2400 }),
  },
};

type BrokerRules = ValuesOf<typeof RULES>;
export type BrokerBlow = "jab" | "twirl" | "foreclose" | "hourglass";
export type BrokerMove = BrokerBlow | "coins";

/** She fights on her bank, then on her bridge, and last on her roof. */
export const STAGE = { bank: 1, bridge: 2, roof: 3 } as const;

/** Coins roll low enough to be jumped. In px and ticks. */
const COIN = { range: 620, radius: 14, z: 22, gapTicks: 4 } as const;

const melee = (move: BrokerBlow): MoveDefinition<BrokerRules> => ({
  type: "melee",
  damage: (rules) => rules.attack * rules[move].damage,
});

/** Level 2's boss. Her parasol is a guard, which opens at the end of the bar in the Past and on the backbeat in the Future. */
export default defineEnemy({
  id: "broker",
  order: 22,
  rank: "boss",
  stages: STAGE.roof,
  canSleep: true,
  rules: RULES,
  bulk: ({ bulk }) => bulk,
  guard: (_rules, { phase, stage }) => (stage === STAGE.bridge ? [-1] : phase === "past" ? [-2, -1] : [2, -1]),
  moves: {
    jab: melee("jab"),
    twirl: melee("twirl"),
    foreclose: melee("foreclose"),
    hourglass: melee("hourglass"),
    coins: {
      type: "shot",
      damage: ({ attack, coins }) => attack * coins.damage,
      flight: ({ coins }) => ({ ...COIN, speed: coins.speed, count: coins.shots }),
    },
  },
  botHints: { fallsWithFloor: true },
});
