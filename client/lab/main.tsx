import "../ui/styles/theme.css";
import "../ui/styles/controls.css";
import "./lab.css";
import { effect } from "@preact/signals";
import { loadFonts } from "../app/fonts.ts";
import { mount } from "../app/mount.ts";
import { elementById } from "../app/page.ts";
import { watchForUpdates } from "../app/updates.ts";
import { language } from "../text/text.ts";
import { Lab } from "./lab.tsx";
import { ignoreSecondClicks } from "./single-click.ts";
import { resumeSession } from "./state/jobs.ts";
import { labText } from "./text.ts";

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.title = `Anchor · ${labText.value.title}`;
  void loadFonts(language.value);
});
watchForUpdates();
resumeSession();
ignoreSecondClicks(document);
mount(<Lab />, elementById("screens"));
