import { explain, say } from "../language/words";
import { Daily } from "../puzzles/Daily";
import { Puzzles } from "../puzzles/Puzzles";
import type { Place } from "../state/links";
import type { Session } from "../state/session";
import { Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { Quiz } from "../words/Quiz";
import { WordSearch } from "../words/WordSearch";
import { AnalysisBoard } from "./AnalysisBoard";
import { notebookOf } from "./notebook";
import { openBoard } from "./opening";
import { Room } from "./Room";
import { Setup } from "./Setup";
import { StudyHome } from "./StudyHome";

function Opening({ session, game }: { session: Session; game?: number }) {
  const { error } = useAnswer([session.connection.isOnline], () =>
    openBoard(session, { source: game ? "game" : "host", game }, "replace"),
  );
  return (
    <Page session={session} title={say("analysisBoard")}>
      <p role="status">{error ? explain(error) : say("connecting")}</p>
    </Page>
  );
}

export function Study({ session, at }: { session: Session; at: Place }) {
  const book = at.board ? notebookOf(at.board) : undefined;
  if (at.room) return <Room key={at.room} session={session} game={at.room} />;
  if (at.study === "setup") return <Setup session={session} book={book} />;
  if (book) return <AnalysisBoard key={book.id} session={session} book={book} />;
  switch (at.study) {
    case "file":
    case "game":
      return <Opening session={session} game={at.game} />;
    case "words":
      return <WordSearch session={session} />;
    case "quiz":
      return <Quiz session={session} />;
    case "puzzles":
      return <Puzzles session={session} />;
    case "daily":
      return <Daily key="crossword" session={session} game="crossword" />;
    case "daily-boggle":
      return <Daily key="boggle" session={session} game="boggle" />;
    default:
      return <StudyHome session={session} />;
  }
}
