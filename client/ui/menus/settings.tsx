import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { dropLockedChoices } from "../../app/progress.ts";
import { isUnderWay, room } from "../../app/room.ts";
import { sound } from "../../app/sound.ts";
import { QUALITIES } from "../../render/options.ts";
import { LANGUAGE_CHOICES } from "../../settings/schema.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { DifficultyField } from "../base/difficulty-choice.tsx";
import { ButtonGroupField, Slider, Toggle } from "../base/fields.tsx";
import { percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { LanguageName } from "../base/language-name.tsx";
import { Page } from "../base/menu.tsx";
import { Tabs } from "../base/tabs.tsx";
import { Calibration } from "../calibration/calibration.tsx";
import { BindingsPanel } from "../controls/bindings-panel.tsx";
import { NameField } from "../party/name-field.tsx";

type Flag = "publicRuns" | "reducedShake" | "reducedFlash" | "colourBlind";

function FlagToggle({ flag }: { readonly flag: Flag }): JSX.Element {
  return (
    <Toggle
      label={t(`settings.${flag}`)}
      note={t(`settings.${flag}Note`)}
      value={settings.value[flag]}
      onChange={(value) => changeSettings({ [flag]: value })}
    />
  );
}

/** Says when a change of difficulty takes effect, unless that is at once. */
function difficultyNote(): string | undefined {
  const { value: here } = room;
  if (here?.seat !== undefined && here.party.kind === "coop") return t("settings.difficultyInParty");
  return here?.seat !== undefined && isUnderWay(here) ? t("settings.difficultyInRun") : undefined;
}

function GameTab(): JSX.Element {
  return (
    <div class="fields">
      <NameField />
      <ButtonGroupField
        label={t("settings.language")}
        options={LANGUAGE_CHOICES}
        nameOf={(code) => (code === "auto" ? t("settings.automatic") : <LanguageName language={code} />)}
        value={settings.value.language}
        onChange={(language) => changeSettings({ language })}
      />
      <DifficultyField
        note={difficultyNote()}
        mode={settings.value.mode}
        value={settings.value.difficulty}
        onChange={(difficulty) => changeSettings({ difficulty })}
      />
      <Toggle
        label={t("settings.hints")}
        note={t("settings.hintsNote")}
        value={settings.value.hints}
        onChange={(hints) => changeSettings({ hints, hintsRead: [] })}
      />
      <FlagToggle flag="publicRuns" />
      <Toggle
        label={t("settings.allOpen")}
        note={t("settings.allOpenNote")}
        value={settings.value.allOpen}
        onChange={(allOpen) => {
          changeSettings({ allOpen });
          dropLockedChoices();
        }}
      />
      <div class="field">
        <span>
          {t("myData.title")}
          <small>{t("myData.note")}</small>
        </span>
        <Button onClick={() => openMenu("myData")}>
          <Icon name="locked" />
          {t("myData.open")}
        </Button>
      </div>
    </div>
  );
}

function SoundTab(): JSX.Element {
  const { volumes, audioOffsetMs, visualOffsetMs } = settings.value;
  return (
    <div class="fields">
      {(["master", "music", "effects"] as const).map((bus) => (
        <Slider
          key={bus}
          label={t(`settings.volumes.${bus}`)}
          min={0}
          max={1}
          step={0.05}
          format={percent}
          value={volumes[bus]}
          onChange={(volume) => changeSettings({ volumes: { ...volumes, [bus]: volume } })}
        />
      ))}
      <div class="field">
        <span>
          {t("settings.timing")}
          <small>
            {t("controls.calibration.offset.audio")} {t("controls.calibration.ms", { ms: audioOffsetMs })}
          </small>
          <small>
            {t("controls.calibration.offset.visual")} {t("controls.calibration.ms", { ms: visualOffsetMs })}
          </small>
        </span>
        <Button onClick={() => openMenu("calibration")}>
          <Icon name="beat" />
          {t("settings.calibrate")}
        </Button>
      </div>
    </div>
  );
}

function PictureTab(): JSX.Element {
  return (
    <div class="fields">
      <ButtonGroupField
        label={t("settings.quality")}
        options={QUALITIES}
        nameOf={(id) => t(`settings.qualities.${id}`)}
        value={settings.value.quality}
        onChange={(quality) => changeSettings({ quality })}
      />
      <FlagToggle flag="reducedShake" />
      <FlagToggle flag="reducedFlash" />
      <FlagToggle flag="colourBlind" />
    </div>
  );
}

const TABS = ["game", "sound", "picture", "controls"] as const;
type Tab = (typeof TABS)[number];
const PANELS: Record<Tab, FunctionComponent> = {
  game: GameTab,
  sound: SoundTab,
  picture: PictureTab,
  controls: BindingsPanel,
};

/** This is kept outside the component, so that returning from calibration shows the same tab. */
const tab = signal<Tab>("game");

export function SettingsPage(): JSX.Element {
  const Panel = PANELS[tab.value];
  return (
    <Page class="settings" title={t("menus.settings")} onBack={closeMenu}>
      <Tabs
        tabs={TABS}
        nameOf={(id) => t(`settings.tabs.${id}`)}
        current={tab.value}
        onChange={(chosen) => (tab.value = chosen)}
      >
        <Panel />
      </Tabs>
    </Page>
  );
}

export function CalibrationPage(): JSX.Element {
  return (
    <Page class="opaque" title={t("settings.calibrate")} onBack={closeMenu}>
      <section class="card calibration">
        <Icon name="beat" />
        <Calibration sound={sound} />
      </section>
    </Page>
  );
}
