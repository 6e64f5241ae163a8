import type { EnemyCodex } from "../../../client/ui/codex/entry.ts";

export default { deathMs: 3300 } satisfies EnemyCodex;
