import type { JSX } from "preact";
import type { LoadoutPart } from "../../../content/lessons.ts";
import { isPickable, openPicker, pick } from "../../app/choices.ts";
import { leaveRoom, send } from "../../app/room.ts";
import { pickableName } from "../../text/choices.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Banner } from "../base/menu.tsx";
import { LockNote } from "./tile.tsx";

function backToPicker(): void {
  leaveRoom();
  openPicker();
}

export function LessonComplete({ part }: { readonly part: LoadoutPart }): JSX.Element {
  const choose = (): void => {
    leaveRoom();
    pick(part.type, part.id);
  };
  const isOpen = isPickable(part);
  return (
    <Banner class="lesson-complete" onBack={backToPicker}>
      <Icon name="flag" />
      <h1>{t("choices.lessonComplete")}</h1>
      <LockNote pickable={part} />
      <div class="row">
        {isOpen && (
          <Button kind="primary" first onClick={choose}>
            {t("choices.take", { name: pickableName(part) })}
          </Button>
        )}
        <Button kind={isOpen ? "plain" : "primary"} first onClick={backToPicker}>
          {t("choices.title")}
        </Button>
        <Button onClick={() => send({ type: "ready", ready: true })}>{t("results.again")}</Button>
      </div>
    </Banner>
  );
}
