import type { EXPEDITION_GOALS, LEVEL1_GOALS, Phase } from "../../shared/protocol/names.ts";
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
  /** Enemies on the plane are strong in the era of their birth. */
  born: Record<Phase, string>;
  round: (number: number, of: number) => string;
  roundBegins: (number: number) => string;
  lastRound: string;
  holdOut: (seconds: number) => string;
  newcomers: (names: readonly string[]) => string;
  champions: string;
  roundSurvived: (number: number) => string;
  roundsLeft: (count: number) => string;
  roomGoal: Record<(typeof EXPEDITION_GOALS)[number] | "upgrade", string>;
  enemiesLeft: (count: number) => string;
  stage: (number: number, of: number) => string;
  untouchable: string;
  boonTaken: string;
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
    born: { past: "Past-born", future: "Future-born" },
    round: (number, of) => `Round ${number}/${of}`,
    roundBegins: (number) => `Round ${number}`,
    lastRound: "Final round",
    holdOut: (seconds) => `Survive for ${seconds} seconds`,
    newcomers: (names) => `New: ${names.join(", ")}`,
    champions: "The champions are coming",
    roundSurvived: (number) => `Round ${number} survived`,
    roundsLeft: (count) => `${count} to go`,
    roomGoal: {
      advance: "Leave the shelter",
      clear: "Clear the room",
      collect: "Gather the shards",
      upgrade: "Upgrade",
      boon: "Take a boon",
      door: "Choose a door",
      warden: "Defeat the Warden",
    },
    enemiesLeft: (count) => `${count} left`,
    stage: (number, of) => `Stage ${number}/${of}`,
    untouchable: "Untouchable",
    boonTaken: "You have had a boon",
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
    bossStagger: "失衡",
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
    born: { past: "生于过去", future: "生于未来" },
    round: (number, of) => `第 ${number}/${of} 回合`,
    roundBegins: (number) => `第 ${number} 回合`,
    lastRound: "最终回合",
    holdOut: (seconds) => `坚持 ${seconds} 秒`,
    newcomers: (names) => `新敌人：${names.join("、")}`,
    champions: "强敌即将来袭",
    roundSurvived: (number) => `第 ${number} 回合完成`,
    roundsLeft: (count) => `还剩 ${count} 回合`,
    roomGoal: {
      advance: "离开安全区",
      clear: "肃清房间",
      collect: "拾取碎片",
      upgrade: "升级",
      boon: "领取恩赐",
      door: "选一扇门",
      warden: "击败典狱长",
    },
    enemiesLeft: (count) => `剩 ${count} 个`,
    stage: (number, of) => `第 ${number}/${of} 阶段`,
    untouchable: "无法命中",
    boonTaken: "已领取恩赐",
  },
);
