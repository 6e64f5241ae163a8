import type { JSX } from "preact";
import { stageError } from "../../app/stage.ts";
import { enter, entering, goToTitle, isSoloReturn, leaveRoom, refused } from "../../app/room.ts";
import { entryError, type EntryError } from "../../app/screen.ts";
import type { Refusal } from "../../net/session.ts";
import { changeSettings } from "../../settings/settings.ts";

import { findMessage, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";
import { useHasLasted } from "../base/use-has-lasted.ts";

/** A request that takes longer than this is being retried. */
const SLOW_MS = 3000;

/** Refusals that may not recur if the player tries again later. */
const RETRYABLE: readonly Refusal[] = [
  "unreachable",
  "serverStopped",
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
  if (RETRYABLE.includes(refusal) || (refusal === "full" && isSoloReturn(entry)))
    return { label: t("notices.tryAgain"), act: () => void enter(entry) };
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
  const audience = entry && !("name" in entry) ? "spectators" : entry && isSoloReturn(entry) ? "solo" : "error";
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
  const { value: entry } = entering;
  const isSlow = useHasLasted(SLOW_MS);
  return (
    <Banner class="connecting" onBack={leaveRoom}>
      <Spinner />
      <h1>{t("notices.connecting")}</h1>
      {isSlow && entry && "code" in entry && (
        <p role="status">{t(`notices.away.${isSoloReturn(entry) ? "solo" : "room"}`)}</p>
      )}
      <Button onClick={leaveRoom}>{t("notices.cancel")}</Button>
    </Banner>
  );
}

/** Shown until the server has the save. Its button comes late, so that a double press on Save and quit cannot reach it. */
export function Saving(): JSX.Element {
  const isSlow = useHasLasted(SLOW_MS);
  const stopWaiting = (): void => goToTitle(true);
  return (
    // Changing the class moves the focus to the button.
    <Banner class={isSlow ? "saving slow" : "saving"} onBack={isSlow ? stopWaiting : undefined}>
      <Spinner />
      <h1>{t("saves.saving")}</h1>
      {isSlow && <p role="status">{t("saves.slow")}</p>}
      {isSlow && <Button onClick={stopWaiting}>{t("saves.stopWaiting")}</Button>}
    </Banner>
  );
}
