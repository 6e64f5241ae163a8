import { computed, effect, signal } from "@preact/signals";
import { connect } from "../net/connect.ts";
import type { Session } from "../net/session.ts";
import { route } from "./navigation.ts";
import { isSeen } from "./page.ts";
import { stageTrouble } from "./picture.ts";
import { entering, room } from "./room.ts";

const RETRY_MS = 4000;

/** The bot's fight behind the menus. */
export const demo = signal<Session>();
/** The latest attempt to reach it failed, which is how the title knows that the server is away. */
export const demoFailed = signal(false);

/** Stays with the demo, through failures, until the returned function is called. */
function watchDemo(): () => void {
  let stopped = false;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const fail = (): void => {
    if (stopped) return;
    demo.value = undefined;
    demoFailed.value = true;
    clearTimeout(retry);
    retry = setTimeout(join, RETRY_MS);
  };
  const join = (): void => {
    connect(location.origin, { way: "demo" }).then((session) => {
      if (stopped) return session.leave();
      demo.value = session;
      demoFailed.value = false;
      session.onChange(() => {
        if (session.refusal) fail();
        else if (!stopped) demoFailed.value = session.reconnecting;
      });
    }, fail);
  };
  join();
  return () => {
    stopped = true;
    clearTimeout(retry);
    demo.peek()?.leave();
    demo.value = undefined;
  };
}

/** Keeps the demo on whenever the page is seen and has no run of its own to show. */
export function keepDemoBehindMenus(): void {
  const wanted = computed(() => {
    if (!isSeen.value || stageTrouble.value || route.value.page === "replay") return false;
    // On the way into a room it goes on if it is on, but is not worth starting.
    if (entering.value) return demo.peek() !== undefined;
    return (room.value?.party.status ?? "lobby") === "lobby";
  });
  effect(() => (wanted.value ? watchDemo() : undefined));
}
