import { defineEnemy, type MoveDefinition } from "../../../shared/content/enemy.ts";
import { rule, type Rule, type ValuesOf } from "../../../shared/rules/spec.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";

const damage = (share: number): Rule => rule(share, "×", "Damage, of the ringer's attack");
const height = (px: number): Rule => rule(px, "px", "How high it reaches: a low one can be jumped");

const blowRules = (share: number, reach: number, px: number): Record<"damage" | "reach" | "height", Rule> => ({
  damage: damage(share),
  reach: rule(reach, "px", "How far it reaches from the ringer's centre"),
  height: height(px),
});

const shotRules = (share: number, speed: number, px: number): Record<"damage" | "speed" | "height", Rule> => ({
  damage: damage(share),
  speed: rule(speed, "px/s", "Speed of its shots", { min: 50, max: 2400 }),
  height: height(px),
});

const RULES = {
  hp: rule(8100, "HP", "Health, for one hero"),
  attack: rule(30, "attack", "Base attack"),
  speed: rule(900, "px/s", "Speed of his leaps", { min: 50, max: 4000 }),
  radius: rule(58, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(256, "px", "The body's height", { min: 1 }),
  bulk: rule(40, "px", "How much further away than a minion he can be struck"),
  knockback: rule(60, "px", "How far a hit throws a hero"),
  nearRange: rule(130, "px", "How far from his target he lands as he closes in"),
  farRange: rule(330, "px", "How far from his target he lands as he backs away"),
  ropeHeight: rule(210, "px", "How high he climbs while his twins fight"),
  dazedBeats: rule(4, "beats", "How long he lies dazed once his twins have fallen", { min: 1 }),
  toll: blowRules(1.2, 270, 260),
  ropeLash: blowRules(1, 340, 40),
  droppedBeat: blowRules(1.4, 520, 260),
  bellDrop: blowRules(0.8, 110, 260),
  peal: shotRules(0.3, 560, 44),
  knell: shotRules(0.75, 760, 190),
};

type RingerRules = ValuesOf<typeof RULES>;
export type RingerBlow = "toll" | "ropeLash" | "droppedBeat" | "bellDrop";

/** In px. */
const SHOT = { radius: 14, range: 800 };
const PEAL = { count: 3, gapMs: 60 };

const blow = (move: RingerBlow): MoveDefinition<RingerRules> => ({
  type: "melee",
  damage: (rules) => rules.attack * rules[move].damage,
});

/** The bell tower's boss. Between his three stages he climbs his rope, and stays there until a pair of twins has fallen. */
export default defineEnemy({
  id: "ringer",
  order: 43,
  rank: "boss",
  stages: 3,
  canSleep: true,
  summons: ["bronzeJack", "glassJack"],
  rules: RULES,
  bulk: ({ bulk }) => bulk,
  moves: {
    toll: blow("toll"),
    ropeLash: blow("ropeLash"),
    droppedBeat: blow("droppedBeat"),
    bellDrop: blow("bellDrop"),
    peal: {
      type: "shot",
      damage: ({ attack, peal }) => attack * peal.damage,
      flight: ({ peal }) => ({
        speed: peal.speed,
        z: peal.height - SHOT.radius,
        count: PEAL.count,
        gapTicks: msToTicks(PEAL.gapMs),
        ...SHOT,
      }),
    },
    knell: {
      type: "shot",
      damage: ({ attack, knell }) => attack * knell.damage,
      flight: ({ knell }) => ({
        shape: "bothWays",
        speed: knell.speed,
        z: knell.height / 2,
        halfHeight: knell.height / 2,
        count: 2,
        turnCos: -1,
        ...SHOT,
      }),
    },
  },
});
