import { useState } from "preact/hooks";
import { Rack } from "../board/Rack";
import { BoggleAids } from "../boggle/BogglePlay";
import { BoggleResult } from "../boggle/BoggleResult";
import { GameFrame } from "../game/GameFrame";
import { MoveList } from "../game/help";
import { headline, narrate } from "../game/narration";
import { ScoreSheet } from "../game/ScoreSheet";
import { TableBoard } from "../game/TableBoard";
import { explain, say } from "../language/words";
import type { HintedMove } from "../protocol/messages";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import type { Player } from "../state/shared-device";
import { Table } from "../state/table";
import { closeDialog } from "../widgets/dialogs";
import { Page } from "../widgets/frame";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { ReviewMenu } from "./ReviewMenu";

const TURN_BEGINNINGS = ["offered", "played", "exchanged", "passed", "lettered"];

async function fetchGame(session: Session, game: number): Promise<Table> {
  const { setup, events, latest } = await session.ask("replay", { game });
  while (events.length < latest)
    events.push(...(await session.ask("replay", { game, after: events.length })).events);
  return Object.assign(new Table(setup, ""), { events, isClosed: true });
}

// The numbers of the events after which somebody had to choose a move, and of the last.
function stopsOf({ events, standingEvents }: Table): number[] {
  let isOffered = false;
  const stops = standingEvents.flatMap(({ event, seq }) => {
    const begins = TURN_BEGINNINGS.includes(event) && !(isOffered && event === "played");
    if (begins || event === "played" || event === "withdrawn") isOffered = event === "offered";
    return begins ? [seq - 1] : [];
  });
  return [...stops, events.length];
}

function Steps({ session, table }: Player) {
  const stops = stopsOf(table);
  const last = stops.length - 1;
  const [step, setStep] = useState(last);
  const [tried, setTried] = useState<HintedMove>();
  const goTo = (to: number) => {
    setStep(Math.max(0, Math.min(to, last)));
    setTried(undefined);
  };
  const steps = { Home: 0, ArrowLeft: step - 1, ArrowRight: step + 1, End: last };
  useGameKeys(({ key }) => {
    if (key in steps) goTo(steps[key as keyof typeof steps]);
    return key in steps;
  });

  const seq = stops[step] ?? 1;
  const { value, error } = useAnswer([seq, session.connection.isOnline], () =>
    session.ask("review", { game: table.id, seq }),
  );
  table.snapshot = value ?? table.snapshot;
  const { game, tiles: set } = table.rules;
  const next = table.events[seq];
  const caption = next
    ? say("next", { move: narrate(next, table.events) ?? "" })
    : table.ending && headline(table.ending);
  const menu = {
    icon: "menu",
    title: say("menu"),
    isMenu: true,
    content: () => (
      <ReviewMenu session={session} table={table}>
        {game === "boggle" && <BoggleAids table={table} />}
      </ReviewMenu>
    ),
  } as const;
  if (game === "boggle") {
    return (
      <GameFrame table={table} panels={[menu]}>
        <BoggleResult session={session} table={table}>
          <p class="status">{caption}</p>
        </BoggleResult>
      </GameFrame>
    );
  }

  const pickEvent = (picked: number) => {
    closeDialog();
    goTo(stops.findIndex((stop) => stop >= picked));
  };
  const pickMove = (move: HintedMove) => {
    closeDialog();
    setTried(move);
  };
  return (
    <GameFrame
      table={table}
      panels={[
        {
          icon: "list",
          title: say("scoreSheet"),
          content: () => <ScoreSheet table={table} onPick={pickEvent} />,
        },
        game === "crossword" && {
          icon: "bulb",
          title: say("bestMoves"),
          content: () =>
            value?.best ? (
              <MoveList moves={value.best} onPick={pickMove} />
            ) : (
              <p class="muted">{say(next ? "noHelpNow" : "stepBack")}</p>
            ),
        },
        menu,
      ]}
    >
      <TableBoard session={session} table={table} laid={tried?.tiles} />
      <div class="controls">
        <p class="status" role="status">
          <span>{error ? explain(error) : tried ? `${tried.move} +${tried.score}` : caption}</span>
        </p>
        {game === "crossword" && (
          <Rack set={set} tiles={value?.rack_tiles?.map((face) => ({ face })) ?? []} />
        )}
        <div class="actions steps">
          <IconButton icon="first" label={say("firstTurn")} onClick={() => goTo(0)} />
          <IconButton icon="back" label={say("earlierTurn")} onClick={() => goTo(step - 1)} />
          <span class="muted">
            {step} / {last}
          </span>
          <IconButton icon="next" label={say("laterTurn")} onClick={() => goTo(step + 1)} />
          <IconButton icon="last" label={say("lastTurn")} onClick={() => goTo(last)} />
        </div>
      </div>
    </GameFrame>
  );
}

export function Review({ session, game }: { session: Session; game: number }) {
  const [table, setTable] = useState<Table>();
  const { error } = useAnswer([session.connection.isOnline], () =>
    table ? undefined : fetchGame(session, game).then(setTable),
  );
  if (table) return <Steps session={session} table={table} />;
  return (
    <Page session={session} title={say("table", { number: game })}>
      {error !== undefined && (
        <div class="card stack">
          <p role="alert">{explain(error)}</p>
          <a class="button primary" href={linkWithin({})}>
            {say("toLobby")}
          </a>
        </div>
      )}
    </Page>
  );
}
