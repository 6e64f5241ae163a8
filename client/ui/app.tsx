import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isStalled, room, type Room } from "../app/room.ts";
import { screen, type ScreenName } from "../app/screen.ts";
import { dropStrayDoubleClicks } from "./base/double-clicks.ts";
import { UpdateNotice } from "./base/update-notice.tsx";
import { MapPage } from "./campaign/map-page.tsx";
import { LoadoutPage } from "./choices/loadout-page.tsx";
import { OptionsPage } from "./choices/options.tsx";
import { Codex } from "./codex/codex.tsx";
import { UpgradeScreen } from "./growth/upgrade-screen.tsx";
import { Credits } from "./menus/credits.tsx";
import { Connecting, ErrorPage, Saving } from "./menus/notices.tsx";
import { RoomNotice } from "./menus/room-notice.tsx";
import { CalibrationPage, SettingsPage } from "./menus/settings.tsx";
import { Title } from "./menus/title.tsx";
import { TutorialOffer } from "./menus/tutorial-offer.tsx";
import { SavesPage } from "./menus/waiting-runs.tsx";
import { Coop } from "./party/coop.tsx";
import { Lobby } from "./party/lobby.tsx";
import { Watch } from "./party/watch.tsx";
import { Leaderboard } from "./records/leaderboard.tsx";
import { MyData } from "./records/my-data.tsx";
import { RankBadge } from "./records/rank-status.tsx";
import { Replay } from "./replay/replay.tsx";
import { Results } from "./results/results.tsx";
import { RunMenu } from "./run/run-menu.tsx";
import { RunOverlay } from "./run/run-overlay.tsx";

const inRoom =
  (Screen: FunctionComponent<{ room: Room }>): FunctionComponent =>
  () =>
    room.value && <Screen room={room.value} />;

const SCREENS: Record<ScreenName, FunctionComponent> = {
  title: Title,
  map: MapPage,
  saves: SavesPage,
  offer: TutorialOffer,
  loadout: LoadoutPage,
  options: OptionsPage,
  coop: Coop,
  watch: Watch,
  leaderboard: Leaderboard,
  replay: Replay,
  codex: Codex,
  settings: SettingsPage,
  calibration: CalibrationPage,
  credits: Credits,
  myData: MyData,
  connecting: Connecting,
  trouble: ErrorPage,
  lobby: inRoom(Lobby),
  run: inRoom(RunOverlay),
  upgrade: inRoom(UpgradeScreen),
  paused: inRoom(RunMenu),
  saving: Saving,
  results: inRoom(Results),
};

/** The offer to reload can wait until the fight is over, and the error page has its own. */
const SCREENS_WITHOUT_UPDATE_NOTICE: readonly ScreenName[] = ["run", "upgrade", "trouble"];

export function App(): JSX.Element {
  const Screen = SCREENS[screen.value];
  useLayoutEffect(() => addEventListener("click", dropStrayDoubleClicks, { capture: true }), []);
  return (
    <>
      <Screen />
      {screen.value === "run" && room.value && !isStalled(room.value) && <RankBadge party={room.value.party} />}
      <RoomNotice />
      {!SCREENS_WITHOUT_UPDATE_NOTICE.includes(screen.value) && <UpdateNotice />}
    </>
  );
}
