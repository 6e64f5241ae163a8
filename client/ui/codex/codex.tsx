import "./codex.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { DIFFICULTIES, MODES, PHASES, type Mode } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { strengthOf } from "../../../shared/rules/strength.ts";
import { serverUrl } from "../../address.ts";
import { closeMenu } from "../../app/navigation.ts";
import { room } from "../../app/room.ts";
import { fetchRules } from "../../net/api.ts";
import { settings } from "../../settings/settings.ts";
import { enemyName } from "../../text/content.ts";
import { findMessage, t } from "../../text/text.ts";
import { StatList } from "../base/stat-list.tsx";
import { ButtonGroup } from "../base/fields.tsx";
import { Icon } from "../base/icon.tsx";
import { AttackIcon } from "../base/attack-icon.tsx";
import { Page } from "../base/menu.tsx";
import { ModeChoice } from "../base/mode-choice.tsx";
import { Portrait } from "../base/portrait.tsx";
import { Tabs } from "../base/tabs.tsx";
import { useFetched } from "../base/use-fetched.ts";
import { Glyph } from "../growth/glyph.tsx";
import { codexEntry, isLevel1Enemy, topicsOf, type Topic } from "./entries.ts";

/** An enemy as it looks in each era, or the hero. */
function Plates({ topic }: { readonly topic: Topic }): JSX.Element[] {
  if (topic === "hero" || topic === "together") {
    return (topic === "hero" ? [0] : [1, 2]).map((seat) => (
      <figure key={seat} class="plate past">
        <Portrait kind="hero" phase="past" seat={seat} />
      </figure>
    ));
  }
  const kind = topic === "time" ? "melee" : topic;
  if (!isLevel1Enemy(kind) && kind !== "chaser" && kind !== "warden") return [];
  return PHASES.map((phase) => {
    const strength = kind === "warden" ? "boss" : strengthOf(kind === "chaser" ? "melee" : kind, phase);
    return (
      <figure key={phase} class={`plate ${phase}`}>
        <Portrait kind={kind} phase={phase} />
        <figcaption>
          {t(`names.phase.${phase}`)}
          {strength !== "boss" && ` · ${t(`names.strength.${strength}`)}`}
        </figcaption>
      </figure>
    );
  });
}

function Entry({
  topic,
  rules,
  mode,
}: {
  readonly topic: Topic;
  readonly rules: Rules;
  readonly mode: Mode;
}): JSX.Element {
  const { about, stats, columns, rows } = codexEntry(topic, rules, mode);
  return (
    <>
      <div class="entry-head">
        <Plates topic={topic} />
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
          {rows.map(({ name, note, glyph, icon, look, sitter, cells }) => (
            <tr key={name}>
              <th scope="row">
                <div>
                  {glyph && <Glyph name={glyph} />}
                  {icon && <Icon name={icon} />}
                  {look && <AttackIcon move={look} />}
                  {sitter && <Portrait {...sitter} />}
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
  const topic = useSignal<Topic>("hero");
  const [difficulty, setDifficulty] = useState(room.peek()?.party.difficulty ?? settings.peek().difficulty);
  const [mode, setMode] = useState(MODES.find((each) => each === room.peek()?.party.mode) ?? settings.peek().mode);
  const chooseMode = (chosen: Mode): void => {
    if (!topicsOf(chosen).includes(topic.value)) topic.value = "hero";
    setMode(chosen);
  };
  const { value: rules, failed } = useFetched(
    useCallback(() => fetchRules(serverUrl(), mode, difficulty), [mode, difficulty]),
  );
  const aside = (
    <>
      <ModeChoice value={mode} onChange={chooseMode} />
      <ButtonGroup
        label={t("menus.difficulty")}
        options={DIFFICULTIES}
        nameOf={(id) => t(`names.difficulty.${id}`)}
        value={difficulty}
        onChange={setDifficulty}
      />
    </>
  );
  return (
    <Page class="codex" title={t("menus.codex")} onBack={closeMenu} aside={aside}>
      <Tabs
        tabs={topicsOf(mode)}
        nameOf={(id) =>
          findMessage(`codex.topics.${id}`) ?? findMessage(`modes.expedition.codex.topics.${id}`) ?? enemyName(id)
        }
        current={topic}
        readOnly
      >
        {rules ? (
          <Entry topic={topic.value} rules={rules} mode={mode} />
        ) : (
          <p role="status">{failed ? t("notices.offline") : t("codex.loading")}</p>
        )}
      </Tabs>
    </Page>
  );
}
