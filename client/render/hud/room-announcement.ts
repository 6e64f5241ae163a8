import { progressOf } from "../../../shared/protocol/expedition.ts";
import { text } from "../../text/text.ts";
import type { StageContext } from "../stage-context.ts";
import { announcementOf } from "../rooms/progress.ts";
import { colourOfStop } from "../rooms/signs.ts";

/** What the banner says, and for how many beats it has. */
export interface Announcement {
  readonly title: string;
  readonly detail: string;
  readonly colour: number;
  readonly age: number;
}

export function roomAnnouncement({ frame: { view }, palette }: StageContext): Announcement | undefined {
  const { room } = view;
  const announcement = announcementOf(view);
  const stop = room?.stops[room.path.at(-1) ?? 0];
  if (!announcement || !room || !stop) return undefined;
  const { hud, names, expedition } = text.value;
  const { age } = announcement;
  const name = expedition.room(room.template);
  switch (announcement.of) {
    case "room": {
      const { reached, of } = progressOf(room);
      const detail = stop.isBranch
        ? expedition.branch
        : `${expedition.kind[stop.kind]} · ${expedition.stop(reached, of)}`;
      return { title: name, detail, colour: colourOfStop(stop, palette), age };
    }
    case "cleared":
      return { title: expedition.cleared(name), detail: hud.roomGoal.collect, colour: palette.health, age };
    case "elite":
      return { title: names.enemy[announcement.kind], detail: expedition.kind.elite, colour: palette.strong, age };
  }
}
