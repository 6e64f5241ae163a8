import type { AbilityId } from "../../shared/protocol/growth.ts";
import { pc, type Wordings } from "./abilities/wording.ts";
import { bilingual } from "./bilingual.ts";
import { growth } from "./growth.ts";

interface ExpeditionGrowth {
  words: typeof growth.en;
  about: { readonly [Id in AbilityId]?: Wordings<AbilityId>[Id]["about"] };
  topics: Record<"attributes" | "abilities", string>;
}

/** Growth as Expedition speaks of it: shards and fights, where Survival has gold and rounds. */
export const expeditionGrowth = bilingual<ExpeditionGrowth>(
  {
    words: {
      ...growth.en,
      gold: "Shards",
      next: "To the doors",
      starting: "Opening the doors",
      startsIn: (seconds) => `Doors open in ${seconds} s`,
      attributeNote: { ...growth.en.attributeNote, maxHp: "Wounds carry over from room to room." },
      refusal: { ...growth.en.refusal, notEnoughGold: "Not enough shards." },
      tour: {
        ...growth.en.tour,
        attributes: "Kills drop shards. Spend them on attributes: each upgrade of the same one costs more.",
        ready: "Shards that you keep carry over. Go on when you are ready, and choose a door.",
      },
    },
    about: {
      trophyHunter: (r) => `${pc(r.share)} of overkill becomes max HP, up to ${r.perRound} a fight.`,
      executioner: (r) => `A hit kills what it leaves under ${pc(r.below)} health, or ends the Warden's stage.`,
      secondWind: (r) => `Once a fight, a killing blow leaves you with ${pc(r.heal)} health.`,
      interest: (r) => `After each fight, gain ${r.gold} shards and ${pc(r.share)} of what you hold.`,
      bounty: (r) => `Weak enemies pay ${pc(r.share)} more shards.`,
    },
    topics: {
      attributes: "Shards buy upgrades after each fight. A multiplier scales what an attribute's upgrades give.",
      abilities:
        "A few are offered after each fight. A link turns one thing into another. Damage in % is of your attack.",
    },
  },
  {
    words: {
      ...growth.zh,
      gold: "碎片",
      next: "去选门",
      starting: "即将开门",
      startsIn: (seconds) => `${seconds} 秒后开门`,
      attributeNote: { ...growth.zh.attributeNote, maxHp: "伤势会带到下一个房间。" },
      refusal: { ...growth.zh.refusal, notEnoughGold: "碎片不足。" },
      tour: {
        ...growth.zh.tour,
        attributes: "击杀会掉落碎片。用它升级属性：同一属性每升一级都会更贵。",
        ready: "没花完的碎片会保留。准备好就去选一扇门吧。",
      },
    },
    about: {
      trophyHunter: (r) => `溢出伤害的 ${pc(r.share)} 化为最大生命，每场战斗最多 ${r.perRound} 点。`,
      executioner: (r) => `命中后生命低于 ${pc(r.below)} 的敌人立即死亡；对典狱长则结束当前阶段。`,
      secondWind: (r) => `每场战斗一次，受到致命伤害时保留 ${pc(r.heal)} 生命。`,
      interest: (r) => `每场战斗结束时获得 ${r.gold} 碎片，外加持有碎片的 ${pc(r.share)}。`,
      bounty: (r) => `击杀弱势敌人多得 ${pc(r.share)} 碎片。`,
    },
    topics: {
      attributes: "每场战斗后可用碎片升级。倍率决定一项属性的升级能带来多少提升。",
      abilities: "每场战斗后随机出售几种。联动把一项转化为另一项。百分比伤害以你的攻击力为准。",
    },
  },
);
