import "./choices.css";
import type { JSX } from "preact";
import { openPicker } from "../../app/choices.ts";
import { newUnlocksIn } from "../../app/progress.ts";
import type { Room } from "../../app/room.ts";
import { pickableName, typeName } from "../../text/choices.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** Names what the room's last run has opened for this player. */
export function OpenedNote({ room }: { readonly room: Room }): JSX.Element | false {
  const opened = newUnlocksIn(room);
  const names = opened.map((each) => t("choices.named", { name: pickableName(each), type: typeName(each.type) }));
  return (
    opened.length > 0 && (
      <div class="row opened-note">
        <Icon name="unlocked" />
        <p role="status">
          <strong>{t("choices.opened")}</strong> {names.join(" · ")}
        </p>
        {opened.some(({ type }) => type === "hero" || type === "weapon") && (
          <Button onClick={() => openPicker()}>{t("choices.choose")}</Button>
        )}
      </div>
    )
  );
}
