import "./route.css";
import type { JSX } from "preact";
import { progressOf, type RoomView, type StopView } from "../../../shared/protocol/expedition.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { stepsOf } from "./steps.ts";

/** How far along the route a run ended. */
export function RouteCard({ room, won }: { readonly room: RoomView; readonly won: boolean }): JSX.Element {
  const words = text.value.expedition;
  const { reached, of } = progressOf(room);
  return (
    <section class="card route">
      <h2>{won ? words.finished : words.fellIn(words.room(room.template))}</h2>
      <div role="img" aria-label={words.stop(reached, of)}>
        {stepsOf(room).map(({ stop, state }) => (
          <span
            key={stop.step}
            class={`${state} ${stop.isBranch ? "detour" : ""}`}
            title={state === "behind" || state === "here" ? words.room(stop.template) : words.kind[stop.kind]}
          >
            <Icon name={stop.kind} />
          </span>
        ))}
      </div>
    </section>
  );
}

/** What lies behind the doors, so that shards can be spent for it. */
export function Ahead({ room }: { readonly room: RoomView }): JSX.Element {
  const { expedition: words, names } = text.value;
  const contentsOf = ({ enemies, boons }: StopView): string =>
    [...enemies.map((kind) => names.enemy[kind]), ...boons.map((boon) => words.boon[boon])].join(words.comma);
  return (
    <p class="ahead-stops muted">
      <strong>{words.ahead}</strong>
      {room.doors
        .flatMap(({ stop }) => room.stops[stop] ?? [])
        .map((stop) => (
          <span key={stop.template}>
            <Icon name={stop.kind} />
            <span class="unseen">{words.kind[stop.kind]} </span>
            {stop.isBranch && `${words.branch} · `}
            {contentsOf(stop)}
          </span>
        ))}
    </p>
  );
}
