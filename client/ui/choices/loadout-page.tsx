import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { HEROES, WEAPONS } from "../../../content/catalog.ts";
import type { LoadoutPart } from "../../../content/lessons.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import { isPickable, pick, pickedLoadout, pickedSeat } from "../../app/choices.ts";
import { room } from "../../app/room.ts";
import { pickableLine, pickableName, typeName } from "../../text/choices.ts";
import { seatName } from "../../text/seat-name.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Portrait } from "../base/portrait.tsx";
import { openCodexAt } from "../codex/codex.tsx";
import { topicIdOf } from "../codex/topics.ts";
import { LessonButton } from "./lesson-button.tsx";
import { PickerPage } from "./picker-page.tsx";
import { Tile } from "./tile.tsx";

/** A locked hero or weapon that the player is looking at. It outlasts the page, for the way back from its lesson. */
const previewed = signal<LoadoutPart>();

function PartChoice({ type, ids }: { readonly type: keyof Loadout; readonly ids: readonly string[] }): JSX.Element {
  const { value: loadout } = pickedLoadout;
  const { value: locked } = previewed;
  const shown = locked?.type === type && !isPickable(locked) ? locked : { type, id: loadout[type] };
  const choose = (id: string): void => {
    const isOpen = isPickable({ type, id });
    previewed.value = isOpen ? undefined : { type, id };
    if (isOpen) pick(type, id);
  };
  return (
    <section class="card" aria-label={typeName(type)}>
      <div class={`pick-tiles ${type}`} role="group" aria-label={typeName(type)}>
        {ids.map((id) => (
          <Tile
            key={id}
            pickable={{ type, id }}
            isChosen={id === loadout[type]}
            first={id === shown.id && type === (locked?.type ?? "hero")}
            onClick={() => choose(id)}
            picture={
              <Portrait kind={type} phase="past" seat={pickedSeat.value?.seat ?? 0} {...loadout} {...{ [type]: id }} />
            }
          />
        ))}
      </div>
      <div class="row pick-about">
        <p role="status">
          <strong>{pickableName(shown)}</strong> · {pickableLine(shown)}
        </p>
        <div class="row">
          <LessonButton part={shown} />
          <Button
            label={t("choices.codexOf", { name: pickableName(shown) })}
            onClick={() => openCodexAt(topicIdOf(shown))}
          >
            <Icon name="book" />
            {t("menus.codex")}
          </Button>
        </div>
      </div>
    </section>
  );
}

/** Chooses the player's hero and weapon, or in a lobby those of a bot. */
export function LoadoutPage(): JSX.Element {
  const { value: seat } = pickedSeat;
  const title = seat?.bot ? seatName(seat) : t("choices.title");
  return (
    <PickerPage class="loadout" title={title} isOver={room.value !== undefined && !seat}>
      <PartChoice type="hero" ids={HEROES.ids} />
      <PartChoice type="weapon" ids={WEAPONS.ids} />
    </PickerPage>
  );
}
