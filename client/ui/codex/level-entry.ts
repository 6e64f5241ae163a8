import type { Level } from "../../../shared/levels/level.ts";
import { medalTerms, stageName, tempoLabel } from "../../text/campaign.ts";
import { findMessage, idsUnder, t } from "../../text/text.ts";
import { isResumePoint } from "../../../shared/levels/stage-start.ts";
import type { CodexContext, CodexEntry, CodexRow } from "./entry.ts";

/** A level's own page: its tempo, the mechanisms that its words describe, its checkpoints and its challenge. */
export function levelEntry(level: Level, { rules }: CodexContext): CodexEntry {
  const { id, stages, challenge } = level;
  const mechanisms = idsUnder(`modes.${id}.mechanisms`).map((mechanism): CodexRow => ({
    name: findMessage(`modes.${id}.mechanisms.${mechanism}.name`) ?? mechanism,
    note: findMessage(`modes.${id}.mechanisms.${mechanism}.about`, { ...rules }) ?? "",
    cells: [],
  }));
  const checkpoints = stages.filter((_, index) => isResumePoint(level, index)).map(({ goal }) => stageName(id, goal));
  const rows = [
    challenge && { name: t("campaign.medals.challenge"), note: medalTerms(id, "challenge") },
    checkpoints.length > 0 && { name: t("campaign.checkpoints"), note: checkpoints.join(" · ") },
  ];
  return {
    about: findMessage(`modes.${id}.about`) ?? "",
    stats: [
      [t("campaign.bpm"), tempoLabel(level)],
      [t("codex.stages"), stages.length],
    ],
    columns: [t("campaign.features")],
    rows: [...mechanisms, ...rows.flatMap((row) => (row ? { ...row, cells: [] } : []))],
  };
}
