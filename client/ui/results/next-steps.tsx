import type { JSX } from "preact";
import type { RunInfo } from "../../../shared/protocol/party.ts";
import { openLobby } from "../../app/lobby.ts";
import { leaveRoom, type Room } from "../../app/room.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { ReadyButton } from "../party/ready-button.tsx";
import { SuggestedStep } from "./suggested-step.tsx";

interface NextStepsProps {
  readonly room: Room;
  /** The run that has ended. The room's own mode and difficulty are those of the next run. */
  readonly played: RunInfo;
  readonly children: JSX.Element;
}

export function NextSteps({ room, played, children }: NextStepsProps): JSX.Element {
  const { kind, mode, difficulty } = room.party;
  const won = room.result?.outcome === "won";
  const again = [
    kind === "coop" ? t("results.rematch") : won ? t("results.again") : t("results.retry"),
    mode !== played.mode && modeName(mode),
    difficulty !== played.difficulty && t(`names.difficulty.${difficulty}`),
  ];
  const isPlayer = room.seat !== undefined;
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
      <SuggestedStep room={room} played={played} />
      {children}
      {isPlayer && <ReadyButton room={room} label={again.filter(Boolean).join(" · ")} namesAwaited />}
    </footer>
  );
}
