import type { JSX } from "preact";
import { stageError } from "../../app/stage.ts";
import { enter, leaveRoom, refused, room } from "../../app/room.ts";
import { entryError, type EntryError } from "../../app/screen.ts";
import { seatFor } from "../../app/seat-tokens.ts";
import type { Refusal } from "../../net/session.ts";
import { changeSettings } from "../../settings/settings.ts";

import { findMessage, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";

/** Refusals that may not recur if the player tries again later. */
const RETRYABLE: readonly Refusal[] = [
  "unreachable",
  "serverStopping",
  "serverFull",
  "tooManyWatching",
  "addressLimit",
  "tooFast",
];

/** The action that may get the visitor into the game after this error, if there is one. */
function recoveryAction(): { label: string; act: () => void } | undefined {
  if (stageError.value) return { label: t("notices.tryAgain"), act: () => location.reload() };
  if (!refused.value) return undefined;
  const { refusal, entry } = refused.value;
  if (refusal === "outdated") return { label: t("notices.reload"), act: () => location.reload() };
  if (RETRYABLE.includes(refusal)) return { label: t("notices.tryAgain"), act: () => void enter(entry) };
  if (refusal === "replaced") return { label: t("notices.takeBack"), act: () => void enter(entry) };
  if (refusal === "full" && entry.way === "join") {
    return {
      label: t("notices.watchInstead"),
      act: () => void enter({ way: "watch", code: entry.code, isInvited: true }),
    };
  }
  if (refusal !== "badName" || !("name" in entry)) return undefined;
  const act = (): void => {
    changeSettings({ name: "" });
    void enter({ ...entry, name: "" });
  };
  return { label: t("notices.withoutName"), act };
}

/**
 * Some errors are worded differently for a spectator, who has no run to lose, and for a solo player, who has no host.
 */
function errorText(what: EntryError, part: "title" | "body"): string {
  const entry = refused.value?.entry;
  const isSolo = entry?.way === "join" && seatFor(entry.code)?.isSolo;
  const audience = entry && !("name" in entry) ? "spectators" : isSolo ? "solo" : "error";
  return findMessage(`notices.${audience}.${what}.${part}`) ?? t(`notices.error.${what}.${part}`);
}

export function ErrorPage(): JSX.Element | undefined {
  if (!entryError.value) return undefined;

  const fix = recoveryAction();
  const onBack = stageError.value ? undefined : leaveRoom;
  return (
    <Banner key={entryError.value} class="trouble" onBack={onBack}>
      <Icon name="warning" />
      <h1>{errorText(entryError.value, "title")}</h1>
      <p role="alert">{errorText(entryError.value, "body")}</p>
      <div class="row">
        {fix && (
          <Button kind="primary" onClick={fix.act}>
            {fix.label}
          </Button>
        )}
        {onBack && (
          <Button kind={fix ? "plain" : "primary"} onClick={onBack}>
            {t("menus.back")}
          </Button>
        )}
      </div>
    </Banner>
  );
}

export const Spinner = (): JSX.Element => (
  <span class="waiting" aria-hidden="true">
    <i />
    <i />
    <i />
    <i />
  </span>
);

export function Connecting(): JSX.Element {
  return (
    <Banner class="connecting" onBack={leaveRoom}>
      <Spinner />
      <h1>{t("notices.connecting")}</h1>
      <Button onClick={leaveRoom}>{t("notices.cancel")}</Button>
    </Banner>
  );
}

export function Reconnecting(): JSX.Element {
  const { seat, party } = room.value ?? {};
  const hasRun = seat !== undefined && (party?.status === "playing" || party?.status === "paused");
  return (
    <div role="status">
      {room.value?.reconnecting && (
        <p class="reconnecting">
          <Spinner />
          <strong>{t("notices.reconnecting")}</strong>
          {hasRun && (party.kind === "solo" ? t("notices.runWaits") : t("notices.standIn"))}
        </p>
      )}
    </div>
  );
}
