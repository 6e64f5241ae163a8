import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { isUnderWay, room } from "../../app/room.ts";
import { sound } from "../../app/sound.ts";
import { QUALITIES } from "../../render/options.ts";
import { LANGUAGE_CHOICES } from "../../settings/schema.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { ChoiceField, Slider, Toggle } from "../base/fields.tsx";
import { percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";
import { Tabs } from "../base/tabs.tsx";
import { Calibration } from "../calibration/calibration.tsx";
import { BindingsPanel } from "../controls/bindings-panel.tsx";
import { NameField } from "../party/name-field.tsx";

type Flag = "publicRuns" | "reducedShake" | "reducedFlash" | "colourBlind";

function FlagToggle({ flag }: { readonly flag: Flag }): JSX.Element {
  const words = text.value.options;
  return (
    <Toggle
      label={words[flag]}
      note={words[`${flag}Note`]}
      value={settings.value[flag]}
      onChange={(value) => changeSettings({ [flag]: value })}
    />
  );
}

/** Says when a change will count, if that is not at once. */
function difficultyNote(): string {
  const { options, menus } = text.value;
  const { value: here } = room;
  if (here?.seat !== undefined && here.party.kind === "coop") return options.difficultyInParty;
  if (here?.seat !== undefined && isUnderWay(here)) return options.difficultyInRun;
  return menus.difficultyNote[settings.value.difficulty];
}

function GameTab(): JSX.Element {
  const { options, menus, names, myData } = text.value;
  return (
    <div class="fields">
      <NameField />
      <ChoiceField
        label={options.language}
        options={LANGUAGE_CHOICES}
        names={{ auto: options.automatic, en: <span lang="en">English</span>, zh: <span lang="zh-Hans">中文</span> }}
        value={settings.value.language}
        onChange={(language) => changeSettings({ language })}
      />
      <ChoiceField
        label={menus.difficulty}
        note={difficultyNote()}
        options={DIFFICULTIES}
        names={names.difficulty}
        value={settings.value.difficulty}
        onChange={(difficulty) => changeSettings({ difficulty })}
      />
      <Toggle
        label={options.hints}
        note={options.hintsNote}
        value={settings.value.hints}
        onChange={(hints) => changeSettings({ hints, hintsRead: [] })}
      />
      <FlagToggle flag="publicRuns" />
      <div class="field">
        <span>
          {myData.title}
          <small>{myData.note}</small>
        </span>
        <Button onClick={() => openMenu("myData")}>
          <Icon name="locked" />
          {myData.open}
        </Button>
      </div>
    </div>
  );
}

function SoundTab(): JSX.Element {
  const { options, controls } = text.value;
  const { volumes, audioOffsetMs, visualOffsetMs } = settings.value;
  const { offset, ms } = controls.calibration;
  return (
    <div class="fields">
      {(["master", "music", "effects"] as const).map((bus) => (
        <Slider
          key={bus}
          label={options.volumes[bus]}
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
          {options.timing}
          <small>
            {offset.audio} {ms(audioOffsetMs)}
          </small>
          <small>
            {offset.visual} {ms(visualOffsetMs)}
          </small>
        </span>
        <Button onClick={() => openMenu("calibration")}>
          <Icon name="beat" />
          {options.calibrate}
        </Button>
      </div>
    </div>
  );
}

function PictureTab(): JSX.Element {
  const words = text.value.options;
  return (
    <div class="fields">
      <ChoiceField
        label={words.quality}
        options={QUALITIES}
        names={words.qualities}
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

/** Outlives the page, so that the way back from calibration leads to the same tab. */
const tab = signal<Tab>("game");

export function SettingsPage(): JSX.Element {
  const Panel = PANELS[tab.value];
  return (
    <Page class="settings" title={text.value.menus.settings} onBack={closeMenu}>
      <Tabs tabs={TABS} names={text.value.options.tabs} current={tab}>
        <Panel />
      </Tabs>
    </Page>
  );
}

export function CalibrationPage(): JSX.Element {
  return (
    <Page class="opaque" title={text.value.options.calibrate} onBack={closeMenu}>
      <section class="card calibration">
        <Icon name="beat" />
        <Calibration sound={sound} />
      </section>
    </Page>
  );
}
