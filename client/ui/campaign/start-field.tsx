import type { JSX } from "preact";
import { campaignLevel } from "../../../content/campaign.ts";
import { stagesOpenIn } from "../../app/progress.ts";
import { send, type Room } from "../../app/room.ts";
import { startLabel } from "../../text/campaign.ts";
import { t } from "../../text/text.ts";
import { ButtonGroupField } from "../base/fields.tsx";
import { isHost } from "../party/seats.tsx";
import { PracticeChoice, usualPractice } from "./practice-choice.tsx";

/** The lobby's choice between a whole level and practice. Going on from a checkpoint is chosen on the results. */
export function StartField({ room }: { readonly room: Room }): JSX.Element | undefined {
  const { mode, start } = room.party;
  const level = campaignLevel(mode);
  const isHosting = isHost(room);
  if (!level || !(start ?? (isHosting && stagesOpenIn(level) > 0))) return undefined;
  const chosen = !start ? "whole" : start.practiceTempo === undefined ? "checkpoint" : "practice";
  const starts = { whole: null, checkpoint: start, practice: chosen === "practice" ? start : usualPractice(level) };
  return (
    <>
      <ButtonGroupField
        label={t("campaign.start")}
        options={chosen === "checkpoint" ? (["whole", "checkpoint"] as const) : (["whole", "practice"] as const)}
        nameOf={(id) =>
          id === "checkpoint" && start
            ? startLabel(mode, start)
            : t(id === "whole" ? "campaign.wholeLevel" : "campaign.practice")
        }
        value={chosen}
        disabled={!isHosting}
        onChange={(id) => send({ type: "configure", start: starts[id] })}
      />
      {start && chosen === "practice" && (
        <PracticeChoice
          level={level}
          value={start}
          disabled={!isHosting}
          onChange={(changed) => send({ type: "configure", start: changed })}
        />
      )}
    </>
  );
}
