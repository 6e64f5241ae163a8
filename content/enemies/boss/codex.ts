import { NONE, type EnemyCodex } from "../../../client/ui/codex/entry.ts";
import definition from "./definition.ts";

export default {
  /** The boss makes its melee moves only in the Past, and its shots only in the Future. */
  amend(entry) {
    const moves = Object.values(definition.moves ?? {});
    const rows = entry.rows.map((row, index) => {
      const [past = NONE, future = NONE] = row.cells;
      return { ...row, cells: moves[index]?.type === "melee" ? [past, NONE] : [NONE, future] };
    });
    return { ...entry, rows };
  },
} satisfies EnemyCodex;
