const en = {
  curve: "Difficulty along the route",
  curveNote:
    "The share of its max HP that a hero loses in each fight, with its interval. Small dots are single rooms, and a " +
    "branch is off the line. Only survivors meet the later fights, and a lost fight is cut short.",
  endings: "Where runs end",
  endingsNote: "The share of all runs that end in each fight.",
  kind: { minion: "Room", elite: "Elite", event: "Event", scenery: "Scenery", boss: "Warden" },
  branch: "Branch",
  stage: (stage: number): string => `Stage ${stage}`,
  hitRates: "Hit rate of each attack",
  hitRatesNote: "Hits on heroes, for each wave of shots, Seeker or marked blow that was made.",
  hitHeadings: ["Attack", "Made", "Hits", "Hit rate"],
  shots: "Shots to dodge per second",
  shotsNote: "Shots and blows that would hit a hero who stayed where it was when they were made.",
  openings: "Attacks possible after a dodge",
  openingsNote: "The beats with an enemy to hit, from one beat on which such a shot is due until the next.",
  maps: "Where heroes are hit",
  mapsNote:
    "A larger dot is more hits a visit, on one scale for all rooms. Cover is grey, grates are outlined, and a ring " +
    "marks the entrance.",
  mapFacts: (visits: string, toll: string, shots: string, attacks: string): string =>
    `${visits} visits · ${toll} of max HP · ${shots} shots/s · ${attacks} attacks`,
};

export type RouteText = typeof en;

const zh: RouteText = {
  curve: "沿途的难度",
  curveNote:
    "英雄在每场战斗中损失的生命占最大生命的比例及其区间。小点是单个房间，支线不在连线上。" +
    "只有活下来的英雄才会遇到后面的战斗，落败的战斗会提前结束。",
  endings: "对局在何处结束",
  endingsNote: "在各场战斗中结束的对局占全部对局的比例。",
  kind: { minion: "房间", elite: "精英", event: "事件", scenery: "风景", boss: "首领" },
  branch: "支线",
  stage: (stage) => `阶段 ${stage}`,
  hitRates: "各攻击的命中率",
  hitRatesNote: "每一波弹幕、每枚追踪弹或每次有预警的攻击命中英雄的次数。",
  hitHeadings: ["攻击", "发动", "命中", "命中率"],
  shots: "每秒需要躲避的攻击",
  shotsNote: "若英雄停在攻击发动时的位置，就会被命中的子弹与攻击。",
  openings: "一次躲避后可进攻的次数",
  openingsNote: "从这样的攻击到达的一拍到下一次之间，有敌人可打的拍数。",
  maps: "英雄在哪里被击中",
  mapsNote: "圆点越大，每次到访被击中的次数越多，所有房间比例相同。灰色是掩体，方框是格栅，圆环是入口。",
  mapFacts: (visits, toll, shots, attacks) =>
    `${visits} 次到访 · 最大生命的 ${toll} · 每秒 ${shots} 发 · 进攻 ${attacks} 次`,
};

export const ROUTE_TEXT = { en, zh };
