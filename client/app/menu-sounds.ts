import { computed } from "@preact/signals";
import { refused, room } from "./room.ts";
import { sound } from "./sound.ts";

const inMenu = (target: EventTarget | null): target is Element =>
  target instanceof Element && target.closest("[data-menu]") !== null;

/** Calls back with the difference each time a count changes. A change from or to undefined is ignored. */
function onStep(count: () => number | undefined, stepped: (by: number) => void): void {
  let last: number | undefined;
  computed(count).subscribe((now) => {
    if (now !== undefined && last !== undefined) stepped(now - last);
    last = now;
  });
}

export function playMenuSounds(): void {
  addEventListener("focusin", ({ target, relatedTarget }) => {
    if (inMenu(target) && relatedTarget) sound.cue("move");
  });
  addEventListener(
    "click",
    ({ target }) => {
      if (inMenu(target) && target.closest("button")) sound.cue(target.closest(".back") ? "back" : "confirm");
    },
    { capture: true },
  );
  refused.subscribe((refusal) => {
    if (refusal) sound.cue("error");
  });
  onStep(
    () => room.value?.party.seats.length,
    (by) => sound.cue(by > 0 ? "join" : "leave"),
  );
  onStep(
    () => room.value?.party.seats.filter((seat) => seat.ready && !seat.bot).length,
    (by) => by > 0 && sound.cue("ready"),
  );
}
