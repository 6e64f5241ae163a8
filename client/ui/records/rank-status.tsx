import "./rank-status.css";
import type { JSX } from "preact";
import type { PartyView } from "../../../shared/protocol/party.ts";
import { isRankedEnding } from "../../../content/ranking.ts";
import type { Ending, RunWithRank } from "../../../shared/protocol/runs.ts";
import { isPracticeRun } from "../../app/modes.ts";
import { openMenu } from "../../app/navigation.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { changeBoardQuery, showBoardOf } from "./board-query.ts";

interface RankStatusProps {
  readonly party: PartyView;
  /** `outcome` is set once the run has ended, and `stored` once it has been saved. */
  readonly outcome?: Ending | undefined;
  readonly stored?: RunWithRank | undefined;
}

/** A badge over a run that says whether it counts for a leaderboard, and if not, why. */
export function RankBadge({ party: { run } }: RankStatusProps): JSX.Element | undefined {
  if (!run || isPracticeRun(run.mode)) return undefined;
  return (
    <p class={`rank-badge ${run.unranked ? "" : "ranked"}`} role="status">
      <Icon name="podium" />
      {run.unranked ? t(`records.rankStatus.short.${run.unranked}`) : t("records.rankStatus.ranked")}
    </p>
  );
}

/** Says in full whether a run is ranked, gives its rank once it has one, and links to its board. */
export function RankStatus({ party: { run, seats }, outcome, stored }: RankStatusProps): JSX.Element | undefined {
  if (!run || isPracticeRun(run.mode)) return undefined;
  const { mode, difficulty, daily } = run;
  const reason = run.unranked ?? (outcome && !isRankedEnding(mode, outcome) ? "notWon" : undefined);
  const openBoard = (): void => {
    if (stored) showBoardOf(stored);
    else changeBoardQuery({ view: "board", mode, difficulty, party: seats.length, isDaily: daily !== undefined });
    openMenu("leaderboard");
  };
  return (
    <div class={`standing ${reason ? "" : "ranked"}`}>
      <p role="status">
        {reason
          ? t(`records.rankStatus.why.${reason}`)
          : stored?.rank
            ? t("records.rankStatus.place", { rank: stored.rank })
            : t("records.rankStatus.ranked")}
      </p>
      <Button onClick={openBoard}>
        <Icon name="podium" />
        {t("menus.leaderboard")}
      </Button>
    </div>
  );
}
