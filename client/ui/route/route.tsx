import "./route.css";
import type { JSX } from "preact";
import { chapterOf, progressOf, type RoomView, type StopView } from "../../../shared/protocol/expedition.ts";
import { chapterEnding, enemyName, roomName } from "../../text/content.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { stepsOf } from "./steps.ts";

/** How far along the route a run ended. */
export function RouteCard({ room, won }: { readonly room: RoomView; readonly won: boolean }): JSX.Element {
  const { reached, of } = progressOf(room);
  return (
    <section class="card route">
      <h2>{won ? chapterEnding(chapterOf(room)) : t("modes.expedition.fellIn", { room: roomName(room.template) })}</h2>
      <div role="img" aria-label={t("modes.expedition.stop", { number: reached, of })}>
        {stepsOf(room).map(({ stop, state }) => (
          <span
            key={stop.step}
            class={`${state} ${stop.isBranch ? "detour" : ""}`}
            title={
              state === "behind" || state === "here"
                ? roomName(stop.template)
                : t(`modes.expedition.roomKinds.${stop.kind}`)
            }
          >
            <Icon name={stop.kind} />
          </span>
        ))}
      </div>
    </section>
  );
}

/** Lists what is behind each door, so that the player can buy with it in mind. */
export function NextStops({ room }: { readonly room: RoomView }): JSX.Element {
  const contentsOf = ({ enemies, boons }: StopView): string =>
    t("names.list", {
      items: [...enemies.map(enemyName), ...boons.map((boon) => t(`modes.expedition.boons.${boon}.name`))],
    });
  return (
    <p class="next-stops muted">
      <strong>{t("modes.expedition.ahead")}</strong>
      {room.doors
        .flatMap(({ stop }) => room.stops[stop] ?? [])
        .map((stop) => (
          <span key={stop.template}>
            <Icon name={stop.kind} />
            <span class="unseen">{t(`modes.expedition.roomKinds.${stop.kind}`)} </span>
            {stop.isBranch && `${t("modes.expedition.branch")} · `}
            {contentsOf(stop)}
          </span>
        ))}
    </p>
  );
}
