// What every screen is made of.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Tile } from "../board/Tile";
import { say } from "../language/words";
import { go } from "../state/links";
import type { Session } from "../state/session";
import { IconButton } from "./Icon";

export function Logo() {
  return (
    <h1 class="logo" aria-label="Wordhall">
      {Array.from("WORD", (letter) => (
        <span key={letter} class="slot">
          <Tile tile={letter} />
        </span>
      ))}
      hall
    </h1>
  );
}

export function LostContact({ session }: { session: Session }) {
  if (!session.hasLostContact) return null;
  const { closing, hasHostGone } = session;
  return (
    <p class="lost" role="alert">
      {say(hasHostGone ? "hostClosed" : closing ? "hostAway" : "lostContact")}
    </p>
  );
}

export function Bar({ title, children }: { title: string; children?: ComponentChildren }) {
  // A screen reader then says where it has come to.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <header class="bar">
      <IconButton icon="back" label={say("lobby")} onClick={() => go({})} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Page({ session, title, children }: Titled & { session: Session }) {
  return (
    <div class="page">
      <Bar title={title} />
      <main class="stack">
        <LostContact session={session} />
        {children}
      </main>
    </div>
  );
}

export function Card({ title, children, ...rest }: Titled & { class?: string }) {
  return (
    <section class={`card stack ${rest.class ?? ""}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
