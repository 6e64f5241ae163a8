import "./run.css";
import "./run-menu.css";
import type { JSX } from "preact";
import { controls } from "../../app/controls.ts";
import { firstHint } from "../../app/first-hints.ts";
import { isPracticeRun } from "../../app/modes.ts";
import { canPause, openRunMenu } from "../../app/pause.ts";
import { playChosenMode } from "../../app/play.ts";
import { isStalled, type Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { sound } from "../../app/sound.ts";
import { device } from "../../input/device.ts";
import { settings } from "../../settings/settings.ts";
import { modeName, runModeName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { useEscape } from "../base/menu.tsx";
import { TouchControls } from "../controls/touch-controls.tsx";
import { Advice, FirstHint, RelicHint, Tale } from "./advice.tsx";
import { SpectatorBar } from "./spectator-bar.tsx";

function Coaching({ room: { party } }: { readonly room: Room }): JSX.Element | false {
  const { value: goal } = scene.goal;
  const { value: rules } = scene.rules;
  if (scene.isDown.value && party.seats.length > 1) return <p class="advice">{t("goals.down")}</p>;
  if (!goal || !rules || scene.countingIn.value) return false;
  if (scene.relic.value) return <RelicHint id={scene.relic.value} rules={rules} />;
  const isPractice = isPracticeRun(party.mode);
  const hintId = isPractice ? undefined : firstHint.value;
  // In a mode with rounds, one round is enough to read how to survive.
  const hasAdvice =
    isPractice || (settings.value.hints && !scene.room.value && !(scene.hasGrowth.value && goal.done > 0));
  return (
    <>
      {hintId && <FirstHint key={hintId} id={hintId} rules={rules} />}
      {!hintId && <Tale />}
      {hasAdvice && <Advice key={goal.id} goal={goal} rules={rules} isHidden={hintId !== undefined} />}
    </>
  );
}

/** What the page adds to the stage's own HUD during a run. */
export function RunOverlay({ room }: { readonly room: Room }): JSX.Element {
  const { mode, status } = room.party;
  const isPractice = isPracticeRun(mode);
  const isPlayer = room.seat !== undefined;
  // For a player, `Controls` handles Escape and the arrow keys, so only a spectator gets menu navigation here.
  useEscape(isPlayer ? undefined : openRunMenu);
  return (
    <div class="run" data-menu={isPlayer ? undefined : ""}>
      <h1 class="unseen">{runModeName(mode)}</h1>
      {isPlayer ? (
        <TouchControls controls={controls} isHidden={isStalled(room)} />
      ) : (
        !isStalled(room) && <SpectatorBar room={room} />
      )}
      <div
        hidden={isStalled(room)}
        class={`coaching ${isPractice ? "practice" : ""} ${scene.hasGrowth.value ? "with-gold" : ""}`}
        aria-live="polite"
      >
        {isPlayer ? (
          <Coaching room={room} />
        ) : status === "paused" ? (
          <p class="advice task">{t("menus.run.paused")}</p>
        ) : (
          <Tale />
        )}
      </div>
      <div class="run-corner">
        <Button label={canPause.value ? t("menus.run.pause") : t("menus.run.menu")} onClick={openRunMenu}>
          <Icon name={canPause.value ? "pause" : "menu"} />
        </Button>
      </div>
      {/* That corner is the touch buttons', any of which unmutes. */}
      <div class="run-extras" hidden={isStalled(room) || (isPlayer && device.value === "touch")}>
        {sound.blocked.value && (
          <Button kind="primary" onClick={() => sound.unlock()}>
            <Icon name="muted" />
            {t("party.unmute")}
          </Button>
        )}
        {isPlayer && isPractice && (
          <Button onClick={playChosenMode}>
            {t("menus.skipTo", { mode: modeName(settings.value.mode) })}
            <Icon name="skip" />
          </Button>
        )}
      </div>
    </div>
  );
}
