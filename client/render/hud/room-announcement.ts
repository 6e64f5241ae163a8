import { chapterOf, progressOf } from "../../../shared/protocol/expedition.ts";
import { chapterName, enemyName, roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import type { StageContext } from "../stage-context.ts";
import { announcementOf } from "../rooms/progress.ts";
import { colourOfStop } from "../rooms/signs.ts";

/** What the banner says, and for how many beats it has said it. */
export interface Announcement {
  readonly title: string;
  readonly detail: string;
  readonly colour: number;
  readonly age: number;
}

export function roomAnnouncement({ frame, palette }: StageContext): Announcement | undefined {
  const { room } = frame.view;
  const announcement = announcementOf(frame);
  const stop = room?.stops[room.path.at(-1) ?? 0];
  if (!announcement || !room || !stop) return undefined;
  const { age } = announcement;
  const name = roomName(room.template);
  switch (announcement.of) {
    case "room": {
      // A chapter's first room is announced under the chapter's name.
      if (room.stops.every((other) => other.chapter !== stop.chapter || other.step >= stop.step))
        return { title: chapterName(chapterOf(room)), detail: name, colour: palette.anchor, age };
      const { reached, of } = progressOf(room);
      const detail = stop.isBranch
        ? t("modes.expedition.branch")
        : `${t(`modes.expedition.roomKinds.${stop.kind}`)} · ${t("modes.expedition.stop", { number: reached, of })}`;
      return { title: name, detail, colour: colourOfStop(stop, palette), age };
    }
    case "cleared":
      return {
        title: t("modes.expedition.cleared", { room: name }),
        detail: t("modes.expedition.goals.collect.label"),
        colour: palette.health,
        age,
      };
    case "elite":
      return {
        title: enemyName(announcement.kind),
        detail: t("modes.expedition.roomKinds.elite"),
        colour: palette.strong,
        age,
      };
  }
}
