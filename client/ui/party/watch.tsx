import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { PERSONAS, type Difficulty, type PersonaName } from "../../../shared/protocol/names.ts";
import type { RoomListing } from "../../../shared/protocol/party.ts";
import { serverUrl } from "../../address.ts";
import { closeMenu } from "../../app/navigation.ts";
import { enter, enterAt } from "../../app/room.ts";
import { fetchRoomPage } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";
import { seatName } from "../../text/seat-name.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { clockTime } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { PageButtons } from "../base/page-buttons.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { isLowWindow } from "../base/window-size.ts";
import { RecentReplays } from "../records/recent-replays.tsx";

function LiveRun({ run }: { readonly run: RoomListing }): JSX.Element {
  const facts = [modeName(run.mode), t(`names.difficulty.${run.difficulty}`), clockTime(run.seconds)];
  if (run.spectators > 0) facts.push(t("party.watching", { count: run.spectators }));
  return (
    <li>
      <button type="button" class="live-run" onClick={() => enterAt({ page: "watch", code: run.code })}>
        <Icon name="eye" />
        <span>
          <strong>
            {run.seats.map((taken, seat) => (
              <bdi key={seat}>{seatName({ ...taken, seat })}</bdi>
            ))}
          </strong>
          <small class="muted">{facts.join(" · ")}</small>
        </span>
      </button>
      {run.freeSeats > 0 && (
        <Button onClick={() => enterAt({ page: "play", code: run.code })}>{t("party.join")}</Button>
      )}
    </li>
  );
}

function LiveRuns(): JSX.Element {
  const [pages, setPages] = useState<readonly string[]>([]);
  const fetchPage = useCallback(() => fetchRoomPage(serverUrl(), pages.at(-1)), [pages]);
  const { value, failed } = useFetched(fetchPage, true);
  const { rooms: runs, next } = value ?? {};
  return (
    <section class="card live-runs">
      <h2>{t("party.liveRuns")}</h2>
      {runs?.length ? (
        <ul class="stack">
          {runs.map((run) => (
            <LiveRun key={run.code} run={run} />
          ))}
        </ul>
      ) : (
        <p class="empty muted" role="status">
          <Icon name="anchor" />
          {failed ? t("notices.offline") : runs ? t("party.noRuns") : t("party.loadingRuns")}
        </p>
      )}
      {(next !== undefined || pages.length > 0) && (
        <div class="row">
          <PageButtons pages={pages} next={next} onTurn={setPages} />
        </div>
      )}
    </section>
  );
}

export function Watch(): JSX.Element {
  const [persona, setPersona] = useState<PersonaName>("expert");
  const [mode, setMode] = useState(settings.peek().mode);
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  return (
    <Page class="watch" title={t("menus.watch")} onBack={closeMenu}>
      <LiveRuns />
      <RecentReplays />
      <section class="card way">
        <Icon name="bot" />
        <h2>{t("party.watchBot")}</h2>
        {!isLowWindow.value && <p>{t("party.watchBotNote")}</p>}
        <ModeChoice value={mode} onChange={setMode} />
        <ButtonGroup
          label={t("party.botSkill")}
          options={PERSONAS}
          nameOf={(id) => t(`names.persona.${id}`)}
          value={persona}
          onChange={setPersona}
        />
        <DifficultyChoice mode={isLowWindow.value ? undefined : mode} value={difficulty} onChange={setDifficulty} />
        <Button kind="primary" first onClick={() => void enter({ way: "watchBot", mode, difficulty, persona })}>
          {t("party.startBot")}
        </Button>
      </section>
    </Page>
  );
}
