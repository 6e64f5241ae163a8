import { t } from "../../../client/text/text.ts";
import type { EnemyCodex } from "../../../client/ui/codex/entry.ts";
import definition from "./definition.ts";

export default {
  amend(entry, { rules }) {
    const { blowsInARow: blows, breatherBeats: beats } = definition.rulesIn(rules);
    const note = t("enemies.melee.breather.note", { blows, beats });
    return { ...entry, rows: [...entry.rows, { name: t("enemies.melee.breather.name"), note, cells: ["", ""] }] };
  },
} satisfies EnemyCodex;
