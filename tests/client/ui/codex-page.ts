import { topicsOf } from "../../../client/ui/codex/topics.ts";
import { modeOf } from "../../../content/catalog.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";

/** The Codex's page with this id, for a built-in mode or a level. An enemy's id needs no prefix. */
export function codexPage(id, rules, modeOrLevel) {
  const mode = modeOf(modeOrLevel);
  const topic = topicsOf(mode).find((each) => [id, `enemies.${id}`].includes(each.id));
  return topic.entry({ rules, mode, tempo: new TempoMap(mode.tempo) });
}
