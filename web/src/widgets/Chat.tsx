import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../language/words";
import type { ChatNotice } from "../protocol/messages";
import type { Session } from "../state/session";
import { Form, TextField } from "./fields";
import { IconButton } from "./Icon";
import { attempt } from "./messages";

// A table's chat, one person's, or with neither the lobby's, which shows private lines too.
interface Channel {
  table?: number;
  to?: string;
}

const seen = new WeakSet<ChatNotice>();

function linesOf(session: Session, { table, to }: Channel): ChatNotice[] {
  return session.chat.filter((line) =>
    to === undefined
      ? line.table === table
      : line.to === to || (line.to !== undefined && line.from === to),
  );
}

export function unreadLines(session: Session, channel: Channel): number {
  return linesOf(session, channel).filter((line) => !seen.has(line)).length;
}

export function Chat({ session, ...channel }: { session: Session } & Channel) {
  const [text, setText] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const lines = linesOf(session, channel);
  const newest = lines.at(-1);
  for (const line of lines) seen.add(line);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [newest]);

  const send = () => {
    if (text.trim()) attempt(session.ask("chat", { ...channel, text }).then(() => setText("")));
  };
  return (
    <div class="chat">
      <div ref={list} class="chat-lines" tabIndex={0} role="group" aria-label={say("chat")}>
        {lines.length === 0 && <p class="muted">{say("noChat")}</p>}
        {lines.map(({ from, to, text }, place) => (
          <p key={place}>
            <b>
              <bdi>{to === undefined ? from : say("privately", { from, to })}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <Form class="row" onSubmit={send}>
        <TextField label={say("message")} value={text} onChange={setText} hidesLabel isProse />
        <IconButton icon="send" label={say("send")} />
      </Form>
    </div>
  );
}
