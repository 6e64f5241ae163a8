import type { LEVEL1_GOALS, Phase } from "../../shared/protocol/names.ts";
import { bilingual } from "./bilingual.ts";

interface HudTexts {
  goal: Record<(typeof LEVEL1_GOALS)[number], string>;
  melee: string;
  ranged: string;
  /** How the boss fights in each phase. */
  bossStyle: Record<Phase, string>;
  bossCast: string;
  bossStagger: string;
  slam: string;
  dash: string;
  ammo: string;
  overheated: string;
  groove: string;
  early: string;
  late: string;
  down: string;
  reviving: string;
  away: string;
  go: string;
  drawThrough: string;
  roundTrip: (ms: number) => string;
  linkLost: string;
}

export const hud = bilingual<HudTexts>(
  {
    goal: {
      firstMinion: "Defeat the guard",
      rangedMinion: "Defeat the shooter",
      reinforcements: "Hold the quay",
      gate: "Go through the gate",
      boss: "Defeat the boss",
    },
    melee: "Melee",
    ranged: "Ranged",
    bossStyle: { past: "Heavy blows", future: "Fast barrages" },
    bossCast: "Retreating",
    bossStagger: "Staggered",
    slam: "Slam",
    dash: "Dash",
    ammo: "Ammo",
    overheated: "Hot",
    groove: "Groove",
    early: "Early",
    late: "Late",
    down: "Down",
    reviving: "Reviving",
    away: "Away",
    go: "Go",
    drawThrough: "Gathering the party",
    roundTrip: (ms) => `${ms} ms`,
    linkLost: "Offline",
  },
  {
    goal: {
      firstMinion: "击败守卫",
      rangedMinion: "击败射手",
      reinforcements: "守住码头",
      gate: "穿过大门",
      boss: "击败首领",
    },
    melee: "近战",
    ranged: "远程",
    bossStyle: { past: "沉重近战", future: "快速弹幕" },
    bossCast: "即将后撤",
    bossStagger: "硬直",
    slam: "重击",
    dash: "冲刺",
    ammo: "弹药",
    overheated: "过热",
    groove: "律动",
    early: "偏早",
    late: "偏晚",
    down: "倒地",
    reviving: "救援中",
    away: "离开",
    go: "开始",
    drawThrough: "队伍即将集合",
    roundTrip: (ms) => `${ms} 毫秒`,
    linkLost: "已断线",
  },
);
