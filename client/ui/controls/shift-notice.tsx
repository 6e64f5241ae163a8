import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { screen, type ScreenName } from "../../app/screen.ts";
import { device } from "../../input/device.ts";
import { codeName } from "../../input/key-names.ts";
import { shiftClashIn, shiftClickOpensMenu } from "../../input/shift-click.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import "./shift-notice.css";

/** The notice is shown before a run, in a pause and in Settings. */
const SHOWN_ON: readonly ScreenName[] = ["title", "lobby", "paused", "settings"];

/** Warns a Firefox player whose keys would open the browser's menu in a fight, and offers a way out. */
export function ShiftNotice(): JSX.Element | undefined {
  const [isDismissed, setDismissed] = useState(false);
  const clash = shiftClickOpensMenu() && shiftClashIn(settings.value.bindings);
  const usesKeyboard = device.value === "keyboard" || device.value === "mouse";
  if (!clash || isDismissed || !usesKeyboard || !SHOWN_ON.includes(screen.value)) return undefined;
  return (
    <div class="shift-notice row" role="alert">
      <p>{t("controls.shiftClash.warning")}</p>
      <Button kind="primary" onClick={() => changeSettings({ bindings: clash.moved })}>
        {t("controls.shiftClash.move", { button: t(`controls.button.${clash.button}`), key: codeName(clash.code) })}
      </Button>
      <Button onClick={() => setDismissed(true)}>{t("controls.shiftClash.keep")}</Button>
    </div>
  );
}
