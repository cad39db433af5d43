import { useEffect, useState } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { explain, say } from "../language/words";
import { refusalCode } from "../protocol/connection";
import { go } from "../state/links";
import type { Place } from "../state/links";
import type { Session } from "../state/session";
import { Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { Waiting } from "./Waiting";

interface Props {
  session: Session;
  id: number;
  how: Pick<Place, "key" | "watch">;
}

export function TableScreen({ session, id, how }: Props) {
  const [tries, setTries] = useState(0);
  const table = session.tables.get(id);
  const mustEnter = !table && session.connection.isOnline;
  const { error, isStale } = useAnswer([mustEnter, tries], () =>
    mustEnter && !session.isEntering(id) ? session.enter(id, how) : undefined,
  );
  const isOver = !isStale && refusalCode(error) === "no-such-table";
  useEffect(() => {
    if (isOver) go({ game: id }, "replace");
  }, [isOver, id]);
  // A player keeps their seat while they look elsewhere, but a spectator goes.
  useEffect(
    () => () => {
      const left = session.tables.get(id);
      if (left && !left.isSeated && !left.isClosed)
        session.ask("leave", { table: id }).catch(() => undefined);
    },
    [session, id],
  );

  if (table?.hasStarted) return <GameScreen session={session} id={id} />;
  if (table?.snapshot) return <Waiting session={session} table={table} />;
  return (
    <Page session={session} title={say("table", { number: id })}>
      {error && !isStale && !isOver ? (
        <div class="card stack">
          <p role="alert">{explain(error)}</p>
          <button onClick={() => setTries(tries + 1)}>{say("tryAgain")}</button>
        </div>
      ) : (
        <p class="muted">{say("connecting")}</p>
      )}
    </Page>
  );
}
