import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { serverUrl } from "../../address.ts";
import { enterAt, entryFor } from "../../app/room.ts";
import { forgetRun, waitingSeat } from "../../app/seat-tokens.ts";
import { connect } from "../../net/connect.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";
import { runLabels } from "../records/run-list.tsx";

/** Rejoins the room and leaves it, which stores the run at once. If that fails, the room times out by itself. */
function endRun(code: string): void {
  connect(serverUrl(), entryFor({ page: "play", code })).then(
    (session) => session.leave(),
    () => undefined,
  );
  forgetRun(code);
}

const dismiss = (): void => void (waitingSeat.value = undefined);

/** Replaces the title screen while a run that this browser left can still be rejoined. */
export function RunWaiting(): JSX.Element | undefined {
  const { code = "", run, isSolo } = waitingSeat.value ?? {};
  useEffect(() => {
    const timer = setTimeout(dismiss, (run?.untilMs ?? 0) - Date.now());
    return () => clearTimeout(timer);
  }, [run]);
  return (
    run && (
      <Banner class="run-waiting" onBack={dismiss}>
        <Icon name="pause" />
        <h1>{isSolo ? t("notices.runWaiting.solo") : t("notices.runWaiting.coop")}</h1>
        <p>{runLabels(run).join(" · ")}</p>
        <div class="row">
          <Button kind="primary" first onClick={() => enterAt({ page: "play", code })}>
            {t("notices.runWaiting.goOn")}
          </Button>
          <Button onClick={dismiss}>{t("notices.runWaiting.later")}</Button>
          <Button onClick={() => endRun(code)}>{isSolo ? t("notices.runWaiting.end") : t("menus.run.leave")}</Button>
        </div>
      </Banner>
    )
  );
}
