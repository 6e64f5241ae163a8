import "./party.css";
import "./lobby.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DIFFICULTIES, MODES, PERSONAS, type PersonaName } from "../../../shared/protocol/names.ts";
import { backToResults, isNewcomer } from "../../app/lobby.ts";
import { leaveRoom, send, type Room } from "../../app/room.ts";
import { text } from "../../text/text.ts";
import { ChoiceField } from "../base/fields.tsx";
import { Page } from "../base/menu.tsx";
import { Invite, ReachNotice } from "./invite.tsx";
import { NameField } from "./name-field.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { isHost, Seats } from "./seats.tsx";

const ROUTES = ["random", "daily"] as const;
const VISIBILITIES = ["private", "public"] as const;

export function Lobby({ room }: { readonly room: Room }): JSX.Element {
  const { party: words, menus, names, expedition } = text.value;
  const { party } = room;
  const [persona, setPersona] = useState<PersonaName>("skilled");
  const locked = !isHost(room);
  const hasResults = party.status === "ended" && !isNewcomer(room);
  // A newcomer who has become the host has no results to leave, and still needs the lobby open.
  const mustOpen = !locked && !party.isLobbyOpen;
  useEffect(() => void (mustOpen && send({ type: "openLobby" })), [mustOpen]);
  const aside =
    room.seat === undefined ? (
      <span class="muted">{words.waitingForParty}</span>
    ) : (
      <ReadyButton room={room} label={words.ready} />
    );
  return (
    <Page
      class="lobby"
      title={`${words.lobby} · ${names.mode[party.mode]}`}
      onBack={hasResults ? backToResults : leaveRoom}
      aside={aside}
    >
      <Seats room={room} persona={persona} />
      <Invite party={party}>
        <ChoiceField
          label={words.room}
          options={VISIBILITIES}
          names={words.visibility}
          value={party.isPublic ? "public" : "private"}
          disabled={locked}
          onChange={(visibility) => send({ type: "configure", isPublic: visibility === "public" })}
        />
      </Invite>
      <section class="card terms">
        <ChoiceField
          label={menus.mode}
          options={MODES}
          names={names.mode}
          value={MODES.find((mode) => mode === party.mode) ?? MODES[0]}
          disabled={locked}
          onChange={(mode) => send({ type: "configure", mode })}
        />
        {party.mode === "expedition" && (
          <ChoiceField
            label={expedition.route}
            options={ROUTES}
            names={expedition.routeChoice}
            value={party.daily ? "daily" : "random"}
            disabled={locked}
            onChange={(route) => send({ type: "configure", daily: route === "daily" })}
          />
        )}
        <ChoiceField
          label={menus.difficulty}
          options={DIFFICULTIES}
          names={names.difficulty}
          value={party.difficulty}
          disabled={locked}
          onChange={(difficulty) => send({ type: "configure", difficulty })}
        />
        {!locked && (
          <ChoiceField
            label={words.botSkill}
            options={PERSONAS}
            names={names.persona}
            value={persona}
            onChange={setPersona}
          />
        )}
        {room.seat !== undefined && <NameField />}
      </section>
      <ReachNotice party={party} />
    </Page>
  );
}
