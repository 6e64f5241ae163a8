import { bilingual } from "../bilingual.ts";
import { pc, type WordingsOf } from "./wording.ts";

export const components = bilingual<WordingsOf<"attack" | "survival" | "speed" | "rhythm" | "economy">>(
  {
    pierce: { name: "Pierce", about: (r) => `Your shots pass through enemies, and hit ${r.enemies} more.` },
    ricochet: {
      name: "Ricochet",
      about: (r) => `A burst rebounds to another enemy within ${r.radius} px, for ${pc(r.share)} of its damage.`,
    },
    splitShot: {
      name: "Split Shot",
      about: (r) => `Each burst adds a shot to either side, worth ${pc(r.share)} of it.`,
    },
    orbitals: { name: "Orbitals", about: (r) => `${r.count} blades circle you, and cut for ${pc(r.damage)} damage.` },
    chainSpark: {
      name: "Chain Spark",
      about: (r) => `A hit sparks on to ${r.leaps} more enemies, for ${pc(r.damage)} damage each.`,
    },
    ember: {
      name: "Ember",
      about: (r) => `Enemies you hit burn for ${r.beats} beats, taking ${pc(r.damage)} damage on each.`,
    },
    lastRound: {
      name: "Last Round",
      about: (r) => `The magazine's last burst explodes for ${pc(r.damage)} damage within ${r.radius} px.`,
    },
    executioner: { name: "Executioner", about: (r) => `A hit kills what it leaves under ${pc(r.below)} health.` },
    wideArc: {
      name: "Wide Arc",
      about: (r) => `Strikes hit all round, with ${pc(r.reach)} reach and +${pc(r.damage)} damage.`,
    },
    plating: { name: "Plating", about: (r) => `Take ${pc(r.share)} less damage.` },
    barrier: { name: "Barrier", about: (r) => `Absorbs one whole hit, then recharges for ${r.everyBeats} beats.` },
    secondWind: {
      name: "Second Wind",
      about: (r) => `Once a round, a killing blow leaves you with ${pc(r.heal)} health.`,
    },
    safeHarbor: { name: "Safe Harbor", about: (r) => `Holding an anchor heals ${pc(r.heal)} of max HP.` },
    repulsor: {
      name: "Repulsor",
      about: (r) =>
        `Every ${r.everyBeats} beats, a pulse throws nearby enemies back ${r.distance} px, for ${pc(r.damage)} damage.`,
    },
    steadfast: {
      name: "Steadfast",
      about: (r) => `Standing still, you take ${pc(r.share)} less damage and cannot be interrupted.`,
    },
    doubleDash: { name: "Double Dash", about: () => "Dash a second time before the cooldown ends." },
    longStride: {
      name: "Long Stride",
      about: (r) => `Run straight for ${r.beats} beats to build up +${r.speed} speed.`,
    },
    frostWake: {
      name: "Frost Wake",
      about: (r) =>
        `Enemies that you run past take ${pc(r.damage)} damage, and lose ${pc(r.slow)} speed for ${r.beats} beats.`,
    },
    tailwind: { name: "Tailwind", about: (r) => `A perfect reload gives +${r.speed} speed for ${r.beats} beats.` },
    updraft: {
      name: "Updraft",
      about: (r) => `Jumps last ${r.airTime}× as long. Landing shoves enemies, for ${pc(r.damage)} damage.`,
    },
    downbeat: { name: "Downbeat", about: (r) => `+${pc(r.damage)} damage on the first beat of each bar.` },
    syncopation: { name: "Syncopation", about: (r) => `Half-beats count too, at ${pc(r.power)} power.` },
    metronome: {
      name: "Metronome",
      about: (r) =>
        `Groove survives one Miss every ${r.everyBeats} beats. Full Groove adds ${pc(r.bonus)} more damage.`,
    },
    undertow: {
      name: "Undertow",
      about: (r) => `A flip takes ${pc(r.share)} of the health of the newly weak, up to ${pc(r.most)} damage.`,
    },
    stasis: {
      name: "Stasis",
      about: (r) => `Holding an anchor freezes enemies within ${r.radius} px for ${r.beats} beats.`,
    },
    echo: {
      name: "Echo",
      about: (r) => `A Perfect attack repeats ${r.delayBeats} beats later, for ${pc(r.share)} of its damage.`,
    },
    interest: {
      name: "Interest",
      about: (r) => `After each round, gain ${r.gold} gold and ${pc(r.share)} of what you hold.`,
    },
    haggler: { name: "Haggler", about: (r) => `Everything costs ${pc(r.discount)} less.` },
    bounty: { name: "Bounty", about: (r) => `Weak enemies pay ${pc(r.share)} more gold.` },
  },
  {
    pierce: { name: "穿透", about: (r) => `子弹穿过敌人，可多命中 ${r.enemies} 个。` },
    ricochet: { name: "跳弹", about: (r) => `每轮射击弹向 ${r.radius} 像素内的另一个敌人，造成 ${pc(r.share)} 伤害。` },
    splitShot: { name: "分裂弹", about: (r) => `每轮射击向两侧各加一发，各有该轮 ${pc(r.share)} 的伤害。` },
    orbitals: { name: "环刃", about: (r) => `${r.count} 把利刃环绕着你，造成 ${pc(r.damage)} 伤害。` },
    chainSpark: {
      name: "连锁电弧",
      about: (r) => `命中后电弧跳向另外 ${r.leaps} 个敌人，各造成 ${pc(r.damage)} 伤害。`,
    },
    ember: { name: "余烬", about: (r) => `命中的敌人燃烧 ${r.beats} 拍，每拍承受 ${pc(r.damage)} 伤害。` },
    lastRound: {
      name: "最后一发",
      about: (r) => `弹匣的最后一轮会爆炸，对 ${r.radius} 像素内造成 ${pc(r.damage)} 伤害。`,
    },
    executioner: { name: "处刑者", about: (r) => `命中后生命低于 ${pc(r.below)} 的敌人立即死亡。` },
    wideArc: { name: "横扫", about: (r) => `攻击打向四周，范围变为 ${pc(r.reach)}，伤害 +${pc(r.damage)}。` },
    plating: { name: "护甲片", about: (r) => `所受伤害降低 ${pc(r.share)}。` },
    barrier: { name: "屏障", about: (r) => `完全吸收一次攻击，随后充能 ${r.everyBeats} 拍。` },
    secondWind: { name: "绝处逢生", about: (r) => `每回合一次，受到致命伤害时保留 ${pc(r.heal)} 生命。` },
    safeHarbor: { name: "避风港", about: (r) => `定锚时回复 ${pc(r.heal)} 最大生命。` },
    repulsor: {
      name: "斥力波",
      about: (r) => `每 ${r.everyBeats} 拍发出冲击，把附近敌人推开 ${r.distance} 像素，造成 ${pc(r.damage)} 伤害。`,
    },
    steadfast: { name: "岿然不动", about: (r) => `站定时所受伤害降低 ${pc(r.share)}，且不会被打断。` },
    doubleDash: { name: "二段冲刺", about: () => "冷却结束前可以再冲刺一次。" },
    longStride: { name: "大步流星", about: (r) => `直线奔跑 ${r.beats} 拍，速度逐渐 +${r.speed}。` },
    frostWake: {
      name: "霜迹",
      about: (r) => `你跑过的敌人受到 ${pc(r.damage)} 伤害并减速 ${pc(r.slow)}，持续 ${r.beats} 拍。`,
    },
    tailwind: { name: "顺风", about: (r) => `完美装填后速度 +${r.speed}，持续 ${r.beats} 拍。` },
    updraft: {
      name: "上升气流",
      about: (r) => `滞空时间变为 ${r.airTime} 倍，落地时推开敌人并造成 ${pc(r.damage)} 伤害。`,
    },
    downbeat: { name: "强拍", about: (r) => `每小节第一拍的伤害 +${pc(r.damage)}。` },
    syncopation: { name: "切分音", about: (r) => `半拍也算踩准节拍，威力为 ${pc(r.power)}。` },
    metronome: {
      name: "节拍器",
      about: (r) => `每 ${r.everyBeats} 拍可失误一次而不丢律动。律动全满时伤害再 +${pc(r.bonus)}。`,
    },
    undertow: {
      name: "暗流",
      about: (r) => `时代翻转时，转为弱势的敌人损失 ${pc(r.share)} 生命，最多 ${pc(r.most)} 伤害。`,
    },
    stasis: { name: "凝滞", about: (r) => `定锚时冻结 ${r.radius} 像素内的敌人 ${r.beats} 拍。` },
    echo: { name: "回响", about: (r) => `完美攻击在 ${r.delayBeats} 拍后重现，造成其 ${pc(r.share)} 的伤害。` },
    interest: { name: "利息", about: (r) => `每回合结束时获得 ${r.gold} 金币，外加持有金币的 ${pc(r.share)}。` },
    haggler: { name: "砍价", about: (r) => `所有价格降低 ${pc(r.discount)}。` },
    bounty: { name: "悬赏", about: (r) => `击杀弱势敌人多得 ${pc(r.share)} 金币。` },
  },
);
