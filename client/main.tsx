import "./ui/styles/theme.css";
import "./ui/styles/controls.css";
import "./ui/styles/parts.css";
import "./ui/styles/screens.css";
import catalogues from "../generated/locales/game.ts";
import { keepDemoBehindMenus } from "./app/demo.ts";
import { describePage } from "./app/document.ts";
import { startFrameLoop } from "./app/frame-loop.ts";
import { playMenuSounds } from "./app/menu-sounds.ts";
import { mount } from "./app/mount.ts";
import { holdPauses } from "./app/pause.ts";
import { followListingSetting } from "./app/play.ts";
import { keepProfileOnServer } from "./app/profile.ts";
import { followRecoveryLinks } from "./app/recovery.ts";
import { followReplayRoute } from "./app/replay.ts";
import { followRoute } from "./app/room.ts";
import { watchForUpdates } from "./app/updates.ts";
import { navigateMenus } from "./input/menu-navigation.ts";
import { App } from "./ui/app.tsx";
import { ShiftNotice } from "./ui/controls/shift-notice.tsx";

mount(catalogues, () => {
  watchForUpdates();
  describePage();
  navigateMenus();
  playMenuSounds();
  followRoute();
  followReplayRoute();
  holdPauses();
  followListingSetting();
  followRecoveryLinks();
  keepProfileOnServer();
  keepDemoBehindMenus();
  startFrameLoop();
  return (
    <>
      <App />
      <ShiftNotice />
    </>
  );
});
