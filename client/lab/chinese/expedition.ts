import type { Rules } from "../../../shared/rules/rules.ts";
import type { ExpeditionKind } from "../../../shared/protocol/names.ts";
import type { Described } from "./described.ts";

const body = { speed: "速度", radius: "身体半宽", height: "身高" };
const foe = {
  ...body,
  hp: "第一个房间里的生命（单人时）",
  attack: "第一个房间里的基础攻击力",
  knockback: "打断时把英雄击退多远",
  restBeats: "攻击后的空当，不含强弱带来的部分",
  shards: "掉落的碎片数",
};

export const expeditionEnemies: Described<Pick<Rules["enemies"], ExpeditionKind>> = {
  hound: foe,
  flyer: { ...foe, altitude: "飞行高度。高过挥击的范围时，只有跳跃、重击或射击能打到它" },
  turret: foe,
  bell: foe,
  stalker: foe,
  herald: foe,
  warden: { ...body, hp: "三个阶段的总生命（单人时）", attack: "基础攻击力", knockback: "突进把英雄击退多远" },
};

const damage = "伤害，相对于发动者的攻击力";
const shot = { damage, speed: "速度", radius: "子弹半宽" };
const range = "子弹的射程";
const windUpBeats = "落点提前标出多久";
const blow = { damage, halfWidth: "向两侧的范围", windUpBeats };
const height = "高度：可以跳过";

export const attacks: Described<Rules["attacks"]> = {
  rain: { ...shot, range },
  volley: { ...shot, range, darts: "每波的飞镖数", gapMs: "飞镖之间的间隔" },
  seeker: { ...shot, turnRate: "每秒最多能转多少圈", beats: "追踪的时长" },
  lunge: { ...blow, reach: "突进的最远距离" },
  ring: { damage, speed: "速度", halfWidth: "厚度的一半", height },
  beam: blow,
  swipe: { ...blow, reach: "向前的范围" },
  geyser: { damage: "对格栅上英雄的伤害", height, windUpBeats },
};

const price = "代价，相对于最大生命。不会夺走最后一点";
const upgrades = { levels: "给予的升级次数" };

export const expedition: Described<Rules["expedition"]> = {
  firstStep: "跳过路线的前几步，用来试玩后面的房间",
  startGold: "每名英雄的初始金币",
  harm: "所有攻击与格栅的伤害，在各自的数值之上再乘",
  perFight: { hp: "小怪比上一场战斗增加的生命", attack: "小怪比上一场战斗增加的攻击力" },
  attackPerHero: "每多一名英雄，敌人的攻击增加的伤害",
  shelter: "英雄离入口这么远时战斗开始",
  warningBeats: "敌人的出生点提前标出多久",
  eliteWarningBeats: "精英的出生点提前标出多久",
  clearHeal: "清空房间恢复的生命，相对于最大生命",
  shard: {
    gold: "一枚碎片给每名英雄的金币。小队遇到的敌人更多，总额不变",
    ms: "碎片停留的时长",
    branch: "支线上碎片的价值",
  },
  padRadius: "英雄要站得多近才能选择门或祭坛",
  padBeats: "英雄在祭坛前、或全队在门前要站多久",
  voteBeats: "有英雄站到门前之后，其他人还有多久可以投票",
  boons: {
    mend: { heal: "恢复的生命，相对于最大生命" },
    hoard: { gold: "给予的金币", price },
    relic: { price },
    whet: upgrades,
    brace: upgrades,
    stride: upgrades,
  },
};
