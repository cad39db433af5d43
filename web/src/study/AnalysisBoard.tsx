import { useEffect, useRef, useState } from "preact/hooks";
import { placeOf } from "../board/squares";
import type { Panel } from "../game/GameFrame";
import { UnseenTiles } from "../game/Unseen";
import { explain, say } from "../language/words";
import type { HintedMove, SheetReply, StudyRequest } from "../protocol/messages";
import type { Session } from "../state/session";
import { closeDialog } from "../widgets/dialogs";
import { Select } from "../widgets/fields";
import { Page } from "../widgets/frame";
import { useAnswer, useGameKeys, useLatest } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import { Candidates } from "./Candidates";
import { Chances } from "./Chances";
import { draftingOn } from "./drafting";
import { focusEntry, MoveEntry, splitScore, Steps } from "./MoveEntry";
import { gistOf, notebookOf, revise, standingTurns, takeBranch, takeEdit } from "./notebook";
import type { Notebook } from "./notebook";
import { SearchControls } from "./SearchControls";
import { useSearch } from "./searching";
import { SheetFrame } from "./SheetFrame";
import { isDecision, moveName, SheetLines } from "./SheetLines";
import { Note, TurnMenu } from "./TurnMenu";
import { TurnStatus } from "./TurnStatus";

interface Props {
  session: Session;
  book: Notebook;
  room?: Panel; // With it, what is laid out is shared.
}

// The turns that somebody chose, and the end of those that can be played.
function stopsOf({ lines, playable }: SheetReply): number[] {
  const turns = lines.flatMap((line, at) => (at < playable && isDecision(line) ? [at + 1] : []));
  return [...turns, playable + 1];
}

// A rack that has only the tiles played says nothing, and must not outlast a correction.
function rackToEdit({ lines, turn, rack = "", whole_rack, played, playable }: SheetReply): string {
  if (turn > playable) return lines[turn - 1]?.rack ?? rack;
  return whole_rack || played?.leave ? rack : "";
}

// A second tap turns it.
function coordinateFor(square: string, typed: string): string {
  const across = `${placeOf(square)[0] + 1}${square.charAt(0)} `;
  return typed.startsWith(across) ? `${square} ` : across;
}

// The host runs one search for each person, so this makes way for another and then starts afresh.
function useGameAnalysis({ session, book, room }: Props, isBusy: boolean, sheet?: SheetReply) {
  const search = useSearch(session, `${book.id} ${book.current}`);
  const asked = useRef<{ current: number; of: string[] } | undefined>(undefined);
  const result = search.thought?.analysis;
  const start = () => {
    if (!sheet) return;
    asked.current = { current: book.current, of: gistOf(sheet) };
    search.start(sheet.gcg, { game: book.game, share: room !== undefined });
  };
  useEffect(() => {
    const { current = 0, of } = asked.current ?? {};
    if (!result || !of) return;
    asked.current = undefined;
    revise(book.id, (kept) =>
      Object.assign(kept.lines[current] ?? {}, { analysis: { of, result } }),
    );
  }, [result, book.id]);
  const latestStart = useLatest(start);
  const isDue = book.wantsAnalysis === true && sheet?.moves !== undefined && !isBusy;
  useEffect(() => {
    if (!isDue) return;
    revise(book.id, (kept) => (kept.wantsAnalysis = false));
    latestStart.current();
  }, [isDue, book.id, latestStart]);
  const makeWay = () => {
    if (!search.isRunning) return;
    asked.current = undefined;
    revise(book.id, (kept) => (kept.wantsAnalysis = true));
  };
  return { ...search, start, makeWay };
}

export function AnalysisBoard(props: Props) {
  const { session, book, room } = props;
  const { id, game, turn } = book;
  const gcg = book.lines[book.current]?.gcg ?? "";
  const here = `${id} ${book.current} ${turn}`;
  const [typed, setTyped] = useState<{ at?: string; rack?: string; move?: string }>({});
  const { rack: typedRack, move: typedMove = "" } = typed.at === here ? typed : {};
  const type = (fields: { rack?: string; move?: string }) =>
    setTyped({ at: here, rack: typedRack, move: typedMove, ...fields });

  const shown = useRef<{ at: string; sheet: SheetReply } | undefined>(undefined);
  const drafting = draftingOn(
    "board",
    here,
    shown.current?.at === here ? shown.current.sheet : undefined,
  );
  const { move, score } = splitScore(typedMove);
  const isLaid = Object.keys(drafting.laid).length > 0;
  const entry: StudyRequest = isLaid ? { tiles: drafting.laid } : { move: move || undefined };
  const tries = book.tries[`${book.current} ${turn}`] ?? [];
  const common = { game, turn, tries, share: room !== undefined };
  const { value, error, isStale } = useAnswer(
    [gcg, common, entry, session.connection.isOnline],
    async () => ({
      at: here,
      sheet: await session.records.ask(gcg, "study", { ...common, ...entry }),
    }),
  );
  shown.current = value ?? shown.current;
  const sheet = shown.current?.sheet;
  const desk = draftingOn("board", shown.current?.at ?? "", sheet);
  const search = useSearch(session, `${sheet?.cgp ?? here} ${tries.join()}`);
  const analysis = useGameAnalysis(props, search.isRunning, sheet);

  // One at a time, so that each starts from the record that the last one left.
  const edits = useRef(Promise.resolve());
  const edit = (request: StudyRequest) => {
    const made = edits.current.then(async () => {
      const record = notebookOf(id)?.lines[book.current]?.gcg;
      const edited = await session.records.ask(record, "study", {
        ...common,
        count: 0,
        share: false,
        ...request,
      });
      revise(id, (kept) => {
        const wasAt = kept.turn;
        if (request.edit === "branch") takeBranch(kept, edited, sheet?.turn ?? turn);
        else takeEdit(kept, edited);
        if (request.edit !== "move" && request.edit !== "branch") kept.turn = wasAt;
      });
    });
    edits.current = made.catch(() => undefined);
    return made;
  };
  const goTo = (to: number) => revise(id, (kept) => (kept.turn = to));
  const step = (key: string) => {
    const stops = sheet ? stopsOf(sheet) : [];
    const now = Math.min(turn, stops.at(-1) ?? 1);
    const to = {
      Home: stops[0],
      ArrowLeft: stops.filter((stop) => stop < now).at(-1),
      ArrowRight: stops.find((stop) => stop > now),
      End: stops.at(-1),
    }[key];
    if (to) goTo(to);
  };

  const clear = () => {
    desk.clear();
    type({ move: "" });
  };
  const isEntering = isLaid || move !== "";
  const isAtEnd = sheet !== undefined && sheet.turn > sheet.playable;
  const rack = typedRack ?? (sheet ? rackToEdit(sheet) : "");
  const enter = async (kind: "move" | "branch") => {
    const wasTyping = document.activeElement?.closest(".entry");
    await edit({ edit: kind, ...entry, score, rack });
    desk.clear();
    setTyped({});
    if (wasTyping) focusEntry("rack");
  };
  const compare = () => {
    const tried = sheet?.preview?.move;
    if (!tried || isStale) return;
    revise(
      id,
      (kept) =>
        (kept.tries[`${kept.current} ${turn}`] = [...new Set([...tries, tried])].slice(-20)),
    );
    clear();
  };
  const submit = () => {
    if (isEntering && !isAtEnd && sheet?.whole_rack) compare();
    else if (isEntering) attempt(enter("move"));
    else attempt(edit({ edit: "rack", rack }).then(() => focusEntry("move")));
  };
  useGameKeys((event) => {
    const isSteering = desk.board?.cursor !== undefined || isLaid;
    if (event.key === "Enter" && isEntering) submit();
    else if (event.key === "Escape") clear();
    else if (!isSteering && /^(Home|End|ArrowLeft|ArrowRight)$/.test(event.key)) step(event.key);
    else return desk.laying?.press(event) ?? false;
    return true;
  });

  if (!sheet) {
    return (
      <Page session={session} title={book.title} back={{ study: "home" }}>
        <p role="status">{error ? explain(error) : say("connecting")}</p>
      </Page>
    );
  }
  const judged = standingTurns(book.lines[book.current], sheet);
  const pickTurn = (to: number) => {
    closeDialog();
    goTo(to);
  };
  const pickMove = (picked: HintedMove) => {
    closeDialog();
    desk.clear();
    type({ move: picked.move });
  };
  const tapEmpty = (square: string) => {
    type({ move: coordinateFor(square, typedMove) });
    focusEntry("move");
  };
  const stops = stopsOf(sheet);
  return (
    <SheetFrame
      session={session}
      title={book.title}
      sheet={sheet}
      laid={isLaid ? desk.laid : undefined}
      ghost={isLaid ? undefined : isEntering ? sheet.laid : sheet.played?.tiles}
      onTap={tapEmpty}
      {...desk.board}
      panels={[
        {
          icon: "list",
          title: say("scoreSheet"),
          content: () => (
            <>
              <SheetLines sheet={sheet} judged={judged} onPick={pickTurn} />
              <Note key={`${book.current} ${sheet.turn}`} sheet={sheet} edit={edit} />
            </>
          ),
        },
        {
          icon: "graph",
          title: say("chances"),
          content: () => (
            <Chances sheet={sheet} judged={judged} onPick={pickTurn}>
              {analysis.isRunning ? (
                <progress aria-label={say("analysing")} value={analysis.thought?.progress ?? 0} />
              ) : (
                judged.length < stops.length - 1 && (
                  <button onClick={analysis.start}>{say("analyse")}</button>
                )
              )}
            </Chances>
          ),
        },
        {
          icon: "bulb",
          title: say("bestMoves"),
          content: () => (
            <>
              <SearchControls
                sheet={sheet}
                search={search}
                onStart={(options) => {
                  search.start(gcg, { ...common, turn: sheet.turn, ...options });
                  analysis.makeWay();
                }}
              />
              <Candidates sheet={sheet} thought={search.thought} onPick={pickMove} />
            </>
          ),
        },
        {
          icon: "bag",
          title: say("unseenTiles"),
          badge: sheet.bag,
          content: () => (
            <UnseenTiles set={sheet.rules.tiles} unseen={sheet.unseen} bag={sheet.bag} />
          ),
        },
        room ?? false,
        {
          icon: "menu",
          title: say("menu"),
          isMenu: true,
          content: () => <TurnMenu session={session} book={book} sheet={sheet} edit={edit} />,
        },
      ]}
    >
      <p class="status" role="status">
        <span>{error ? explain(error) : <TurnStatus sheet={sheet} judged={judged} />}</span>
      </p>
      {desk.rack}
      <MoveEntry
        rack={rack}
        move={typedMove}
        onRack={(text) => type({ rack: text })}
        onMove={(text) => type({ move: text })}
        onSubmit={submit}
      />
      {isEntering ? (
        <div class="actions">
          <IconButton icon="recall" label={say("recall")} onClick={clear} />
          {sheet.moves && (
            <button disabled={!sheet.preview} onClick={compare}>
              {say("compare")}
            </button>
          )}
          {!isAtEnd && (
            <button onClick={() => attempt(enter("branch"))}>{say("tryVariation")}</button>
          )}
          <button class={isAtEnd ? "primary" : undefined} onClick={() => attempt(enter("move"))}>
            {say(isAtEnd ? "play" : "correct")}
          </button>
        </div>
      ) : (
        <Steps onStep={step}>
          {book.lines.length > 1 ? (
            <Select
              label={say("variation")}
              hidesLabel
              value={book.current}
              options={book.lines.map(({ branch }, at) => [
                at,
                branch ? `${branch.turn}. ${moveName(branch.move)}` : say("mainLine"),
              ])}
              onChange={(current) =>
                revise(id, (kept) => {
                  kept.turn = kept.lines[current || kept.current]?.branch?.turn ?? turn;
                  kept.current = current;
                })
              }
            />
          ) : (
            <span class="muted">
              {Math.min(sheet.turn, sheet.lines.length + 1)} / {sheet.lines.length + 1}
            </span>
          )}
        </Steps>
      )}
    </SheetFrame>
  );
}
