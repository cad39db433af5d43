import { useState } from "preact/hooks";
import { language, say } from "../language/words";
import type { AddCardsRequest, Grade } from "../protocol/messages";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { Card, Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { attempt, toast } from "../widgets/messages";
import { Problem } from "../widgets/Problem";
import { QuizCard } from "./QuizCard";

const STARTERS = [
  ["likelySevens", { length: "7", probability: "1-100" }],
  ["likelyEights", { length: "8", probability: "1-100" }],
  ["twoLetterHooks", { length: "2", kind: "hooks" }],
  ["missedBingos", { missed_bingos: true }],
] as const;

// `record` is the one whose missed bingos are meant, if the request names a seat.
export async function addCards(
  session: Session,
  request: AddCardsRequest,
  record?: string,
): Promise<void> {
  const { added, found } = await session.records.ask(record, "add-cards", request);
  toast(found > 0 ? say("cardsAdded", { count: added, found }) : say("noCardsFound"));
}

function inWords(seconds: number): string {
  const [size, unit] = (
    [
      [86_400, "day"],
      [3600, "hour"],
    ] as const
  ).find(([least]) => seconds >= least) ?? [60, "minute"];
  return new Intl.RelativeTimeFormat(language()).format(
    Math.max(1, Math.round(seconds / size)),
    unit,
  );
}

export function Quiz({ session }: { session: Session }) {
  const [round, setRound] = useState(0);
  const { value, error, isStale } = useAnswer(
    [round, session.connection.isOnline],
    () => session.ask("next-card", {}),
    ({ next, next_due = 0 }) => (next ? 0 : Math.min(next_due, 3600)),
  );
  const after = (request: Promise<unknown>) =>
    attempt(request.then(() => setRound((count) => count + 1)));
  const card = value?.next;
  const grade = (given?: Grade) => {
    if (card && !isStale)
      after(session.ask("grade-card", { kind: card.kind, question: card.question, grade: given }));
  };
  return (
    <Page session={session} title={say("quiz")} back={{ study: "home" }} class="narrow">
      <Problem error={error} />
      {card && (
        <QuizCard
          key={`${card.kind} ${card.question} ${value.due} ${value.new}`}
          session={session}
          card={card}
          onGrade={grade}
        />
      )}
      {value && (
        <p class="muted counts">
          {say("cardCounts", { count: value.cards, due: value.due, fresh: value.new })}{" "}
          {!card &&
            value.next_due !== undefined &&
            say("nextDue", { when: inWords(value.next_due) })}
        </p>
      )}
      {value && !card && (
        <Card title={say("addCards")}>
          <div class="menu">
            {STARTERS.map(([phrase, request]) => (
              <button key={phrase} onClick={() => after(addCards(session, request))}>
                {say(phrase)}
              </button>
            ))}
            <a class="button" href={linkWithin({ study: "words" })}>
              {say("fromSearch")}
            </a>
          </div>
        </Card>
      )}
    </Page>
  );
}
