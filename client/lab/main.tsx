import "../ui/styles/theme.css";
import "../ui/styles/controls.css";
import "./lab.css";
import { effect } from "@preact/signals";
import catalogues from "../../generated/locales/lab.ts";
import { mount } from "../app/mount.ts";
import { watchForUpdates } from "../app/updates.ts";
import { t } from "../text/text.ts";
import { Lab } from "./lab.tsx";
import { ignoreSecondClicks } from "./single-click.ts";
import { resumeSession } from "./state/jobs.ts";

mount(catalogues, () => {
  effect(() => void (document.title = `Anchor · ${t("lab.title")}`));
  watchForUpdates();
  resumeSession();
  ignoreSecondClicks(document);
  return <Lab />;
});
