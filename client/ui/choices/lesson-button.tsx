import type { JSX } from "preact";
import { lessonOf, type LoadoutPart } from "../../../content/lessons.ts";
import { playSolo } from "../../app/play.ts";
import { room } from "../../app/room.ts";
import { pickableName } from "../../text/choices.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";

/** A lesson needs a room of its own, so it is not offered to a player who is in another. It needs no unlock. */
export function LessonButton({ part }: { readonly part: LoadoutPart }): JSX.Element | undefined {
  const lesson = lessonOf(part);
  if (!lesson || room.value) return undefined;
  return (
    <Button label={t("choices.lessonOf", { name: pickableName(part) })} onClick={() => playSolo(lesson)}>
      <Icon name="flag" />
      {t("choices.lesson")}
    </Button>
  );
}
