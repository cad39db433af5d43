// The director's pairings and results.

import { useState } from "preact/hooks";
import { say } from "../language/words";
import { refusalCode } from "../protocol/connection";
import type { Entrant, Method } from "../protocol/messages";
import { confirm, showDialog } from "../widgets/dialogs";
import { Form, Select } from "../widgets/fields";
import { attempt } from "../widgets/messages";
import { Problem } from "../widgets/Problem";
import { direct } from "./directing";
import type { Desk, Order } from "./directing";
import { byName, divisionsOf, gamesOf } from "./event";
import type { Game } from "./event";
import { RoundClock } from "./RoundClock";
import { ScoreForm } from "./ScoreForm";
import { ByDivision, Pairings } from "./tables";

export const METHODS: Method[] = ["swiss", "round-robin", "king-of-the-hill", "random"];

function ResultForm({ session, game: { first, second, line } }: Desk & { game: Game }) {
  const { round, score, against, reported } = line;
  const act =
    (action: "forfeit" | "clear", { player }: Entrant) =>
    () =>
      attempt(direct(session, { action, player, round }));
  const entered = line.kind === "forfeit" || score === undefined ? undefined : [score, against];
  return (
    <>
      <ScoreForm
        names={second ? [first.name, second.name] : [say("club.spread")]}
        scores={entered ?? reported ?? [...(second?.line?.reported ?? [])].reverse()}
        verb={say("save")}
        onSubmit={(scores) =>
          direct(session, {
            action: second ? "result" : "bye",
            player: first.player,
            round,
            ...scores,
          })
        }
      />
      {second && (
        <div class="names">
          {[first, second].map((entrant) => (
            <button key={entrant.player} onClick={act("forfeit", entrant)}>
              {say("club.forfeits", { name: entrant.name })}
            </button>
          ))}
          {score !== undefined && (
            <button onClick={act("clear", first)}>{say("club.clearResult")}</button>
          )}
        </div>
      )}
    </>
  );
}

// For the next round, or with `round` for one that is paired.
function PairForm({ session, event, round }: Desk & { round?: number }) {
  const [method, setMethod] = useState<Method | "">("");
  const [division, setDivision] = useState("");
  const [byHand, setByHand] = useState<number[][]>(round ? [[0, 0]] : []);
  const [failure, setFailure] = useState<unknown>();
  const sure = refusalCode(failure) === "results-missing";
  const chosen = byHand.filter(([first]) => first);
  const order: Order = {
    action: "pair",
    round,
    sure,
    method: method || undefined,
    division: division || undefined,
    games: chosen.filter(([, second]) => second).flat(),
    byes: chosen.filter(([, second]) => !second).map(([first = 0]) => first),
  };
  const names = byName(event.players).map(({ player, name }) => [player, name] as const);
  const choose = (game: number, side: number) => (player: number) =>
    setByHand(
      byHand.map((pair, at) =>
        pair.map((old, place) => (at === game && place === side ? player : old)),
      ),
    );
  return (
    <Form class="stack" onSubmit={() => void direct(session, order).catch(setFailure)}>
      <p class="muted">{say(round ? "club.changePairingHelp" : "club.pairHelp")}</p>
      <div>
        <Select
          label={say("club.setting.pairing")}
          value={method}
          options={[
            ["", say("club.asPlanned")],
            ...METHODS.map((name) => [name, say(`club.method.${name}`)] as const),
          ]}
          onChange={setMethod}
        />
        {divisionsOf(event).length > 1 && (
          <Select
            label={say("club.division")}
            value={division}
            options={[["", say("all")], ...divisionsOf(event).map((name) => [name, name] as const)]}
            onChange={setDivision}
          />
        )}
      </div>
      {byHand.map(([first = 0, second = 0], game) => (
        <div key={game} class="by-hand">
          <Select
            label={say("club.first")}
            value={first}
            options={[[0, "—"], ...names]}
            onChange={choose(game, 0)}
          />
          <Select
            label={say("club.second")}
            value={second}
            options={[[0, say("club.kind.bye")], ...names]}
            onChange={choose(game, 1)}
          />
        </div>
      ))}
      <button type="button" onClick={() => setByHand([...byHand, [0, 0]])}>
        {say("club.byHand")}
      </button>
      <Problem error={failure} />
      <button class="primary">{say(sure ? "club.pairAhead" : "club.pair")}</button>
    </Form>
  );
}

function ClockButtons({ session, event }: Desk) {
  const button = (clock: NonNullable<Order["clock"]>) => (
    <button onClick={() => attempt(direct(session, { action: "clock", clock }))}>
      {say(`club.clock.${clock}`)}
    </button>
  );
  return (
    <div class="row">
      <RoundClock event={event} />
      {event.seconds_left === undefined
        ? button("start")
        : button(event.clock_runs ? "pause" : "resume")}
      {event.seconds_left !== undefined && button("clear")}
    </div>
  );
}

export function DirectRound({ onRound, ...desk }: Desk & { onRound: (round?: number) => void }) {
  const { session, event } = desk;
  const { round, rounds_paired: paired, current_round: current } = event;
  // A division that is behind is paired first.
  const isBehind = round === paired && event.players.some(({ line }) => !line);
  const next = isBehind && paired > 0 ? paired : paired + 1;
  const isOver = next > (Number(event.settings.rounds) || Infinity);
  const pairNext = () => {
    onRound(undefined);
    showDialog(say("club.pairRound", { round: next }), () => <PairForm {...desk} />);
  };
  const change = () =>
    showDialog(say("club.changePairing"), () => <PairForm {...desk} round={round} />);
  const unpair = () =>
    confirm(say("club.confirmUnpair", { round }), say("club.unpair"), () =>
      attempt(direct(session, { action: "unpair" })),
    );
  const enter = (game: Game) =>
    showDialog(say("club.result"), () => <ResultForm {...desk} game={game} />);
  return (
    <>
      {paired > 0 && (
        <div class="round-bar">
          <Select
            label={say("club.roundHeading")}
            hidesLabel
            value={round}
            options={Array.from({ length: paired }, (_, at) => [
              at + 1,
              say("club.round", { round: at + 1 }),
            ])}
            onChange={(chosen) => onRound(chosen === current ? undefined : chosen)}
          />
          <ClockButtons {...desk} />
        </div>
      )}
      <ByDivision
        event={event}
        draw={(players) => <Pairings games={gamesOf(players)} onPick={enter} />}
      />
      <div class="buttons">
        {round > 0 && round === paired && <button onClick={unpair}>{say("club.unpair")}</button>}
        {round > 0 && <button onClick={change}>{say("club.changePairing")}</button>}
        {!isOver && (
          <button class="primary" disabled={event.players.length < 2} onClick={pairNext}>
            {say("club.pairRound", { round: next })}
          </button>
        )}
      </div>
    </>
  );
}
