import { t } from "../../../client/text/text.ts";
import type { EnemyCodex } from "../../../client/ui/codex/entry.ts";
import definition from "./definition.ts";

export default {
  amend(entry, { rules }) {
    const note = t("enemies.ranged.escape.note", { hits: definition.rulesIn(rules).escape.hits });
    return { ...entry, rows: [...entry.rows, { name: t("enemies.ranged.escape.name"), note, cells: ["", ""] }] };
  },
} satisfies EnemyCodex;
