import "./run.css";
import "./run-menu.css";
import type { JSX } from "preact";
import { controls } from "../../app/controls.ts";
import { firstHint } from "../../app/first-hints.ts";
import { canPause, openRunMenu } from "../../app/pause.ts";
import { playChosenMode } from "../../app/play.ts";
import type { Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { sound } from "../../app/sound.ts";
import { device } from "../../input/device.ts";
import { settings } from "../../settings/settings.ts";
import { modeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { useEscape } from "../base/menu.tsx";
import { TouchControls } from "../controls/touch-controls.tsx";
import { Advice, FirstHint, RelicHint } from "./advice.tsx";
import { SpectatorBar } from "./spectator-bar.tsx";

function Coaching({ room: { party } }: { readonly room: Room }): JSX.Element | false {
  const { value: goal } = scene.goal;
  const { value: rules } = scene.rules;
  if (scene.isDown.value && party.seats.length > 1) return <p class="advice">{t("goals.down")}</p>;
  if (!goal || !rules || scene.countingIn.value) return false;
  if (party.mode === "expedition") {
    if (scene.relic.value) return <RelicHint id={scene.relic.value} rules={rules} />;
    const { value: id } = firstHint;
    return id !== undefined && <FirstHint key={id} id={id} rules={rules} />;
  }
  // The upgrade screen explains itself, and one round is enough to read how to survive.
  if (goal.id === "upgrade" || (goal.id === "survive" && goal.done > 0)) return false;
  return (party.mode === "tutorial" || settings.value.hints) && <Advice key={goal.id} goal={goal} rules={rules} />;
}

/** What the page adds to the stage's own HUD during a run. */
export function RunOverlay({ room }: { readonly room: Room }): JSX.Element {
  const { mode, status } = room.party;
  const isPlayer = room.seat !== undefined;
  // For a player, `Controls` handles Escape and the arrow keys, so only a spectator gets menu navigation here.
  useEscape(isPlayer ? undefined : openRunMenu);
  return (
    <div class="run" data-menu={isPlayer ? undefined : ""}>
      <h1 class="unseen">{modeName(mode)}</h1>
      {isPlayer ? <TouchControls controls={controls} /> : <SpectatorBar room={room} />}
      <div class={`coaching ${mode}`} aria-live="polite">
        {isPlayer ? (
          <Coaching room={room} />
        ) : (
          status === "paused" && <p class="advice task">{t("menus.run.paused")}</p>
        )}
      </div>
      <div class="run-corner">
        <Button label={canPause.value ? t("menus.run.pause") : t("menus.run.menu")} onClick={openRunMenu}>
          <Icon name={canPause.value ? "pause" : "menu"} />
        </Button>
      </div>
      {/* That corner is the touch buttons', any of which unmutes. */}
      <div class="run-extras" hidden={isPlayer && device.value === "touch"}>
        {sound.blocked.value && (
          <Button kind="primary" onClick={() => sound.unlock()}>
            <Icon name="muted" />
            {t("party.unmute")}
          </Button>
        )}
        {isPlayer && mode === "tutorial" && (
          <Button onClick={playChosenMode}>
            {t("menus.skipTo", { mode: modeName(settings.value.mode) })}
            <Icon name="skip" />
          </Button>
        )}
      </div>
    </div>
  );
}
