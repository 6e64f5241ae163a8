import "./title.css";
import type { JSX } from "preact";
import { LANGUAGES } from "../../../shared/text/languages.ts";
import { demo, demoFailed } from "../../app/demo.ts";
import { hasDailyRoute, TUTORIAL } from "../../app/modes.ts";
import { openMenu } from "../../app/navigation.ts";
import { play, playSolo } from "../../app/play.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { language, t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { Icon } from "../base/icon.tsx";
import { LanguageName } from "../base/language-name.tsx";
import { Logo } from "../base/logo.tsx";
import { Menu } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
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

export function Title(): JSX.Element {
  const { mode, difficulty } = settings.value;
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
      <div class="start">
        <div class="go">
          <Button kind="primary" first onClick={play}>
            <Icon name="play" />
            {t("menus.play")}
          </Button>
          {hasDailyRoute(mode) && (
            <button
              type="button"
              class="button daily"
              title={t("modes.expedition.dailyNote")}
              onClick={() => playSolo(mode, true)}
            >
              {t("modes.expedition.daily")}
            </button>
          )}
        </div>
        <ModeChoice value={mode} onChange={(chosen) => changeSettings({ mode: chosen })} />
        <DifficultyChoice
          mode={mode}
          value={difficulty}
          onChange={(chosen) => changeSettings({ difficulty: chosen })}
        />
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
