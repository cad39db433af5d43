import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../language/words";
import type { JudgementReply } from "../protocol/messages";
import type { Session } from "../state/session";
import { classes, Form, TextField } from "../widgets/fields";
import { Page } from "../widgets/frame";
import { useWakeLock } from "../widgets/hooks";
import { Problem } from "../widgets/Problem";

const TIME_A_VERDICT = 15_000;

// As a kiosk it has no way out, and clears itself for the next challenge.
export function Judge({ session, isKiosk }: { session: Session; isKiosk: boolean }) {
  const [words, setWords] = useState("");
  const [verdict, setVerdict] = useState<JudgementReply>();
  const [failure, setFailure] = useState<unknown>();
  const place = useRef<HTMLDivElement>(null);
  useWakeLock();
  useEffect(() => {
    place.current?.querySelector<HTMLElement>("input, button")?.focus();
    const timer =
      verdict && isKiosk ? setTimeout(() => setVerdict(undefined), TIME_A_VERDICT) : undefined;
    return () => clearTimeout(timer);
  }, [verdict, isKiosk]);
  const judge = async () => {
    setVerdict(await session.ask("judge", { words }));
    setWords("");
    setFailure(undefined);
  };
  const back = session.welcome?.has_event ? { event: "home" } : {};
  return (
    <Page session={session} title={say("club.judge")} back={isKiosk ? null : back} class="judge">
      <div ref={place} class="card stack">
        {verdict ? (
          <>
            <div
              class={classes("verdict", verdict.acceptable ? "acceptable" : "unacceptable")}
              role="alert"
            >
              <p>{verdict.words.join(", ")}</p>
              <b>{say(verdict.acceptable ? "club.acceptable" : "club.unacceptable")}</b>
            </div>
            <button class="primary large" onClick={() => setVerdict(undefined)}>
              {say("club.nextChallenge")}
            </button>
          </>
        ) : (
          <Form class="stack" onSubmit={() => void judge().catch(setFailure)}>
            <TextField
              label={say("club.judgeHelp")}
              value={words}
              onChange={setWords}
              maxLength={300}
            />
            <Problem error={failure} />
            <button class="primary large" disabled={!words.trim()}>
              {say("club.judgeThem")}
            </button>
          </Form>
        )}
        <p class="muted small">
          {say("dictionary")}: {session.welcome?.dictionary.name}
        </p>
      </div>
    </Page>
  );
}
