import type { JSX } from "preact";
import { campaignLevel } from "../../../content/campaign.ts";
import { isWithin } from "../../../shared/campaign/challenge.ts";
import type { Medal } from "../../../shared/campaign/progress.ts";
import type { Level } from "../../../shared/levels/level.ts";
import type { Fighter, RunInfo } from "../../../shared/protocol/party.ts";
import { navigate } from "../../app/navigation.ts";
import { newMedalsIn } from "../../app/progress.ts";
import type { Room } from "../../app/room.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { MedalList } from "./medals.tsx";
import { Story } from "./story.tsx";

/** The run's count for the first limit of the challenge that it did not keep within. */
function shortfallOf({ challenge = [] }: Level, { challengeCounts = [], start }: RunInfo): string | undefined {
  const count = challengeCounts.find((each, index) => challenge[index] && !isWithin(challenge[index], each));
  return count === undefined || start ? undefined : t("campaign.thisRun", { figure: Math.ceil(count) });
}

interface CampaignCardProps {
  readonly room: Room;
  readonly played: RunInfo;
  readonly fighter: Fighter;
}

/** After a win: the medals that this run earned for one of its players, and how the story goes on. */
export function CampaignCard({ room, played, fighter }: CampaignCardProps): JSX.Element | undefined {
  const level = campaignLevel(played.mode);
  if (!level || room.result?.outcome !== "won" || !played.challengeCounts) return undefined;
  const newMedals = fighter.seat === room.seat && !fighter.left ? newMedalsIn(room) : [];
  const noteOf = (medal: Medal): string | undefined =>
    newMedals.includes(medal) ? t("campaign.new") : medal === "challenge" ? shortfallOf(level, played) : undefined;
  return (
    <section class="card campaign-card" aria-label={t("campaign.title")}>
      {fighter.award && <MedalList level={level} earned={fighter.award.medals} noteOf={noteOf} />}
      <Story mode={level.id} part="after" />
      {room.party.mode !== level.id && <Story mode={room.party.mode} part="before" />}
    </section>
  );
}

export function MapButton({ mode }: { readonly mode: string }): JSX.Element {
  return (
    <Button label={t("campaign.map")} title={t("campaign.map")} onClick={() => navigate({ page: "map", level: mode })}>
      <Icon name="map" />
    </Button>
  );
}
