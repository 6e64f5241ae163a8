import { bilingual } from "../bilingual.ts";
import { pc, type WordingsOf } from "./wording.ts";

export const links = bilingual<WordingsOf<"dimensionLinks" | "attributeLinks">>(
  {
    lifesteal: { name: "Lifesteal", about: (r) => `Heal ${pc(r.share)} of the HP that enemies lose to you.` },
    thornArmor: {
      name: "Thorn Armor",
      about: (r) => `When you are hurt, enemies within ${r.radius} px take ${pc(r.share)} of that damage.`,
    },
    bloodlust: {
      name: "Bloodlust",
      about: (r) =>
        `Each kill gives +${r.speed} speed, up to ${r.stacks} stacks. One fades every ${r.fadeBeats} beats.`,
    },
    magicAbyss: {
      name: "Magic Abyss",
      about: (r) =>
        `Run a loop within ${r.trailBeats} beats: a ${r.fieldBeats}-beat field deals ${pc(r.damage)} damage per 100 px across.`,
    },
    fury: {
      name: "Fury",
      about: (r) =>
        `Every ${r.perStack} damage taken gives +${r.speed} speed, up to ${r.stacks} stacks. One fades every ${r.fadeBeats} beats.`,
    },
    bloodBlossoms: {
      name: "Blood Blossoms",
      about: (r) =>
        `A flower opens every ${r.everyBeats} beats. Reach it within ${r.lastBeats} to heal ${pc(r.heal)} of max HP.`,
    },
    heavyKeel: { name: "Heavy Keel", about: (r) => `+${pc(r.damage)} damage for every 100 max HP.` },
    slipstream: { name: "Slipstream", about: (r) => `While you move, +${r.shots} shots a burst for every 100 speed.` },
    overflow: {
      name: "Overflow",
      about: (r) => `Each HP regenerated past full adds ${pc(r.damage)} to your next burst, up to ${pc(r.most)}.`,
    },
    triageRounds: { name: "Triage Rounds", about: (r) => `Every ${r.hits} shots that hit heal ${r.heal} HP.` },
    recoilDrive: {
      name: "Recoil Drive",
      about: (r) => `Firing on the run drives you on ${r.thrust} px times your damage, up to ${r.most}.`,
    },
    trophyHunter: {
      name: "Trophy Hunter",
      about: (r) => `${pc(r.share)} of overkill becomes max HP, up to ${r.perRound} a round.`,
    },
    blur: { name: "Blur", about: (r) => `Every 100 px run builds ${r.shield} shield, up to ${pc(r.most)} of max HP.` },
    secondPulse: {
      name: "Second Pulse",
      about: (r) => `Above ${pc(r.fullAbove)} health, +${r.shots} shots a burst for each point of regeneration.`,
    },
    jettison: { name: "Jettison", about: (r) => `+${r.speed} speed for every 100 HP that you are missing.` },
  },
  {
    lifesteal: { name: "吸血", about: (r) => `敌人因你损失的生命，有 ${pc(r.share)} 治疗你。` },
    thornArmor: { name: "荆棘甲", about: (r) => `受伤时，${r.radius} 像素内的敌人承受该伤害的 ${pc(r.share)}。` },
    bloodlust: {
      name: "嗜血",
      about: (r) => `每次击杀速度 +${r.speed}，最多 ${r.stacks} 层，每 ${r.fadeBeats} 拍消退一层。`,
    },
    magicAbyss: {
      name: "魔法深渊",
      about: (r) =>
        `用 ${r.trailBeats} 拍长的足迹围成一圈：${r.fieldBeats} 拍内持续伤害圈中敌人，每 100 像素宽造成 ${pc(r.damage)} 伤害。`,
    },
    fury: {
      name: "狂怒",
      about: (r) => `每承受 ${r.perStack} 点伤害速度 +${r.speed}，最多 ${r.stacks} 层，每 ${r.fadeBeats} 拍消退一层。`,
    },
    bloodBlossoms: {
      name: "血之花",
      about: (r) => `每 ${r.everyBeats} 拍开出一朵花，${r.lastBeats} 拍内赶到可回复 ${pc(r.heal)} 最大生命。`,
    },
    heavyKeel: { name: "沉重龙骨", about: (r) => `每 100 点最大生命使伤害 +${pc(r.damage)}。` },
    slipstream: { name: "尾流", about: (r) => `移动时，每 100 点速度使每轮射击 +${r.shots} 发。` },
    overflow: {
      name: "满溢",
      about: (r) => `满血后每再生一点生命，下一轮射击伤害 +${pc(r.damage)}，最多 ${pc(r.most)}。`,
    },
    triageRounds: { name: "急救弹", about: (r) => `每命中 ${r.hits} 发，回复 ${r.heal} 点生命。` },
    recoilDrive: {
      name: "后坐推进",
      about: (r) => `奔跑中射击会向前推进 ${r.thrust} 像素乘以伤害倍率，最多 ${r.most}。`,
    },
    trophyHunter: {
      name: "战利品猎人",
      about: (r) => `溢出伤害的 ${pc(r.share)} 化为最大生命，每回合最多 ${r.perRound} 点。`,
    },
    blur: { name: "残影", about: (r) => `每奔跑 100 像素获得 ${r.shield} 点护盾，最多为最大生命的 ${pc(r.most)}。` },
    secondPulse: {
      name: "第二脉搏",
      about: (r) => `生命高于 ${pc(r.fullAbove)} 时，每点再生使每轮射击 +${r.shots} 发。`,
    },
    jettison: { name: "抛载", about: (r) => `每损失 100 点生命，速度 +${r.speed}。` },
  },
);
