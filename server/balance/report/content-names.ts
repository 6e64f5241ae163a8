import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { Attacker, DamageSource, Place } from "../../../shared/protocol/lab-damage.ts";
import type { CellResult } from "../../../shared/protocol/lab.ts";
import type { Translator } from "../../../shared/text/translator.ts";
import { traitsOf } from "../damage/breakdown.ts";

// What players call each piece of content. One that has no words goes by its id.

export const abilityName = (id: AbilityId, { find }: Translator): string => find(`abilities.${id}.name`) ?? id;

export const moveName = ({ move }: DamageSource, { find }: Translator): string => find(`moves.${move}.name`) ?? move;

export function enemyName(attacker: Attacker, { t, find }: Translator): string {
  const { enemy } = attacker;
  if (enemy === undefined) return t("report.kills.hazard");
  const kind = find(`enemies.${enemy}.name`) ?? enemy;
  const traits = traitsOf(attacker).map((trait) => find(`enemies.${enemy}.variants.${trait}`) ?? trait);
  return traits.length > 0 ? t("report.kills.enemy", { kind, traits: traits.join(t("report.kills.separator")) }) : kind;
}

export type PlayedMode = Pick<CellResult, "mode" | "level">;

/** A stage of a user's level file goes by its goal's id, even if the file has the id of a built-in level. */
export const stageName = (goal: string, { mode, level }: PlayedMode, { find }: Translator): string =>
  (level ? undefined : find(`modes.${mode}.goals.${goal}.title`)) ?? goal;

export function placeName(
  { goal = "", round, room, stage }: Place,
  played: PlayedMode,
  translator: Translator,
): string {
  const { t, find } = translator;
  if (round !== undefined) return t("report.kills.round", { round });
  if (room === undefined) return stageName(goal, played, translator);
  const name = find(`rooms.${room}.name`) ?? room;
  return stage === undefined ? name : t("report.kills.stage", { room: name, stage });
}
