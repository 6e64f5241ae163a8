import type { EnemyView } from "../../shared/protocol/actors.ts";
import type { BotPerception } from "./perception.ts";

/** A bot does not go back further than this for a breakable that it could do without, in px. */
const LEFT_BEHIND = { fighting: 900, travelling: 200 };

/** Whether this enemy is a breakable that the bot means to break. A `break-blind` bot breaks only what bars its way. */
export function wantsBroken(enemy: EnemyView, { view, hero, level, stage, restrictions }: BotPerception): boolean {
  const id = view.terrain.features?.breakables.find(({ enemyId }) => enemyId === enemy.id)?.id;
  if (id === undefined) return false;
  if (stage?.until.type === "broken" && stage.until.ids.includes(id)) return true;
  if (level?.breakables?.some((each) => each.id === id && each.walls)) return true;
  const isPassed = hero.x - enemy.x > LEFT_BEHIND[view.goal.place ? "travelling" : "fighting"];
  return !restrictions.includes("break-blind") && (!isPassed || view.gate?.state === "locked");
}
