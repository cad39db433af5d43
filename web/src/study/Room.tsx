// Going through a finished game together: one leads, and the others see what they lay out.

import { useEffect } from "preact/hooks";
import { Rack } from "../board/Rack";
import type { Panel } from "../game/GameFrame";
import { UnseenTiles } from "../game/Unseen";
import { explain, say } from "../language/words";
import type { RoomReply, SheetReply } from "../protocol/messages";
import type { Session } from "../state/session";
import { Chat } from "../widgets/Chat";
import { Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { AnalysisBoard } from "./AnalysisBoard";
import { Candidates } from "./Candidates";
import { Chances } from "./Chances";
import { notebookOf, revise, takeBranch } from "./notebook";
import { fetchNotebook } from "./opening";
import { SheetFrame } from "./SheetFrame";
import { SheetLines } from "./SheetLines";
import { noteOf } from "./TurnMenu";
import { TurnStatus } from "./TurnStatus";

interface Props {
  session: Session;
  game: number;
}

function Members({ session, room }: { session: Session; room: RoomReply }) {
  const handTo = (leader: string) => attempt(session.ask("gather", { game: room.game, leader }));
  const leads = room.leader === session.name;
  return (
    <>
      <p class="small">
        {room.members.map((name) => (
          <span key={name} class="member">
            {leads && name !== session.name ? (
              <button
                class="link"
                aria-label={say("handLead", { name })}
                title={say("handLead", { name })}
                onClick={() => handTo(name)}
              >
                {name}
              </button>
            ) : (
              <bdi>{name === room.leader ? say("leads", { name }) : name}</bdi>
            )}
          </span>
        ))}
      </p>
      <Chat session={session} room={room.game} />
    </>
  );
}

function Following({ session, game, sheet, room }: Props & { sheet: SheetReply; room: Panel }) {
  const { thought, analysis } = session.shared;
  const isOfThis = (line: number, move: string) => sheet.lines[line - 1]?.move === move;
  const judged = analysis?.turns.filter(({ line, played }) => isOfThis(line, played.move)) ?? [];
  const isLaying = Object.keys(sheet.laid).length > 0;
  const leader = session.rooms.get(game)?.leader;
  return (
    <SheetFrame
      session={session}
      title={leader ? say("leads", { name: leader }) : say("together")}
      sheet={sheet}
      ghost={isLaying ? sheet.laid : sheet.played?.tiles}
      panels={[
        {
          icon: "list",
          title: say("scoreSheet"),
          content: () => (
            <>
              <SheetLines sheet={sheet} judged={judged} />
              <p class="small note">{sheet.lines[sheet.turn - 1] && noteOf(sheet)}</p>
            </>
          ),
        },
        judged.length > 0 && {
          icon: "graph",
          title: say("chances"),
          content: () => <Chances sheet={sheet} judged={judged} />,
        },
        {
          icon: "bulb",
          title: say("bestMoves"),
          content: () => <Candidates sheet={sheet} thought={thought} />,
        },
        {
          icon: "bag",
          title: say("unseenTiles"),
          badge: sheet.bag,
          content: () => (
            <UnseenTiles set={sheet.rules.tiles} unseen={sheet.unseen} bag={sheet.bag} />
          ),
        },
        room,
      ]}
    >
      <p class="status" role="status">
        <span>
          <TurnStatus sheet={sheet} judged={judged} />
        </span>
      </p>
      <Rack set={sheet.rules.tiles} tiles={sheet.rack_tiles?.map((face) => ({ face })) ?? []} />
      <div class="actions">
        <button onClick={() => attempt(session.ask("gather", { game, leader: session.name }))}>
          {say("takeLead")}
        </button>
      </div>
    </SheetFrame>
  );
}

// Whoever takes the lead goes on from what was being shown.
async function notebookToLead({ session, game }: Props): Promise<string> {
  const { id } = await fetchNotebook(session, { source: "game", game });
  const { sheet } = session.shared;
  revise(id, (book) => {
    if (sheet) takeBranch(book, sheet, Math.max(1, sheet.lines.length));
    book.wantsAnalysis = !sheet;
  });
  return id;
}

export function Room({ session, game }: Props) {
  const { isOnline } = session.connection;
  const entered = useAnswer([isOnline], () =>
    isOnline ? session.ask("gather", { game }) : undefined,
  );
  useEffect(
    () => () => {
      session.shared = {};
      session.ask("gather", { game, leave: true }).catch(() => undefined);
    },
    [session, game],
  );
  const room = session.rooms.get(game);
  const leads = room?.leader === session.name;
  const own = useAnswer([leads], () => (leads ? notebookToLead({ session, game }) : undefined));
  const book = leads && own.value && !own.isStale ? notebookOf(own.value) : undefined;
  const { sheet } = session.shared;
  const error = entered.error ?? own.error;
  if (room && !error) {
    const panel: Panel = {
      icon: "chat",
      title: say("chat"),
      badge: session.chat.unreadIn({ room: game }),
      content: () => <Members session={session} room={room} />,
    };
    if (book) return <AnalysisBoard session={session} book={book} room={panel} />;
    if (sheet) return <Following session={session} game={game} sheet={sheet} room={panel} />;
  }
  return (
    <Page session={session} title={say("together")}>
      <p role="status">{error ? explain(error) : say("connecting")}</p>
    </Page>
  );
}
