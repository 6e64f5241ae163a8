import { campaignLevel, levelAfter } from "../../../content/campaign.ts";
import { resumeGoalAt, stageIndexOf } from "../../../shared/campaign/run-start.ts";
import type { PartyCommand, RunInfo } from "../../../shared/protocol/party.ts";
import { navigate } from "../../app/navigation.ts";
import { isOpen } from "../../app/progress.ts";
import { send, sendReady, type Room } from "../../app/room.ts";
import { stageName } from "../../text/campaign.ts";
import { runLevel } from "../../text/level-words.ts";
import { t } from "../../text/text.ts";
import { isHost } from "../party/seats.tsx";

export interface OnwardStep {
  readonly label: string;
  /** The stage that it leads to. */
  readonly stage?: string;
  readonly act: () => void;
}

const playing = (
  room: Room,
  label: string,
  change: Omit<Extract<PartyCommand, { type: "configure" }>, "type">,
): OnwardStep => ({
  label,
  act() {
    send({ type: "configure", ...change });
    void sendReady(room, change.mode);
  },
});

function afterWin(room: Room, { mode, challengeCounts }: RunInfo): OnwardStep | undefined {
  if (!campaignLevel(mode) || !challengeCounts) return undefined;
  const next = levelAfter(mode)?.id;
  // A solo player goes by the map, which tells the next level's story. A party reads it where it is.
  if (room.party.kind === "coop")
    return next && isOpen(next) ? playing(room, t("campaign.next"), { mode: next }) : undefined;
  return {
    label: next ? t("campaign.next") : t("campaign.map"),
    act: () => navigate({ page: "map", level: next ?? mode }),
  };
}

/**
 * What leads on from a run of a level: the next level after a win, the last checkpoint after a loss, and the whole level
 * after practice. Only the host has it, and only until something else has been chosen.
 */
export function onwardStep(room: Room, played: RunInfo): OnwardStep | undefined {
  const { party, result } = room;
  const { value: level } = runLevel;
  if (!level || !result || !isHost(room) || party.mode !== played.mode) return undefined;
  if (party.start) return playing(room, t("campaign.wholeLevel"), { start: null });
  if (played.start?.practiceTempo !== undefined) return undefined;
  if (result.outcome === "won") return afterWin(room, played);
  const goal = resumeGoalAt(level, stageIndexOf(level, result.goal));
  if (!goal) return undefined;
  return { ...playing(room, t("campaign.goOn"), { start: { goal } }), stage: stageName(level.id, goal) };
}
