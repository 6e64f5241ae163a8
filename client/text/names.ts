import type {
  Affix,
  Difficulty,
  EnemyKind,
  EnemyMove,
  Grade,
  PersonaName,
  Phase,
  RunMode,
  Variant,
} from "../../shared/protocol/names.ts";
import { bilingual } from "./bilingual.ts";

interface Names {
  mode: Record<RunMode, string>;
  difficulty: Record<Difficulty, string>;
  persona: Record<PersonaName, string>;
  phase: Record<Phase, string>;
  grade: Record<Grade, string>;
  strength: Record<"strong" | "weak", string>;
  enemy: Record<EnemyKind, string>;
  variant: Record<Variant, string>;
  affix: Record<Affix, string>;
  champion: string;
  move: Record<EnemyMove, string>;
  player: (seat: number) => string;
  bot: (persona: string) => string;
}

/** What the game's own things are called. */
export const names = bilingual<Names>(
  {
    mode: { level1: "Level 1", survival: "Survival", tutorial: "Tutorial" },
    difficulty: { easy: "Easy", normal: "Normal", hard: "Hard" },
    persona: { novice: "Novice", average: "Average", skilled: "Skilled", expert: "Expert" },
    phase: { past: "Past", future: "Future" },
    grade: { perfect: "Perfect", good: "Good", miss: "Miss" },
    strength: { strong: "Strong", weak: "Weak" },
    enemy: { melee: "Breaker", ranged: "Lamplighter", boss: "Harbourmaster", chaser: "Chaser" },
    variant: { plain: "Plain", black: "Black", red: "Red", green: "Green" },
    affix: { rending: "Rending", warded: "Warded", sowing: "Sowing" },
    champion: "Champion",
    move: {
      swing: "Swing",
      bolt: "Bolt",
      combo1: "First cut",
      combo2: "Second cut",
      combo3: "Ground smash",
      thrust: "Thrust",
      stream: "Low barrage",
      wave: "High barrage",
      twoWay: "Two-way barrage",
      claw: "Claw",
      crush: "Black crush",
      maul: "Red maul",
      dart: "Green dart",
      rend: "Rend",
      stomp: "Stomp",
      seed: "Seed",
    },
    player: (seat) => `Player ${seat + 1}`,
    bot: (persona) => `${persona} bot`,
  },
  {
    mode: { level1: "第一关", survival: "生存", tutorial: "教学" },
    difficulty: { easy: "简单", normal: "普通", hard: "困难" },
    persona: { novice: "新手", average: "一般", skilled: "熟练", expert: "高手" },
    phase: { past: "过去", future: "未来" },
    grade: { perfect: "完美", good: "良好", miss: "失误" },
    strength: { strong: "强势", weak: "弱势" },
    enemy: { melee: "破浪者", ranged: "掌灯人", boss: "港主", chaser: "追猎者" },
    variant: { plain: "普通", black: "黑色", red: "红色", green: "绿色" },
    affix: { rending: "撕裂", warded: "结界", sowing: "播种" },
    champion: "头目",
    move: {
      swing: "挥击",
      bolt: "光弹",
      combo1: "一段斩",
      combo2: "二段斩",
      combo3: "震地",
      thrust: "突刺",
      stream: "低位弹幕",
      wave: "高位弹幕",
      twoWay: "双向弹幕",
      claw: "爪击",
      crush: "黑色重压",
      maul: "红色猛击",
      dart: "绿色突袭",
      rend: "撕裂",
      stomp: "践踏",
      seed: "种子",
    },
    player: (seat) => `玩家 ${seat + 1}`,
    bot: (persona) => `${persona}机器人`,
  },
);
