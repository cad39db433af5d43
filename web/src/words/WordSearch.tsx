import { useState } from "preact/hooks";
import { say } from "../language/words";
import type { FindWordsRequest } from "../protocol/messages";
import { changed } from "../state/changes";
import { linkWithin } from "../state/links";
import type { Session } from "../state/session";
import { Stored } from "../state/storage";
import { Form, Switch, TextField } from "../widgets/fields";
import { Card, Page } from "../widgets/frame";
import { useAnswer } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { Problem } from "../widgets/Problem";
import { addCards } from "./Quiz";
import { WordList } from "./WordList";

const FIELDS = ["anagram", "pattern", "length", "includes", "vowels", "probability"] as const;

const last = new Stored<FindWordsRequest>("word search", sessionStorage);

export function WordSearch({ session }: { session: Session }) {
  const search = last.get();
  const [typed, setTyped] = useState(search ?? {});
  const { value, error } = useAnswer([search, session.connection.isOnline], () =>
    search ? session.ask("find-words", { ...search, count: 200 }) : undefined,
  );
  const submit = () => {
    last.set(Object.fromEntries(Object.entries(typed).filter(([, given]) => given)));
    changed();
  };
  return (
    <Page session={session} title={say("wordSearch")} back={{ study: "home" }}>
      <Form class="card stack" onSubmit={submit}>
        <div class="conditions">
          {FIELDS.map((field) => (
            <TextField
              key={field}
              label={say(field)}
              hint={say(`${field}Example`)}
              value={typed[field] ?? ""}
              onChange={(text) => setTyped({ ...typed, [field]: text.trim() })}
            />
          ))}
        </div>
        {typed.anagram && (
          <Switch
            label={say("partial")}
            value={typed.partial ?? false}
            onChange={(partial) => setTyped({ ...typed, partial })}
          />
        )}
        <button class="primary">{say("search")}</button>
      </Form>
      <Problem error={error} />
      {value && (
        <Card title={say("words", { count: value.total })}>
          {value.total > 0 && (
            <div class="further">
              <button onClick={() => attempt(addCards(session, { ...search, kind: "anagrams" }))}>
                {say("quizAnagrams")}
              </button>
              <button onClick={() => attempt(addCards(session, { ...search, kind: "hooks" }))}>
                {say("quizHooks")}
              </button>
              <a class="button" href={linkWithin({ study: "quiz" })}>
                {say("toQuiz")}
              </a>
            </div>
          )}
          <WordList words={value.words} />
          {value.total > value.words.length && (
            <p class="muted">{say("firstShown", { count: value.words.length })}</p>
          )}
        </Card>
      )}
    </Page>
  );
}
