import "./title.css";
import type { JSX } from "preact";
import { currentLevel, levelNumber, OTHER_MODES } from "../../../content/campaign.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { LANGUAGES } from "../../../shared/text/languages.ts";
import { demo, demoFailed } from "../../app/demo.ts";
import { hasDailyRoute, TUTORIAL } from "../../app/modes.ts";
import { navigateOver, openMenu } from "../../app/navigation.ts";
import { play, playSolo } from "../../app/play.ts";
import { progress } from "../../app/progress.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { placeName } from "../../text/campaign.ts";
import { modeName } from "../../text/content.ts";
import { language, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { LanguageName } from "../base/language-name.tsx";
import { Logo } from "../base/logo.tsx";
import { Menu } from "../base/menu.tsx";
import { isLargeWindow, isLowWindow } from "../base/window-size.ts";
import { Story } from "../campaign/story.tsx";
import { LoadoutButton, OptionsButton } from "../choices/pick-buttons.tsx";
import { ContinueOffer } from "./waiting-runs.tsx";

const ENTRIES = [
  ["coop", "party"],
  ["watch", "eye"],
  ["leaderboard", "podium"],
  ["tutorial", "flag"],
  ["codex", "book"],
  ["settings", "sliders"],
] as const;

const BeatingLogo = (): JSX.Element => <Logo beat={scene.beat.value} />;

function toggleFullScreen(): void {
  const toggled = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser refuses when a gamepad pressed the button, because that does not count as a user gesture.
  toggled.catch(() => undefined);
}

function ServerStatus(): JSX.Element {
  return (
    <p class={demoFailed.value ? "server-status failed" : "server-status"} role="status">
      {demoFailed.value ? t("notices.offline") : demo.value && t("menus.liveDemo")}
    </p>
  );
}

/** The campaign is one choice, which stands for the level that the player is on. The map picks any other. */
function GameChoice({ mode }: { readonly mode: Mode }): JSX.Element {
  const level = levelNumber(mode) > 0 ? mode : currentLevel(progress.value);
  return (
    <ButtonGroup
      label={t("menus.mode")}
      options={[level, ...OTHER_MODES]}
      nameOf={(id) => (id === level ? t("campaign.title") : modeName(id))}
      value={mode}
      onChange={(chosen) => changeSettings({ mode: chosen })}
    />
  );
}

export function Title(): JSX.Element {
  const { mode, difficulty, options } = settings.value;
  const number = levelNumber(mode);
  const nextLanguage = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return (
    <Menu class="title" remembers>
      <header>
        <h1>
          <BeatingLogo />
        </h1>
        <p class="tagline">{t("menus.tagline")}</p>
      </header>
      <ContinueOffer />
      {number > 0 && isLargeWindow.value && (
        <section class="title-story">
          <h2>
            {t("campaign.level", { number })} · {placeName(mode)}
          </h2>
          <Story mode={mode} part="before" />
        </section>
      )}
      <div class="start">
        <div class="go">
          <Button kind="primary" first onClick={play}>
            <Icon name="play" />
            {t("menus.play")}
          </Button>
          {number > 0 && (
            <button type="button" class="button to-map" onClick={() => navigateOver({ page: "map", level: mode })}>
              <Icon name="map" />
              <span>
                {t("campaign.map")} <small>{t("campaign.level", { number })}</small>
              </span>
            </button>
          )}
          {hasDailyRoute(mode) && (
            <button
              type="button"
              class="button daily"
              title={t("modes.expedition.dailyNote")}
              onClick={() => playSolo(mode, { daily: true })}
            >
              {t("modes.expedition.daily")}
            </button>
          )}
        </div>
        <GameChoice mode={mode} />
        <DifficultyChoice
          mode={isLowWindow.value ? undefined : mode}
          value={difficulty}
          onChange={(chosen) => changeSettings({ difficulty: chosen })}
        />
      </div>
      <div class="picks">
        <LoadoutButton />
        <OptionsButton mode={mode} options={options} />
      </div>
      <nav class="list">
        {ENTRIES.map(([name, icon]) => (
          <button key={name} type="button" onClick={() => (name === "tutorial" ? playSolo(TUTORIAL) : openMenu(name))}>
            <Icon name={icon} />
            {t(`menus.${name}`)}
          </button>
        ))}
      </nav>
      <footer>
        <ServerStatus />
        <Button kind="quiet" onClick={() => changeSettings({ language: nextLanguage })}>
          <LanguageName language={nextLanguage} />
        </Button>
        <Button kind="quiet" onClick={() => openMenu("credits")}>
          {t("menus.credits")}
        </Button>
        {document.fullscreenEnabled && (
          <Button kind="quiet" label={t("menus.fullScreen")} onClick={toggleFullScreen}>
            <Icon name="expand" />
          </Button>
        )}
      </footer>
    </Menu>
  );
}
