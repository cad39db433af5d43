import { useState } from "preact/hooks";
import { BoardTools } from "../club/EventHome";
import { say } from "../language/words";
import { Profile } from "../screens/Profile";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { StudyLinks } from "../study/StudyHome";
import { Chat } from "../widgets/Chat";
import { showDialog } from "../widgets/dialogs";
import { Choice } from "../widgets/fields";
import { Card, Logo, LostContact } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { Icon } from "../widgets/Icon";
import { History } from "./History";
import { Invitations } from "./Invitations";
import { Leaders } from "./Leaders";
import { NewGame } from "./NewGame";
import { People } from "./People";
import { SeatOthers } from "./SeatOthers";
import { TableList, Tables } from "./Tables";

const LISTS = { tables: Tables, history: History, leaders: Leaders };
const SECONDS_BETWEEN_LOOKS = 15;

function OwnGames({ session }: { session: Session }) {
  const states = [...session.tables.values()].map(({ id, snapshot }) => [id, snapshot?.seq]);
  const { value } = useAnswer(
    [states, session.connection.isOnline],
    () => session.ask("tables", {}),
    () => SECONDS_BETWEEN_LOOKS,
  );
  const own = value?.tables.filter(({ seated }) => seated.includes(session.name)) ?? [];
  return own.length === 0 ? null : (
    <Card title={say("yourGames")}>
      <TableList session={session} tables={own} />
    </Card>
  );
}

export function Lobby({ session }: { session: Session }) {
  const [list, setList] = useState<keyof typeof LISTS>("tables");
  const List = LISTS[list];
  return (
    <div class="page">
      <header class="bar">
        <Logo />
        <button
          class="quiet"
          onClick={() => showDialog(session.name, () => <Profile session={session} />)}
        >
          <Icon name="person" />
          <bdi>{session.name}</bdi>
        </button>
      </header>
      <main class="stack">
        <LostContact session={session} />
        {session.welcome?.has_event && (
          <div class="prompt">
            <p>{say("club.toEvent")}</p>
            <a class="button primary" href={linkWithin({ event: "home" })}>
              {say("open")}
            </a>
          </div>
        )}
        <Invitations session={session} />
        <div class="columns">
          <div class="stack">
            <NewGame session={session} />
            <OwnGames session={session} />
            <section class="card stack">
              <Choice
                label={say("lists")}
                value={list}
                options={(["tables", "history", "leaders"] as const).map((key) => [key, say(key)])}
                onChange={setList}
              />
              <List session={session} />
            </section>
          </div>
          <div class="stack">
            <Card title={say("whoIsHere")}>
              <People session={session} />
              <button
                onClick={() =>
                  showDialog(say("seatOthers"), () => <SeatOthers session={session} />)
                }
              >
                {say("seatOthers")}
              </button>
            </Card>
            <Card title={say("study")}>
              <StudyLinks withBoard />
            </Card>
            <Card title={say("atTheBoard")}>
              <BoardTools />
            </Card>
            <Card title={say("chat")}>
              <Chat session={session} />
            </Card>
          </div>
        </div>
      </main>
    </div>
  );
}
