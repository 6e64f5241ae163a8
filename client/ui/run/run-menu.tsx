import type { JSX } from "preact";
import { loadoutOf } from "../../app/choices.ts";
import { isPracticeRun } from "../../app/modes.ts";
import { openMenu } from "../../app/navigation.ts";
import { canPause, closeRunMenu, restartRun } from "../../app/pause.ts";
import { playChosenMode } from "../../app/play.ts";
import { leaveRoom, send, type Room } from "../../app/room.ts";
import { canSave, saveAndQuit } from "../../app/save-and-quit.ts";
import { device } from "../../input/device.ts";
import { settings } from "../../settings/settings.ts";
import { loadoutName } from "../../text/choices.ts";
import { seatName } from "../../text/seat-name.ts";
import { modeName, runModeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Icon, type IconName } from "../base/icon.tsx";
import { Menu } from "../base/menu.tsx";
import { Badge } from "../party/badge.tsx";
import { CopyLink } from "../party/copy-link.tsx";
import { RemoveButton } from "../party/seats.tsx";
import { runLabels } from "../records/run-list.tsx";
import { RankStatus } from "../records/rank-status.tsx";
import { Keys } from "./keys.tsx";

type Item = readonly [icon: IconName, label: string, act: () => void];

function itemsFor({ party }: Room): Item[] {
  const skipLesson = (): void => {
    closeRunMenu();
    send({ type: "skipLesson" });
  };
  const { difficulty } = settings.value;
  const restart =
    difficulty === party.difficulty
      ? t("menus.run.restart")
      : `${t("menus.run.restart")} · ${t(`names.difficulty.${difficulty}`)}`;
  const solo: Item[] = isPracticeRun(party.mode)
    ? [
        ["skip", t("menus.run.skipLesson"), skipLesson],
        ["flag", t("menus.skipTo", { mode: modeName(settings.value.mode) }), playChosenMode],
      ]
    : [["retry", restart, restartRun]];
  const save: Item = ["download", t("saves.saveAndQuit"), saveAndQuit];
  return [
    ["play", t("menus.run.resume"), closeRunMenu],
    ...(canPause.value ? solo : []),
    ["book", t("menus.codex"), () => openMenu("codex")],
    ["sliders", t("menus.settings"), () => openMenu("settings")],
    ...(canSave.value ? [save] : []),
    ["back", t("menus.run.leave"), leaveRoom],
  ];
}

function KeyCard(): JSX.Element {
  return (
    <section class="card">
      <h2>{t("menus.run.controls")}</h2>
      <dl class="key-list">
        {(["move", "jump", "strike", "dash", "shoot", "slam", "anchor"] as const).map((button) => (
          <div key={button}>
            <dt>{button === "move" ? t("goals.move") : t(`controls.button.${button}`)}</dt>
            <dd>
              <Keys button={button} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function PartyCard({ room }: { readonly room: Room }): JSX.Element {
  const { party } = room;
  return (
    <section class="card">
      <h2>{party.isPublic ? `${t("party.room")} ${party.invite?.short ?? ""}` : t("party.privateRoom")}</h2>
      <RankStatus party={party} />
      {party.seats.length > 1 && (
        <ul class="roster">
          {party.seats.map((seat) => (
            <li key={seat.seat}>
              <Badge seat={seat.seat} />
              <span>
                <bdi>{seatName(seat)}</bdi> <small class="muted">{loadoutName(loadoutOf(seat))}</small>
              </span>
              <RemoveButton room={room} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {party.kind === "coop" && party.invite && <CopyLink party={party} page="play" />}
        <CopyLink party={party} page="watch" />
      </div>
    </section>
  );
}

/** The pause menu of a solo run, and the same menu over a run that cannot stop. */
export function RunMenu({ room }: { readonly room: Room }): JSX.Element {
  return (
    <Menu class="run-menu" onBack={closeRunMenu}>
      <div class="stack">
        <h1>{canPause.value ? t("menus.run.paused") : t("menus.run.menu")}</h1>
        <p class="muted">
          {room.party.status === "paused" || room.reconnecting || canPause.value
            ? runLabels(room.party, runModeName).join(" · ")
            : t("menus.run.goesOn")}
        </p>
        <nav class="list">
          {itemsFor(room).map(([icon, label, act]) => (
            <button key={icon} type="button" onClick={act}>
              <Icon name={icon} />
              {label}
            </button>
          ))}
        </nav>
      </div>
      <div class="stack">
        {room.seat !== undefined && device.value !== "touch" && <KeyCard />}
        <PartyCard room={room} />
      </div>
    </Menu>
  );
}
