import type { Boon, RoomKind } from "../../shared/protocol/expedition.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { pc } from "./abilities/wording.ts";
import { bilingual, type Language } from "./bilingual.ts";
import { roomNames } from "./room-names.ts";

interface ExpeditionTexts {
  room: (template: string) => string;
  kind: Record<RoomKind, string>;
  branch: string;
  boon: Record<Boon, string>;
  /** What each boon gives, and its price if it has one. */
  boonTerms: (rules: Rules) => Record<Boon, { effect: string; price?: string }>;
  route: string;
  cleared: (room: string) => string;
  ahead: string;
  comma: string;
  stop: (number: number, of: number) => string;
  fellIn: (room: string) => string;
  finished: string;
  daily: string;
  dailyNote: string;
  routeChoice: Record<"random" | "daily", string>;
}

/** A room that is newer than this page goes by its design's name. */
function roomNamer(language: Language): ExpeditionTexts["room"] {
  const named = new Map(Object.entries(roomNames[language]));
  return (template) => named.get(template) ?? template;
}

/** The route, its rooms and their altars. In this mode, gold is called shards. */
export const expedition = bilingual<ExpeditionTexts>(
  {
    room: roomNamer("en"),
    kind: { minion: "Fight", elite: "Elite", event: "Altars", scenery: "Spring", boss: "Warden" },
    branch: "Detour",
    boon: { mend: "Mend", hoard: "Hoard", relic: "Relic", whet: "Whet", brace: "Brace", stride: "Stride" },
    boonTerms: ({ expedition: { boons } }) => ({
      mend: { effect: `Heal ${pc(boons.mend.heal)} HP` },
      hoard: { effect: `+${boons.hoard.gold} shards`, price: `Costs ${pc(boons.hoard.price)} HP` },
      relic: { effect: "Gain an ability", price: `Costs ${pc(boons.relic.price)} HP` },
      whet: { effect: `Damage +${boons.whet.levels} Lv` },
      brace: { effect: `Max HP +${boons.brace.levels} Lv` },
      stride: { effect: `Speed +${boons.stride.levels} Lv` },
    }),
    route: "Route",
    cleared: (room) => `${room} cleared`,
    ahead: "Ahead",
    comma: ", ",
    stop: (number, of) => `Stop ${number} of ${of}`,
    fellIn: (room) => `Ended in ${room}`,
    finished: "The Warden has fallen",
    daily: "Daily",
    dailyNote: "Today's rooms, the same for everyone",
    routeChoice: { random: "New", daily: "Daily" },
  },
  {
    room: roomNamer("zh"),
    kind: { minion: "战斗", elite: "精英", event: "祭坛", scenery: "清泉", boss: "典狱长" },
    branch: "支线",
    boon: { mend: "疗愈", hoard: "秘藏", relic: "遗物", whet: "磨砺", brace: "固本", stride: "健步" },
    boonTerms: ({ expedition: { boons } }) => ({
      mend: { effect: `回复 ${pc(boons.mend.heal)} 生命` },
      hoard: { effect: `碎片 +${boons.hoard.gold}`, price: `消耗 ${pc(boons.hoard.price)} 生命` },
      relic: { effect: "获得一项能力", price: `消耗 ${pc(boons.relic.price)} 生命` },
      whet: { effect: `伤害 +${boons.whet.levels} 级` },
      brace: { effect: `最大生命 +${boons.brace.levels} 级` },
      stride: { effect: `速度 +${boons.stride.levels} 级` },
    }),
    route: "路线",
    cleared: (room) => `${room}已肃清`,
    ahead: "下一站",
    comma: "、",
    stop: (number, of) => `第 ${number}/${of} 站`,
    fellIn: (room) => `止步于${room}`,
    finished: "典狱长已倒下",
    daily: "每日",
    dailyNote: "今天的房间，人人相同",
    routeChoice: { random: "随机", daily: "每日" },
  },
);
