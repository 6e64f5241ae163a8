import { computed, effect, signal } from "@preact/signals";
import { serverUrl } from "../address.ts";
import { connect } from "../net/connect.ts";
import { RefusedError, type Refusal, type Session } from "../net/session.ts";
import { route } from "./navigation.ts";
import { isTabVisible } from "./page.ts";
import { stageError } from "./stage.ts";
import { entering, room } from "./room.ts";

const RETRY_MS = 4000;

/** The session of the bot's demo fight that is shown behind the menus. */
export const demo = signal<Session>();
/** The latest attempt to reach the demo failed, which is how the title screen knows that the server is down. */
export const demoFailed = signal(false);

/** Connects to the demo, and reconnects after each failure, until the returned function is called. */
function watchDemo(): () => void {
  let stopped = false;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const fail = (refusal: Refusal): void => {
    if (stopped) return;
    demo.value = undefined;
    // A server that is too busy to show the demo is not down.
    demoFailed.value = refusal === "unreachable" || refusal === "serverStopped";
    clearTimeout(retry);
    retry = setTimeout(join, RETRY_MS);
  };
  const join = (): void => {
    connect(serverUrl(), { way: "demo" }, { patienceMs: Infinity }).then(
      (session) => {
        if (stopped) return session.leave();
        demo.value = session;
        demoFailed.value = false;
        session.onChange(() => {
          if (session.refusal) fail(session.refusal);
          else if (!stopped) demoFailed.value = session.reconnecting;
        });
      },
      (error: unknown) => fail(error instanceof RefusedError ? error.refusal : "unreachable"),
    );
  };
  join();
  return () => {
    stopped = true;
    clearTimeout(retry);
    demo.peek()?.leave();
    demo.value = undefined;
  };
}

/** Shows the demo whenever the tab is visible and has no run of its own to show. */
export function runDemoBehindMenus(): void {
  const wanted = computed(() => {
    if (!isTabVisible.value || stageError.value || ["replay", "map"].includes(route.value.page)) return false;
    // While a room is being joined, a running demo continues, but a new one is not worth starting.
    if (entering.value) return demo.peek() !== undefined;
    return (room.value?.party.status ?? "lobby") === "lobby";
  });
  effect(() => (wanted.value ? watchDemo() : undefined));
}
