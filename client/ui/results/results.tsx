import "./results.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DIFFICULTIES, heroIdOfSeat } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { playSolo } from "../../app/play.ts";
import { leaveRoom, type Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { settings } from "../../settings/settings.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Facts } from "../base/facts.tsx";
import { clockTime, percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { Banner, Menu } from "../base/menu.tsx";
import { Badge } from "../party/badge.tsx";
import { ReadyButton } from "../party/ready-button.tsx";
import { seatName } from "../party/seat-name.ts";
import { DamageTaken, Histogram } from "./charts.tsx";
import { CorrectionOffer, TipNote } from "./coaching.tsx";
import { accuracyOf, rankOf } from "./rank.ts";
import { tipFor } from "./tip.ts";

/** The last blow plays out first, and a player who is still pressing buttons presses nothing here. */
const CURTAIN_MS = 1600;

interface Ended {
  readonly room: Room;
  readonly run: RunTally;
}

const heroInSeat = (run: RunTally, seat: number | undefined): HeroTally | undefined =>
  run.heroes.find(({ id }) => seat !== undefined && id === heroIdOfSeat(seat));

function Graduation({ room, run }: Ended): JSX.Element {
  const { results: words, menus } = text.value;
  const hero = heroInSeat(run, room.seat);
  return (
    <Banner class="graduation" onBack={leaveRoom}>
      <Icon name="anchor" />
      <h1>{words.graduated}</h1>
      <p>{words.graduatedNote}</p>
      {hero && <CorrectionOffer hero={hero} party={room.party} />}
      <div class="row">
        <Button kind="primary" first onClick={() => playSolo("level1", settings.value.difficulty)}>
          {words.startLevel}
        </Button>
        <Button onClick={leaveRoom}>{menus.toTitle}</Button>
      </div>
    </Banner>
  );
}

function NextSteps({ room, run }: Ended): JSX.Element {
  const { results: words, menus, names } = text.value;
  const { kind, mode, difficulty } = room.party;
  const won = run.outcome === "won";
  const isPlayer = room.seat !== undefined;
  const other = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + (won ? 1 : -1)];
  return (
    <footer class="row">
      <Button onClick={leaveRoom}>
        <Icon name="back" />
        {menus.toTitle}
      </Button>
      {isPlayer && kind === "solo" && other && (
        <Button onClick={() => playSolo(mode, other)}>{words.tryDifficulty(names.difficulty[other])}</Button>
      )}
      {isPlayer && (
        <ReadyButton room={room} label={kind === "coop" ? words.rematch : won ? words.again : words.retry} />
      )}
    </footer>
  );
}

function Report({ room, run, rules }: Ended & { readonly rules: Rules }): JSX.Element {
  const { results: words, names } = text.value;
  const { party } = room;
  const fought = party.seats.filter(({ seat }) => heroInSeat(run, seat));
  const [seat, setSeat] = useState(heroInSeat(run, room.seat) ? room.seat : fought[0]?.seat);
  const hero = heroInSeat(run, seat);
  return (
    <Menu class={`page results ${run.outcome}`} onBack={leaveRoom}>
      <header>
        <h1>{words.outcome[run.outcome ?? "lost"]}</h1>
        <span class="rule" />
        {fought.length > 1 && (
          <div class="choice" role="group" aria-label={words.hero}>
            {fought.map((each) => (
              <button
                key={each.seat}
                type="button"
                aria-pressed={each.seat === seat}
                onClick={() => setSeat(each.seat)}
              >
                <Badge seat={each.seat} />
                <bdi class={each.seat === seat ? undefined : "unseen"}>{seatName(each)}</bdi>
              </button>
            ))}
          </div>
        )}
        <p class="muted">
          {names.mode[party.mode]} · {names.difficulty[party.difficulty]}
        </p>
      </header>
      {hero && (
        <div class="page-body">
          <section class="card summary">
            <p class="rank">
              <span>{words.rank}</span>
              <strong>{rankOf(hero, run.outcome, rules.hero.hp)}</strong>
            </p>
            <Facts
              facts={[
                [words.time, clockTime(run.seconds)],
                [words.accuracy, percent(accuracyOf(hero))],
                [words.dodges, hero.dodges],
                [words.anchorsHeld, `${hero.anchorsHeld} / ${run.anchors}`],
              ]}
            />
          </section>
          <Histogram hero={hero} windows={rules.beat} />
          <DamageTaken hero={hero} />
          {seat === room.seat && (
            <div class="notes">
              <TipNote tip={tipFor(run, hero, rules.hero.hp)} />
              <CorrectionOffer hero={hero} party={party} />
            </div>
          )}
        </div>
      )}
      <NextSteps room={room} run={run} />
    </Menu>
  );
}

export function Results({ room }: { readonly room: Room }): JSX.Element | undefined {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), CURTAIN_MS);
    return () => clearTimeout(timer);
  }, []);
  const { value: rules } = scene.rules;
  if (!isShown || !room.result || !rules) return undefined;
  if (room.party.mode === "tutorial" && room.seat !== undefined) return <Graduation room={room} run={room.result} />;
  return <Report room={room} run={room.result} rules={rules} />;
}
