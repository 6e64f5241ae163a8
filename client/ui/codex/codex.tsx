import "./codex.css";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { MODES, OFFERED_MODES } from "../../../content/catalog.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { serverUrl } from "../../address.ts";
import { closeMenu } from "../../app/navigation.ts";
import { room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { fetchRules } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";
import { t } from "../../text/text.ts";
import { StatList } from "../base/stat-list.tsx";
import { DifficultyChoice } from "../base/difficulty-choice.tsx";
import { Icon } from "../base/icon.tsx";
import { AttackIcon } from "../base/attack-icon.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { Portrait } from "../base/portrait.tsx";
import { Tabs } from "../base/tabs.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { Glyph } from "../growth/glyph.tsx";
import type { CodexEntry } from "./entry.ts";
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

export function Codex(): JSX.Element {
  const [chosenId, setChosenId] = useState<string>();
  const [difficulty, setDifficulty] = useState(room.peek()?.party.difficulty ?? settings.peek().difficulty);
  const [mode, setMode] = useState(
    OFFERED_MODES.find((each) => each === room.peek()?.party.mode) ?? settings.peek().mode,
  );
  const definition = MODES.get(mode);
  const topics = topicsOf(definition);
  const topic = topics.find(({ id }) => id === chosenId) ?? topics[0];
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
        tabs={topics.map(({ id }) => id)}
        nameOf={(id) => topics.find((each) => each.id === id)?.title ?? id}
        current={topic?.id ?? ""}
        onChange={setChosenId}
        readOnly
      >
        {rules && topic ? (
          <Entry {...topic.entry({ rules, mode: definition, tempo })} />
        ) : (
          <p role="status">{failed ? t("notices.offline") : t("codex.loading")}</p>
        )}
      </Tabs>
    </Page>
  );
}
