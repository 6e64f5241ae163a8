import { defineEnemy, type MoveDefinition } from "../../../shared/content/enemy.ts";
import { rule, type Rule, type ValuesOf } from "../../../shared/rules/spec.ts";
import { answerRules, CALL_MOVES } from "../../attacks/call-rules.ts";
import { STAGES } from "./stages.ts";

const blow = (damage: number, reach: number, height: number): Record<"damage" | "reach" | "height", Rule> => ({
  damage: rule(damage, "×", "Damage, of his attack"),
  reach: rule(reach, "px", "How far it reaches from his centre", { max: 5000 }),
  height: rule(height, "px", "How high it reaches: a low one can be jumped"),
});

const RULES = {
  hp: rule(15_000, "HP", "Health over his three stages, for one hero"),
  attack: rule(26, "attack", "Base attack"),
  speed: rule(900, "px/s", "Speed at which he poles across the deck", { max: 2000 }),
  radius: rule(56, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(252, "px", "The body's height", { min: 1 }),
  knockback: rule(50, "px", "How far a hit throws a hero"),
  shotSpeed: rule(620, "px/s", "Speed of his shots", { min: 50, max: 2400 }),
  answer: answerRules(3),
  oarChop: blow(1.3, 330, 260),
  oarSweep: blow(1.1, 380, 40),
  bowWave: blow(0.9, 900, 40),
  sheetLightning: blow(1.1, 900, 200),
};

type Rules = ValuesOf<typeof RULES>;
export type FerrymanMove = "oarChop" | "oarSweep" | "bowWave" | "sheetLightning";

const SHOT_RADIUS = 14;

const melee = (move: FerrymanMove): MoveDefinition<Rules> => ({
  type: "melee",
  damage: (rules) => rules.attack * rules[move].damage,
});

const shot = (move: FerrymanMove): MoveDefinition<Rules> => ({
  ...melee(move),
  type: "shot",
  flight(rules) {
    const { reach: range, height } = rules[move];
    return { speed: rules.shotSpeed, range, radius: SHOT_RADIUS, z: height / 2, halfHeight: height / 2 };
  },
});

/** Level 3's boss. Between his calls he swings his oar in the Past, and keeps away and throws the storm in the Future. */
export default defineEnemy({
  id: "ferryman",
  order: 32,
  rank: "boss",
  stages: STAGES.length,
  canSleep: true,
  rules: RULES,
  bulk: ({ radius }) => radius,
  attacks: CALL_MOVES,
  moves: {
    oarChop: melee("oarChop"),
    oarSweep: melee("oarSweep"),
    bowWave: shot("bowWave"),
    sheetLightning: shot("sheetLightning"),
  },
});
