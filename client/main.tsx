import "./ui/styles/theme.css";
import "./ui/styles/controls.css";
import "./ui/styles/parts.css";
import "./ui/styles/screens.css";
import catalogues from "../generated/locales/game.ts";
import { runDemoBehindMenus } from "./app/demo.ts";
import { syncRootElement } from "./app/root-element.ts";
import { startFrameLoop } from "./app/frame-loop.ts";
import { prefetchChosenMode } from "./app/loading.ts";
import { playMenuSounds } from "./app/menu-sounds.ts";
import { mount } from "./app/mount.ts";
import { syncPauseWithMenu } from "./app/pause.ts";
import { syncSoloSettings } from "./app/play.ts";
import { syncProfile } from "./app/profile.ts";
import { shareOpened } from "./app/choices.ts";
import { followProgress } from "./app/progress.ts";
import { followRecoveryLinks } from "./app/recovery.ts";
import { followReplayRoute } from "./app/replay.ts";
import { followRoute, loadModeOfRoom } from "./app/room.ts";
import { requestSaveUntilDone } from "./app/save-and-quit.ts";
import { watchForUpdates } from "./app/updates.ts";
import { followWaitingRuns } from "./app/waiting-runs.ts";
import { navigateMenus } from "./input/menu-navigation.ts";
import { App } from "./ui/app.tsx";
import { ShiftNotice } from "./ui/controls/shift-notice.tsx";

mount(catalogues, () => {
  watchForUpdates();
  syncRootElement();
  navigateMenus();
  playMenuSounds();
  followRoute();
  followReplayRoute();
  syncPauseWithMenu();
  syncSoloSettings();
  requestSaveUntilDone();
  followRecoveryLinks();
  followWaitingRuns();
  syncProfile();
  followProgress();
  shareOpened();
  runDemoBehindMenus();
  prefetchChosenMode();
  loadModeOfRoom();
  startFrameLoop();
  return (
    <>
      <App />
      <ShiftNotice />
    </>
  );
});
