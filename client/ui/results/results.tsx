import "./results.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attributesOf } from "../../../shared/growth/attributes.ts";
import { DIFFICULTIES, heroIdOfSeat, type Difficulty } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { playChosenMode } from "../../app/play.ts";
import { leaveRoom, send, type Room } from "../../app/room.ts";
import { scene } from "../../app/scene.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { seatName } from "../../text/seat-name.ts";
import { text } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Facts, type Fact } from "../base/facts.tsx";
import { clockTime, percent } from "../base/format.ts";
import { Icon } from "../base/icon.tsx";
import { Banner, Menu } from "../base/menu.tsx";
import { Portrait } from "../base/portrait.tsx";
import { Badge } from "../party/badge.tsx";
import { ReadyButton } from "../party/ready-button.tsx";
import { isHost } from "../party/seats.tsx";
import { SaveNote } from "../records/save-note.tsx";
import { RouteCard } from "../route/route.tsx";
import { fightsIn, progressOf } from "../route/steps.ts";
import { BuildSummary } from "./build-summary.tsx";
import { DamageDealt, DamageTaken, Histogram } from "./charts.tsx";
import { CorrectionOffer, TipNote } from "./coaching.tsx";
import { accuracyOf, rankOf } from "./rank.ts";
import { expeditionTip, tipFor } from "./tip.ts";

/** The last blow plays out first, and a player who is still pressing buttons presses nothing here. */
const CURTAIN_MS = 1600;
const WARDENS_DEATH_MS = 3300;

interface Ended {
  readonly room: Room;
  readonly run: RunTally;
}

const heroInSeat = (run: RunTally, seat: number | undefined): HeroTally | undefined =>
  run.heroes.find(({ id }) => seat !== undefined && id === heroIdOfSeat(seat));

function Graduation({ room, run }: Ended): JSX.Element {
  const { results: words, menus, names } = text.value;
  const { mode } = settings.value;
  const hero = heroInSeat(run, room.seat);
  return (
    <Banner class="graduation">
      <Icon name="anchor" />
      <h1>{words.graduated}</h1>
      <p>{words.graduatedNote[mode]}</p>
      {hero && <CorrectionOffer hero={hero} party={room.party} />}
      <div class="row">
        <Button kind="primary" first onClick={playChosenMode}>
          {words.start(names.mode[mode])}
        </Button>
        <Button onClick={leaveRoom}>{menus.toTitle}</Button>
      </div>
    </Banner>
  );
}

/** `played` is the difficulty of the run that has ended. The room's own is that of the next. */
function NextSteps({ room, run, played }: Ended & { readonly played: Difficulty }): JSX.Element {
  const { results: words, menus, names } = text.value;
  const { kind, difficulty } = room.party;
  const won = run.outcome === "won";
  const other = difficulty === played ? DIFFICULTIES[DIFFICULTIES.indexOf(played) + (won ? 1 : -1)] : played;
  const again = kind === "coop" ? words.rematch : won ? words.again : words.retry;
  const switchTo = (chosen: Difficulty): void => {
    changeSettings({ difficulty: chosen });
    send({ type: "configure", difficulty: chosen });
    if (kind === "solo") send({ type: "ready", ready: true });
  };
  return (
    <footer class="row">
      <Button onClick={leaveRoom}>
        <Icon name="back" />
        {menus.toTitle}
      </Button>
      {isHost(room) && other && (
        <Button onClick={() => switchTo(other)}>{words.tryDifficulty(names.difficulty[other])}</Button>
      )}
      <SaveNote party={room.party} />
      {room.seat !== undefined && (
        <ReadyButton room={room} label={difficulty === played ? again : `${again} · ${names.difficulty[difficulty]}`} />
      )}
    </footer>
  );
}

function factsOf(run: RunTally, hero: HeroTally, rules: Rules): Fact[] {
  const words = text.value.results;
  const always: Fact[] = [
    [words.time, clockTime(run.seconds)],
    [words.accuracy, percent(accuracyOf(hero))],
  ];
  if (scene.room.value) {
    const { reached, of } = progressOf(scene.room.value);
    return [[text.value.expedition.route, `${reached} / ${of}`], [words.dodges, hero.dodges], ...always];
  }
  if (run.round === 0)
    return [...always, [words.dodges, hero.dodges], [words.anchorsHeld, `${hero.anchorsHeld} / ${run.anchors}`]];
  const cleared = run.outcome === "won" ? run.round : run.round - 1;
  return [[words.rounds, `${cleared} / ${rules.survival.rounds}`], [words.kills, run.kills], ...always];
}

function Report({ room, run, rules }: Ended & { readonly rules: Rules }): JSX.Element {
  const { results: words, names } = text.value;
  const { party } = room;
  const [played] = useState(party.difficulty);
  const fought = party.seats.filter(({ seat }) => heroInSeat(run, seat));
  const [seat, setSeat] = useState(heroInSeat(run, room.seat) ? room.seat : fought[0]?.seat);
  const hero = heroInSeat(run, seat);
  const build = scene.growers.value.find(({ id }) => id === hero?.id)?.build;
  const maxHp = build ? attributesOf(build, rules).maxHp : rules.hero.hp;
  const { value: chamber } = scene.room;
  const fights = Math.max(1, chamber ? fightsIn(chamber) : run.round);
  return (
    <Menu class={`page results ${run.outcome} ${build ? "grown" : ""}`}>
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
          {names.mode[party.mode]} · {names.difficulty[played]}
          {party.daily && ` · ${text.value.expedition.daily} ${party.daily}`}
        </p>
      </header>
      {hero && (
        <div class="page-body">
          <section class="card summary">
            <Portrait kind="hero" phase="past" seat={seat} />
            <p class="rank">
              <span>{words.rank}</span>
              <strong>{rankOf(hero, run.outcome, maxHp * fights)}</strong>
            </p>
            <Facts facts={factsOf(run, hero, rules)} />
          </section>
          {chamber && <RouteCard room={chamber} won={run.outcome === "won"} />}
          <Histogram hero={hero} windows={rules.beat} />
          {build && <DamageDealt hero={hero} />}
          <DamageTaken hero={hero} />
          {build && <BuildSummary build={build} />}
          {seat === room.seat && (
            <div class="notes">
              <TipNote tip={(chamber ? expeditionTip : tipFor)(run, hero, maxHp, build)} />
              <CorrectionOffer hero={hero} party={party} />
            </div>
          )}
        </div>
      )}
      <NextSteps room={room} run={run} played={played} />
    </Menu>
  );
}

export function Results({ room }: { readonly room: Room }): JSX.Element | undefined {
  const [isShown, setShown] = useState(false);
  const hasBeatenWarden = room.party.mode === "expedition" && room.result?.outcome === "won";
  const [curtainMs] = useState(hasBeatenWarden ? WARDENS_DEATH_MS : CURTAIN_MS);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), curtainMs);
    return () => clearTimeout(timer);
  }, [curtainMs]);
  const { value: rules } = scene.rules;
  if (!isShown || !room.result || !rules) return undefined;
  if (room.party.mode === "tutorial" && room.seat !== undefined) return <Graduation room={room} run={room.result} />;
  return <Report room={room} run={room.result} rules={rules} />;
}
