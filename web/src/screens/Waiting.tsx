import { listOf, nameOf, say } from "../language/words";
import { LevelField } from "../lobby/NewGame";
import { People } from "../lobby/People";
import { RulesSummary } from "../settings/RulesSummary";
import { SettingsForm } from "../settings/SettingsForm";
import { sameName } from "../state/identity";
import { go, linkToShare } from "../state/links";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";
import type { Table } from "../state/table";
import { Chat } from "../widgets/Chat";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { Card, Page } from "../widgets/frame";
import { attempt } from "../widgets/messages";
import { ShareLink } from "../widgets/ShareLink";

interface Props {
  session: Session;
  table: Table;
}

function Seats({ table }: { table: Table }) {
  const { seats, seated, owner, undecided = [], invited = [] } = table.listing;
  const notesOn = (name: string) => [
    name === owner && say("owner"),
    undecided.includes(name) && say("undecided"),
    table.snapshot?.away?.includes(name) && say("away"),
  ];
  return (
    <>
      <ul class="list" aria-live="polite">
        {Array.from({ length: seats }, (_, seat) => seated[seat]).map((name, seat) => (
          <li key={seat}>
            {name ? <b>{name}</b> : <span class="muted">{say("freeSeat")}</span>}
            <span class="muted">{name && notesOn(name).filter(Boolean).join(" · ")}</span>
          </li>
        ))}
      </ul>
      {invited.length > 0 && <p class="muted">{say("invited", { names: listOf(invited) })}</p>}
    </>
  );
}

function whatIsAwaited({ listing, snapshot, rules, info }: Table): string {
  const { seats, seated, owner, undecided = [] } = listing;
  const away = snapshot?.away ?? [];
  const expected =
    info.reserved?.filter((name) => !seated.some((other) => sameName(name, other))) ?? [];
  if (expected.length > 0) return say("awaitingSeat", { names: listOf(expected) });
  if (seated.length < seats) return say("awaitingPlayers", { count: seats - seated.length });
  if (away.length > 0) return say("awaitingReturn", { names: listOf(away) });
  if (undecided.length > 0) return say("awaitingAgreement", { names: listOf(undecided) });
  return rules.start === "owner" ? say("awaitingStart", { name: owner }) : "";
}

function showProposal({ session, table }: Props): void {
  const { seats, seated, invited = [], private: isPrivate } = table.listing;
  showDialog(say("changeSettings"), () => (
    <SettingsForm
      session={session}
      initial={{ rules: table.rules, seats, private: isPrivate }}
      names={[...seated, ...invited]}
      verb={say("propose")}
      onSubmit={(settings) =>
        session.ask("propose", { table: table.id, ...settings }).then(closeDialog)
      }
    />
  ));
}

export function Waiting({ session, table }: Props) {
  const { id, isOwner, isSeated, info } = table;
  const { seats, seated, undecided = [] } = table.listing;
  const hasRoom = seated.length < seats && !info.reserved;
  const isExpected = info.reserved?.some((name) => sameName(name, session.name)) ?? hasRoom;
  const choosePeople = () =>
    showDialog(say("inviteFromHall"), () => <People session={session} inviteTo={id} />);
  const leave = () => {
    attempt(session.ask("leave", { table: id }));
    go({});
  };
  return (
    <Page session={session} title={say("table", { number: id })}>
      <p class="prompt waiting" role="status">
        {say(isSeated ? "youAreSeated" : "youAreWatching")} {whatIsAwaited(table)}
      </p>
      <div class="columns">
        <div class="stack">
          {hasRoom && (
            <Card title={say("inviteFriend")}>
              <p class="muted">{say("shareHelp")}</p>
              <ShareLink link={linkToShare(session.welcome?.url, { table: id, key: info.key })} />
            </Card>
          )}
          <Card title={say("players")}>
            <Seats table={table} />
            {isOwner && hasRoom && (
              <div class="row">
                <LevelField session={session} />
                <button
                  onClick={() =>
                    attempt(session.ask("add-bot", { table: id, level: preferences.level }))
                  }
                >
                  {say("addBot")}
                </button>
              </div>
            )}
            <div class="buttons">
              <button onClick={leave}>{say("leave")}</button>
              {isSeated && hasRoom && (
                <button onClick={choosePeople}>{say("inviteFromHall")}</button>
              )}
              {!isSeated && isExpected && (
                <button class="primary" onClick={() => attempt(session.enter(id))}>
                  {say("sit")}
                </button>
              )}
              {undecided.includes(session.name) && (
                <button
                  class="primary"
                  onClick={() =>
                    attempt(session.ask("agree", { table: id, revision: info.revision }))
                  }
                >
                  {say("agree")}
                </button>
              )}
              {isOwner && seated.length > 1 && (
                <button
                  class="primary"
                  onClick={() => attempt(session.ask("start", { table: id }))}
                >
                  {say("start")}
                </button>
              )}
            </div>
          </Card>
        </div>
        <div class="stack">
          <Card title={nameOf("preset", table.rules.name)}>
            <RulesSummary session={session} table={info} />
            {isOwner && (
              <button onClick={() => showProposal({ session, table })}>
                {say("changeSettings")}
              </button>
            )}
          </Card>
          <Card title={say("chat")}>
            <Chat session={session} table={id} />
          </Card>
        </div>
      </div>
    </Page>
  );
}
