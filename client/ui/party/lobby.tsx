import "./party.css";
import "./lobby.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PERSONAS, type PersonaName } from "../../../shared/protocol/names.ts";
import { backToResults, isNewcomer } from "../../app/lobby.ts";
import { hasDailyRoute } from "../../app/modes.ts";
import { isOpen } from "../../app/progress.ts";
import { leaveRoom, send, type Room } from "../../app/room.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { DifficultyField } from "../base/difficulty-choice.tsx";
import { ButtonGroupField } from "../base/fields.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { StartField } from "../campaign/start-field.tsx";
import { Story } from "../campaign/story.tsx";
import { OptionsButton } from "../choices/pick-buttons.tsx";
import { Invite, LoopbackNotice } from "./invite.tsx";
import { NameField } from "./name-field.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { isHost, Seats } from "./seats.tsx";

const ROUTES = ["random", "daily"] as const;
const VISIBILITIES = ["private", "public"] as const;

export function Lobby({ room }: { readonly room: Room }): JSX.Element {
  const { party } = room;
  const [persona, setPersona] = useState<PersonaName>("skilled");
  const locked = !isHost(room);
  const hasResults = party.status === "ended" && !isNewcomer(room);
  // A player who joined after the run and became the host never saw the results, so the lobby is opened for them.
  const mustOpen = !locked && !party.isLobbyOpen;
  useEffect(() => void (mustOpen && send({ type: "openLobby" })), [mustOpen]);
  const aside =
    room.seat === undefined ? (
      <span class="muted">{t("party.waitingForParty")}</span>
    ) : (
      <ReadyButton room={room} label={t("party.ready")} />
    );
  return (
    <Page
      class="lobby"
      title={`${t("party.lobby")} · ${modeName(party.mode)}`}
      onBack={hasResults ? backToResults : leaveRoom}
      aside={aside}
    >
      <Seats room={room} persona={persona} />
      <Invite party={party}>
        <ButtonGroupField
          label={t("party.room")}
          options={VISIBILITIES}
          nameOf={(id) => t(`party.visibility.${id}`)}
          value={party.isPublic ? "public" : "private"}
          disabled={locked}
          onChange={(visibility) => send({ type: "configure", isPublic: visibility === "public" })}
        />
      </Invite>
      <section class="card terms">
        <div class="field">
          {t("menus.mode")}
          <ModeChoice
            value={party.mode}
            disabled={locked}
            isOpen={isOpen}
            onChange={(mode) => send({ type: "configure", mode })}
          />
        </div>
        <StartField room={room} />
        <OptionsButton mode={party.mode} options={party.options} disabled={locked} />
        {hasDailyRoute(party.mode) && (
          <ButtonGroupField
            label={t("modes.expedition.route")}
            options={ROUTES}
            nameOf={(id) => t(`modes.expedition.routeChoice.${id}`)}
            value={party.daily ? "daily" : "random"}
            disabled={locked}
            onChange={(route) => send({ type: "configure", daily: route === "daily" })}
          />
        )}
        <DifficultyField
          mode={party.mode}
          value={party.difficulty}
          disabled={locked}
          onChange={(difficulty) => send({ type: "configure", difficulty })}
        />
        {!locked && (
          <ButtonGroupField
            label={t("party.botSkill")}
            options={PERSONAS}
            nameOf={(id) => t(`names.persona.${id}`)}
            value={persona}
            onChange={setPersona}
          />
        )}
        {room.seat !== undefined && <NameField />}
      </section>
      <Story mode={party.mode} part="before" />
      <LoopbackNotice party={party} />
    </Page>
  );
}
