import "./title.css";
import type { JSX } from "preact";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { demo, demoFailed } from "../../app/demo.ts";
import { openMenu } from "../../app/navigation.ts";
import { play, playSolo } from "../../app/play.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { language, text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Choice } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { Logo } from "../base/logo.tsx";
import { Menu } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";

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
  // A browser refuses when a gamepad pressed the button, since that is no gesture.
  toggled.catch(() => undefined);
}

function ServerStatus(): JSX.Element {
  const { menus, notices } = text.value;
  return (
    <p class={demoFailed.value ? "server-status failed" : "server-status"} role="status">
      {demoFailed.value ? notices.offline : demo.value && menus.liveDemo}
    </p>
  );
}

export function Title(): JSX.Element {
  const { menus, names, expedition } = text.value;
  const { mode, difficulty } = settings.value;
  const other = language.value === "en" ? "zh" : "en";
  return (
    <Menu class="title" remembers>
      <header>
        <h1>
          <BeatingLogo />
        </h1>
        <p class="tagline">{menus.tagline}</p>
      </header>
      <div class="start">
        <div class="go">
          <Button kind="primary" first onClick={play}>
            <Icon name="play" />
            {menus.play}
          </Button>
          {mode === "expedition" && (
            <button
              type="button"
              class="button daily"
              title={expedition.dailyNote}
              onClick={() => playSolo(mode, true)}
            >
              {expedition.daily}
            </button>
          )}
        </div>
        <ModeChoice value={mode} onChange={(chosen) => changeSettings({ mode: chosen })} />
        <Choice
          label={menus.difficulty}
          options={DIFFICULTIES}
          names={names.difficulty}
          value={difficulty}
          onChange={(chosen) => changeSettings({ difficulty: chosen })}
        />
      </div>
      <nav class="list">
        {ENTRIES.map(([name, icon]) => (
          <button key={name} type="button" onClick={() => (name === "tutorial" ? playSolo(name) : openMenu(name))}>
            <Icon name={icon} />
            {menus[name]}
          </button>
        ))}
      </nav>
      <footer>
        <ServerStatus />
        <Button kind="quiet" onClick={() => changeSettings({ language: other })}>
          {other === "zh" ? <span lang="zh-Hans">中文</span> : <span lang="en">English</span>}
        </Button>
        <Button kind="quiet" onClick={() => openMenu("credits")}>
          {menus.credits}
        </Button>
        {document.fullscreenEnabled && (
          <Button kind="quiet" label={menus.fullScreen} onClick={toggleFullScreen}>
            <Icon name="expand" />
          </Button>
        )}
      </footer>
    </Menu>
  );
}
