import { progressOf } from "../../../shared/protocol/expedition.ts";
import { text } from "../../text/text.ts";
import type { Moment } from "../moment.ts";
import { newsOf } from "../rooms/progress.ts";
import { colourOfStop } from "../rooms/signs.ts";

/** What the banner says, and for how many beats it has. */
export interface News {
  readonly title: string;
  readonly detail: string;
  readonly colour: number;
  readonly age: number;
}

export function roomNews({ frame: { view }, palette }: Moment): News | undefined {
  const { room } = view;
  const news = newsOf(view);
  const stop = room?.stops[room.path.at(-1) ?? 0];
  if (!news || !room || !stop) return undefined;
  const { hud, names, expedition } = text.value;
  const { age } = news;
  const name = expedition.room(room.template);
  switch (news.of) {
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
      return { title: names.enemy[news.kind], detail: expedition.kind.elite, colour: palette.strong, age };
  }
}
