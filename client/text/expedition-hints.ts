import type { EXPEDITION_GOALS, ExpeditionMove } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { bilingual } from "./bilingual.ts";
import { prompt, type Hint } from "./prompt.ts";

interface Hints {
  goals: (rules: Rules) => Record<(typeof EXPEDITION_GOALS)[number], Hint>;
  /** Each attack's answer, then its look. */
  attacks: Record<ExpeditionMove, Omit<Hint, "title">>;
}

export const expeditionHints = bilingual<Hints>(
  {
    goals: ({ expedition: { shard } }) => ({
      advance: {
        title: "The shelter",
        task: prompt`Look the room over, then step out with ${"move"}`,
        why: "Nothing stirs until you leave the entrance. Cover stops shots.",
      },
      clear: {
        title: "Clear the room",
        task: prompt`On the beat, shoot with ${"shoot"} or strike with ${"strike"}`,
        why: "Every attack leaves an opening. Dodge first, then hit back.",
      },
      collect: {
        title: "Shards",
        task: prompt`Run over them with ${"move"}`,
        why: `They last ${shard.ms / 1000} seconds, and buy upgrades once the room is clear.`,
      },
      boon: {
        title: "Altars",
        task: prompt`Stand at an altar to take its boon`,
        why: "You may take one in each room. Some cost health.",
      },
      door: {
        title: "Choose a door",
        task: prompt`Stand at a door to go through`,
        why: "Each shows what lies behind it. A party goes where most of it stands.",
      },
      warden: {
        title: "The Warden",
        task: prompt`Answer each attack, and hit back in the gaps`,
        why: "You have met all six. It has three stages, and keeps time with the music.",
      },
    }),
    attacks: {
      rain: { task: prompt`Weave through the gaps with ${"move"}`, why: "Yellow discs: many, and slow." },
      volley: { task: prompt`Step aside with ${"move"}`, why: "Purple darts fly at where you stood." },
      seeker: {
        task: prompt`Dash through with ${"dash"}, then keep running`,
        why: "Red stars home until they burn out.",
      },
      lunge: {
        task: prompt`Press ${"dash"} on the beat as it rushes`,
        why: "It crouches first, and is too wide to outrun.",
      },
      ring: { task: prompt`Jump it with ${"jump"}`, why: "A red ring fills the room, and passes under cover." },
      beam: { task: prompt`Get off the line with ${"move"}`, why: "A red line marks it well before it fires." },
      swipe: {
        task: prompt`Back off, or press ${"dash"} as it falls`,
        why: "A hound swipes up close, then lies open.",
      },
      geyser: {
        task: prompt`Keep off the grates, or jump with ${"jump"}`,
        why: "They erupt once a bar during a fight.",
      },
    },
  },
  {
    goals: ({ expedition: { shard } }) => ({
      advance: {
        title: "安全区",
        task: prompt`先看清房间，再用 ${"move"} 走出去`,
        why: "离开入口之前，敌人不会行动。掩体能挡住子弹。",
      },
      clear: {
        title: "肃清房间",
        task: prompt`踩着节拍按 ${"shoot"} 射击，或按 ${"strike"} 攻击`,
        why: "每次攻击之后都有破绽。先躲，再还手。",
      },
      collect: {
        title: "碎片",
        task: prompt`用 ${"move"} 跑过去拾取`,
        why: `碎片只留存 ${shard.ms / 1000} 秒，肃清房间后可用来升级。`,
      },
      boon: { title: "祭坛", task: prompt`站在祭坛前，领取它的恩赐`, why: "每个房间只能选一个，有的要付出生命。" },
      door: { title: "选一扇门", task: prompt`站在门前即可通过`, why: "门上标着门后有什么。队伍走人最多的那一扇。" },
      warden: {
        title: "典狱长",
        task: prompt`逐一化解它的招式，趁间隙还手`,
        why: "六种招式你都见过了。它有三个阶段，出招紧跟音乐。",
      },
    }),
    attacks: {
      rain: { task: prompt`用 ${"move"} 从缝隙间穿过`, why: "黄色圆弹：数量多，速度慢。" },
      volley: { task: prompt`用 ${"move"} 侧移一步`, why: "紫色飞镖射向你刚才站的位置。" },
      seeker: { task: prompt`按 ${"dash"} 冲刺穿过，再继续跑`, why: "红色星弹会一直追踪，直到燃尽。" },
      lunge: { task: prompt`它扑来的那一拍，按 ${"dash"}`, why: "它会先伏身。范围太宽，跑是跑不掉的。" },
      ring: { task: prompt`按 ${"jump"} 跳过去`, why: "红色地环会扫过全场，掩体也挡不住。" },
      beam: { task: prompt`用 ${"move"} 离开红线`, why: "发射之前，红线会早早标出位置。" },
      swipe: { task: prompt`退开，或在落下时按 ${"dash"}`, why: "猎犬近身时会挥爪，随后露出破绽。" },
      geyser: { task: prompt`避开格栅，或按 ${"jump"} 跳起`, why: "战斗中，格栅每小节喷发一次。" },
    },
  },
);
