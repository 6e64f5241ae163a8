import { bilingual } from "./bilingual.ts";

/** Words that rise from the fight itself. Each is read in half a second. */
export const fight = bilingual(
  {
    resisted: "resisted",
    weakPoint: "WEAK",
    unison: "UNISON",
    dodged: "Dodged",
    overheated: "Overheated",
    reloaded: "Reloaded",
    jammed: "Jammed",
    staggered: "Staggered",
    retreating: "Retreating",
  },
  {
    resisted: "抵抗",
    weakPoint: "弱点",
    unison: "合击",
    dodged: "闪避",
    overheated: "过热",
    reloaded: "装填完毕",
    jammed: "卡壳",
    staggered: "失衡",
    retreating: "后撤",
  },
);
