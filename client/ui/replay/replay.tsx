import "./replay.css";
import "./replayed-step.css";
import type { JSX } from "preact";
import { RECORDING_EXTENSION } from "../../../shared/replay/container.ts";
import { serverUrl } from "../../address.ts";
import { leavePage, route } from "../../app/navigation.ts";
import { followedHeroId } from "../../app/stage.ts";
import { loadReplay, missingContent, replay, replayError } from "../../app/replay.ts";
import { linkTo } from "../../app/routes.ts";
import { scene } from "../../app/scene.ts";
import { sound } from "../../app/sound.ts";
import { saveFile } from "../../save-file.ts";
import { runModeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner, Menu } from "../base/menu.tsx";
import { UpgradeStep } from "../growth/upgrade-screen.tsx";
import { Spinner } from "../menus/notices.tsx";
import { CopyButton } from "../party/copy-link.tsx";
import { runLabels } from "../records/run-list.tsx";
import { followedLoadoutName, HeroChoice } from "../run/spectator-bar.tsx";
import { OpenFile } from "./open-file.tsx";
import { Timeline, PlaybackButtons, type PlayerProps } from "./timeline.tsx";

const SPEED_NAMES = { "0.25": "¼×", "0.5": "½×", "1": "1×", "2": "2×", "4": "4×" };
const SPEEDS = ["0.25", "0.5", "1", "2", "4"] as const;

/** Copies a link to the current moment. A local file has no address, and so no button. */
function CopyMoment({ player }: PlayerProps): JSX.Element | false {
  const here = route.value;
  const hero = followedHeroId.value === undefined ? "" : `&hero=${followedHeroId.value}`;
  const link = `${linkTo(here, serverUrl())}?t=${player.second.value}${hero}`;
  return "id" in here && here.id !== undefined && <CopyButton link={link} label={t("records.copyMoment")} iconOnly />;
}

function Controls({ player }: PlayerProps): JSX.Element {
  const { run, file } = player.recording;
  const { seats, speed } = player;
  const labels = [...runLabels(run, runModeName), t(`records.ending.${run.outcome}`), followedLoadoutName(seats)];
  return (
    <Menu class="replay" onBack={leavePage}>
      {scene.isUpgrading.value && (
        <div class="replayed-step">
          <UpgradeStep key={followedHeroId.value} seats={seats} />
        </div>
      )}
      <Timeline player={player} />
      <div class="row">
        <Button label={t("menus.back")} onClick={leavePage}>
          <Icon name="back" />
        </Button>
        <PlaybackButtons player={player} />
        <ButtonGroup
          label={t("records.speed")}
          options={SPEEDS}
          nameOf={(option) => SPEED_NAMES[option]}
          value={String(speed.value) as (typeof SPEEDS)[number]}
          onChange={(chosen) => (speed.value = Number(chosen))}
        />
        {seats.length > 1 && <HeroChoice seats={seats} />}
        <h1>{[t("records.replay"), ...labels].filter(Boolean).join(" · ")}</h1>
        <CopyMoment player={player} />
        <Button label={t("records.download")} onClick={() => saveFile(`${run.id}${RECORDING_EXTENSION}`, file)}>
          <Icon name="download" />
        </Button>
        <OpenFile iconOnly />
      </div>
      {sound.blocked.value && (
        <div class="unmute">
          <Button kind="primary" onClick={() => sound.unlock()}>
            <Icon name="muted" />
            {t("party.unmute")}
          </Button>
        </div>
      )}
    </Menu>
  );
}

export function Replay(): JSX.Element {
  const { value: error } = replayError;
  if (replay.value) return <Controls player={replay.value} />;
  const isFault = error !== undefined && error !== "noFile";
  return (
    <Banner key={error} class={isFault ? "trouble" : error ? "" : "connecting"} onBack={leavePage}>
      {error ? <Icon name={isFault ? "warning" : "folder"} /> : <Spinner />}
      <h1>{isFault ? t("records.cannotPlay") : error ? t("records.replay") : t("records.loading")}</h1>
      {error && (
        <p role="alert">
          {isFault ? t(`records.replayError.${error}`, { ids: missingContent.value }) : t("records.noFile")}
        </p>
      )}
      <div class="row">
        {error === "unreachable" ? (
          <Button kind="primary" onClick={loadReplay}>
            {t("notices.tryAgain")}
          </Button>
        ) : (
          error && <OpenFile kind="primary" />
        )}
        <Button onClick={leavePage}>{t("menus.back")}</Button>
      </div>
    </Banner>
  );
}
