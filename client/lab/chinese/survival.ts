import type { Rules } from "../../../shared/rules/rules.ts";
import type { Described } from "./described.ts";

const arrival = { fromRound: "首次出现的回合", share: "此后在追猎者中的占比" };
const variant = {
  ...arrival,
  hp: "生命，相对于普通追猎者",
  attack: "攻击力，相对于普通追猎者",
  speed: "速度，相对于普通追猎者",
};

export const chaser: Described<Rules["enemies"]["chaser"]> = {
  hp: "第 1 回合的生命（单人时）",
  attack: "第 1 回合的基础攻击力",
  attackPerHero: "每多一名英雄增加的伤害，因为队友可以互相救起",
  speed: "第 1 回合的行走速度",
  radius: "身体半宽",
  height: "身高",
  knockback: "强势一击把英雄击退多远",
  reach: "攻击向前的范围，不含速度带来的部分",
  lungeMs: "追猎者在这段时间内走过的距离，会加到攻击范围上",
  halfWidth: "攻击向两侧的范围",
  perRound: {
    hp: "比上一回合增加的生命",
    attack: "比上一回合增加的攻击力",
    speed: "比上一回合增加的速度",
    maxHpShare: "撕裂一击的比例比上一回合增加多少",
  },
  black: variant,
  red: variant,
  green: { ...variant, stretchMs: "目标靠额外速度在这段时间内多跑的距离，会加到攻击的各个方向上" },
  rending: { ...arrival, maxHpShare: "第 1 回合一击的伤害，相对于英雄的最大生命" },
  warded: { ...arrival, wardBeats: "无敌的时长，从出现时算起", openBeats: "两次结界之间可被伤害的时长" },
  sowing: {
    ...arrival,
    firstBeats: "从出现到第一颗种子的时间：及时击杀便不会播种",
    everyBeats: "两颗种子的间隔",
    damage: "种子的伤害，相对于它的攻击力",
    speed: "种子的速度",
    range: "种子落定前飞行的距离",
    lingerMs: "种子在场上留存多久",
    radius: "种子的半宽",
    height: "种子的高度：可以跳过",
  },
  champion: {
    hp: "最后一回合头目的生命，相对于同色追猎者",
    attack: "头目的攻击力，相对于同色追猎者",
    size: "头目的体型",
    reach: "践踏的半径：可以跳过",
  },
};

export const survival: Described<Rules["survival"]> = {
  width: "场地的宽度",
  depth: "场地的纵深",
  rounds: "需要撑过的回合数",
  firstRoundBars: "第一回合的长度，以 2 秒的小节计",
  lastRoundBars: "最后一回合的长度，以 2 秒的小节计",
  reallocateEvery: "每隔这么多回合可以重新分配倍率",
  chasersPerBar: "第 1 回合每小节出现的追猎者",
  chasersPerBarRise: "每回合在此之上增加的数量",
  climax: "最后一回合的追猎者数量，相对于照常增长的数量",
  groupBeats: "两群之间的间隔",
  groupSize: "一群追猎者的最大数量",
  warningBeats: "出生点提前标记多久",
  spawnDistance: "有空间时，一群追猎者出现在离每名英雄多远的地方",
  mostAlive: "存活数达到此值时不再出怪（单人时）",
  attackers: "一拍之内最多有几个追猎者向同一名英雄出手",
  killGold: "每次击杀给每名英雄的金币。小队的敌人更多，但总额不变",
  roundGold: "撑过第 1 回合的金币",
  roundGoldRise: "每回合在此之上增加的金币",
};

export const growth: Described<Rules["growth"]> = {
  perUpgrade: {
    damage: "每次升级增加的伤害",
    fireRate: "每次升级增加的每轮发数",
    maxHp: "每次升级增加的最大生命",
    regeneration: "每次升级增加的每秒回复",
    speed: "每次升级增加的速度",
  },
  topSpeed: "无论怎样构筑，英雄奔跑的最高速度",
  upgradePrice: "一项属性首次升级的价格",
  upgradePriceRise: "同一属性每升级一次，价格增加多少",
  offers: "每次提供的能力数",
  abilityPriceRise: "每拥有一项能力，能力的价格增加多少",
  rerollPrice: "每个升级阶段首次刷新的价格",
  rerollPriceRise: "同一阶段每刷新一次，价格增加多少",
  multiplierMax: "倍率的上限。倍率以四分之一为一档，总和为 5",
  reallocationPrice: "重新分配的价格，乘以各倍率与 1 之差的平方和",
  readyBeats: "一名玩家准备后，其他人还剩多少时间",
  longestStepBars: "即使无人准备，升级阶段也会在这么多小节后结束",
};
