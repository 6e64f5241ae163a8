import type { JSX } from "preact";
import { campaignLevel, levelAfter } from "../../../content/campaign.ts";
import type { RunInfo } from "../../../shared/protocol/party.ts";
import { openLobby } from "../../app/lobby.ts";
import { leaveRoom, send, type Room } from "../../app/room.ts";
import { startLabel } from "../../text/campaign.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { MapButton } from "../campaign/campaign-card.tsx";
import { OnwardLabel } from "../campaign/onward-label.tsx";
import { ReadyButton } from "../party/ready-button.tsx";
import { onwardStep } from "./onward-step.ts";
import { SuggestedStep } from "./suggested-step.tsx";

interface NextStepsProps {
  readonly room: Room;
  /** The run that has ended. The room's own mode and difficulty are those of the next run. */
  readonly played: RunInfo;
  readonly children: JSX.Element;
}

/** Names the run that the room will play next, by how it differs from the last. */
function nextRunLabel({ party: { kind, mode, difficulty, start }, result }: Room, played: RunInfo): string {
  const again =
    kind === "coop" ? t("results.rematch") : t(result?.outcome === "won" ? "results.again" : "results.retry");
  const sameLevel =
    start && kind === "coop" ? startLabel(mode, start) : played.start && !start ? t("campaign.wholeLevel") : again;
  return [
    mode === played.mode ? sameLevel : mode === levelAfter(played.mode)?.id ? t("campaign.next") : again,
    mode !== played.mode && modeName(mode),
    mode !== played.mode && start && startLabel(mode, start),
    difficulty !== played.difficulty && t(`names.difficulty.${difficulty}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function NextSteps({ room, played, children }: NextStepsProps): JSX.Element {
  const { kind, start } = room.party;
  const isPlayer = room.seat !== undefined;
  const won = room.result?.outcome === "won";
  const label = nextRunLabel(room, played);
  const onward = onwardStep(room, played);
  // A party's main button is always its vote, and practice is there to be repeated.
  const leadsOnward = onward && kind === "solo" && !start;
  return (
    <footer class="row">
      <Button onClick={leaveRoom}>
        <Icon name="back" />
        {t("menus.toTitle")}
      </Button>
      {kind === "coop" && (
        <Button onClick={() => openLobby(room)}>
          <Icon name="party" />
          {t("party.lobby")}
        </Button>
      )}
      {kind === "solo" && isPlayer && campaignLevel(played.mode) && !(won && leadsOnward) && (
        <MapButton mode={played.mode} />
      )}
      {!start && !(won && played.start) && <SuggestedStep room={room} played={played} />}
      {children}
      {onward && !leadsOnward && (
        <Button onClick={onward.act}>
          <OnwardLabel {...onward} />
        </Button>
      )}
      {leadsOnward ? (
        <div class="row ready-check onward">
          <Button onClick={() => send({ type: "ready", ready: true })}>{label}</Button>
          <Button kind="primary" first onClick={onward.act}>
            <Icon name="play" />
            <OnwardLabel {...onward} />
          </Button>
        </div>
      ) : (
        isPlayer && <ReadyButton room={room} label={label} namesAwaited />
      )}
    </footer>
  );
}
