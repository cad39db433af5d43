// A display for the whole room, which nobody has to touch.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { explain, say } from "../language/words";
import { linkToShare } from "../state/links";
import type { Session } from "../state/session";
import { LostContact } from "../widgets/frame";
import { useWakeLock } from "../widgets/hooks";
import { QrCode } from "../widgets/ShareLink";
import { gamesOf, roundInWords, titleOf, useEvent } from "./event";
import { RoundClock } from "./RoundClock";
import { ByDivision, Pairings, Standings } from "./tables";

const TIME_A_PAGE = 8000;

// What is too long for the screen is shown a screenful at a time.
function Turning({ title, children }: { title: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = box.current ?? {};
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
      box.current?.scrollTo({
        top: isAtEnd ? 0 : scrollTop + clientHeight * 0.85,
        behavior: "smooth",
      });
    }, TIME_A_PAGE);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <div ref={box} class="scrolls" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </section>
  );
}

export function Wall({ session }: { session: Session }) {
  const { event, error } = useEvent(session);
  useWakeLock();
  if (!event) return <p role="status">{error ? explain(error) : say("connecting")}</p>;
  return (
    <main class="wall">
      <header>
        <h1>{titleOf(event)}</h1>
        <RoundClock event={event} />
        <figure>
          <figcaption class="muted">{say("club.scan")}</figcaption>
          <QrCode text={linkToShare(session.welcome?.url, { event: "home" })} />
        </figure>
      </header>
      <LostContact session={session} />
      <div class="wall-lists">
        <Turning title={event.round > 0 ? roundInWords(event) : say("club.pairings")}>
          <ByDivision event={event} draw={(players) => <Pairings games={gamesOf(players)} />} />
        </Turning>
        <Turning title={say("club.standings")}>
          <ByDivision event={event} draw={(players) => <Standings players={players} />} />
        </Turning>
      </div>
    </main>
  );
}
