import type { JSX } from "preact";
import { levelLoad } from "../../app/loading.ts";
import { awaitedIn, isUnderWay, leaveRoom, room, type Room } from "../../app/room.ts";
import { screen } from "../../app/screen.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { useHasLasted } from "../base/use-has-lasted.ts";
import { Badge } from "../party/badge.tsx";
import { Spinner } from "./notices.tsx";

/** A player who is still clicking or tapping when the link drops must not hit Leave. */
const LEAVE_DELAY_MS = 4000;

function Reconnecting({ here }: { readonly here: Room }): JSX.Element {
  const offersLeave = useHasLasted(LEAVE_DELAY_MS) && screen.value === "run";
  const hasRun = here.seat !== undefined && isUnderWay(here);
  const whose = here.party.kind === "solo" ? "solo" : "coop";
  return (
    <>
      <Spinner />
      <strong>{t("notices.reconnecting")}</strong>
      <span>{t(`notices.away.${hasRun ? whose : "room"}`)}</span>
      {offersLeave && <Button onClick={leaveRoom}>{t("menus.run.leave")}</Button>}
    </>
  );
}

/** A load that is over sooner than this is not worth a notice. */
const QUICK_LOAD_MS = 500;

function LevelLoad({ place }: { readonly place: string }): JSX.Element | undefined {
  const isSlow = useHasLasted(QUICK_LOAD_MS);
  if (!isSlow) return undefined;
  return (
    <p class={place}>
      <Spinner />
      <strong>{t("notices.loadingLevel")}</strong>
      {levelLoad.value === "retrying" && (
        <>
          <span>{t("notices.loadFailed")}</span>
          <Button onClick={() => location.reload()}>{t("notices.reload")}</Button>
        </>
      )}
    </p>
  );
}

/** Says why the room stands still. It lies across a run's picture, and above any other screen. */
export function RoomNotice(): JSX.Element {
  const { value: here } = room;
  const awaited = here && awaitedIn(here);
  const place = screen.value === "run" ? "room-notice across" : "room-notice";
  return (
    <div class="room-status" role="status">
      {here?.reconnecting ? (
        <p class={`${place} reconnecting`}>
          <Reconnecting here={here} />
        </p>
      ) : levelLoad.value ? (
        <LevelLoad place={place} />
      ) : (
        awaited && (
          <p class={place}>
            <Spinner />
            <strong>{t("notices.awaiting")}</strong>
            {awaited.map((seat) => (
              <span key={seat.seat} class="awaited">
                <Badge seat={seat.seat} />
                <bdi>{seatName(seat)}</bdi>
              </span>
            ))}
          </p>
        )
      )}
    </div>
  );
}
