// What every screen is made of.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Tile } from "../board/Tile";
import { say } from "../language/words";
import { go } from "../state/links";
import type { Place } from "../state/links";
import type { Session } from "../state/session";
import { classes } from "./fields";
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

interface Titled {
  title: string;
  back?: Place | null; // The lobby, unless it is given. Null for nowhere.
  class?: string;
  children?: ComponentChildren;
}

export function Bar({ title, back = {}, children }: Titled) {
  // A screen reader then says where it has come to.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <header class="bar">
      {back && (
        <IconButton
          icon="back"
          label={say(back.event ? "back" : back.study ? "study" : "lobby")}
          onClick={() => go(back)}
        />
      )}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

export function Page({ session, title, back, children, ...rest }: Titled & { session: Session }) {
  return (
    <div class={classes("page", rest.class)}>
      <Bar title={title} back={back} />
      <main class="stack">
        <LostContact session={session} />
        {children}
      </main>
    </div>
  );
}

export function Card({ title, children, ...rest }: Titled) {
  return (
    <section class={`card stack ${rest.class ?? ""}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
