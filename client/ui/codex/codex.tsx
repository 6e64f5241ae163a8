import "./codex.css";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { MODES, OFFERED_MODES } from "../../../content/catalog.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { serverUrl } from "../../address.ts";
import { closeMenu, openMenu } from "../../app/navigation.ts";
import { room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { fetchRules } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { StatList } from "../base/stat-list.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { AttackIcon } from "../base/attack-icon.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { Portrait } from "../base/portrait.tsx";
import { Tabs } from "../base/tabs.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { LessonButton } from "../choices/lesson-button.tsx";
import { LockNote } from "../choices/tile.tsx";
import { Glyph } from "../growth/glyph.tsx";
import type { CodexEntry, CodexTopic } from "./entry.ts";
import { topicsOf } from "./topics.ts";

function Entry({ about, portraits = [], stats, columns, rows }: CodexEntry): JSX.Element {
  return (
    <>
      <div class="entry-head">
        {portraits.map(({ caption, ...subject }, index) => (
          <figure key={index} class={`plate ${subject.phase}`}>
            <Portrait {...subject} />
            {caption && <figcaption>{caption}</figcaption>}
          </figure>
        ))}
        <div class="stack">
          <p>{about}</p>
          {stats.length > 0 && <StatList stats={stats} />}
        </div>
      </div>
      <table style={{ "--figures": Math.max(1, columns.length - 1) }}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, note, glyph, icon, attack, portrait, cells }) => (
            <tr key={name}>
              <th scope="row">
                <div>
                  {glyph && <Glyph name={glyph} />}
                  {icon && <Icon name={icon} />}
                  {attack && <AttackIcon move={attack} />}
                  {portrait && <Portrait {...portrait} />}
                  <p>
                    <strong>{name}</strong> <span class="muted">{note}</span>
                  </p>
                </div>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The page that the Codex next opens on, if not its first. */
let wantedId: string | undefined;

export function openCodexAt(topicId: string): void {
  wantedId = topicId;
  openMenu("codex");
}

const tabOf = ({ id, part }: CodexTopic): string => part?.type ?? id;

export function Codex(): JSX.Element {
  const [chosenId, setChosenId] = useState(wantedId);
  useEffect(() => void (wantedId = undefined), []);
  const [difficulty, setDifficulty] = useState(room.peek()?.party.difficulty ?? settings.peek().difficulty);
  const [mode, setMode] = useState(
    OFFERED_MODES.find((each) => each === room.peek()?.party.mode) ?? settings.peek().mode,
  );
  const definition = MODES.get(mode);
  const topics = topicsOf(definition);
  const topic = topics.find(({ id }) => id === chosenId) ?? topics[0];
  const pagesIn = (tab: string): CodexTopic[] => topics.filter((each) => tabOf(each) === tab);
  const nameOfTab = (tab: string): string => {
    const [first] = pagesIn(tab);
    return first?.part ? t(`codex.topics.${first.part.type}`) : (first?.title ?? tab);
  };
  const tempo = scene.mode.value === mode ? scene.tempo.value : new TempoMap(definition.tempo);
  const { value: rules, failed } = useFetched(
    useCallback(() => fetchRules(serverUrl(), mode, difficulty), [mode, difficulty]),
  );
  const aside = (
    <>
      <ModeChoice value={mode} onChange={setMode} />
      <DifficultyChoice value={difficulty} onChange={setDifficulty} />
    </>
  );
  return (
    <Page class="codex" title={t("menus.codex")} onBack={closeMenu} aside={aside}>
      <Tabs
        tabs={[...new Set(topics.map(tabOf))]}
        nameOf={nameOfTab}
        current={topic ? tabOf(topic) : ""}
        onChange={(tab) => setChosenId(pagesIn(tab)[0]?.id)}
        readOnly
      >
        {topic?.part && (
          <div class="row codex-parts">
            <ButtonGroup
              label={nameOfTab(topic.part.type)}
              options={pagesIn(topic.part.type).map(({ id }) => id)}
              nameOf={(id) => topics.find((each) => each.id === id)?.title}
              value={topic.id}
              onChange={setChosenId}
            />
            <LessonButton part={topic.part} />
            <LockNote pickable={topic.part} />
          </div>
        )}
        {rules && topic ? (
          <Entry {...topic.entry({ rules, mode: definition, tempo })} />
        ) : (
          <p role="status">{failed ? t("notices.offline") : t("codex.loading")}</p>
        )}
      </Tabs>
    </Page>
  );
}
