import { useRef, useState } from "preact/hooks";
import { say } from "../language/words";
import type { ChatNotice } from "../protocol/messages";
import { addressed, isPublic } from "../state/chat";
import type { Channel } from "../state/chat";
import type { Session } from "../state/session";
import { Form, TextField } from "./fields";
import { useScrolling } from "./hooks";
import { IconButton } from "./Icon";
import { attempt } from "./messages";

export function speakerOf(line: ChatNotice, { table }: Channel): string {
  const { from, to } = line;
  if (to !== undefined) return say("privately", { from, to });
  return table !== undefined && isPublic(line) ? say("publicly", { from }) : from;
}

export function Chat({ session, ...channel }: { session: Session } & Channel) {
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const lines = session.chat.show(channel);
  useScrolling(lines.at(-1), () => list.current?.scrollTo(0, list.current.scrollHeight));

  const send = () => {
    const request = addressed(typed, channel);
    if (request.text.trim()) attempt(session.ask("chat", request).then(() => setTyped("")));
  };
  const replyTo = (name: string) => {
    setTyped(`@${name} ${addressed(typed, {}).text}`);
    list.current?.parentElement?.querySelector("input")?.focus();
  };
  const isOneToOne = channel.to !== undefined;
  return (
    <div class="chat">
      <div ref={list} class="chat-lines" tabIndex={0} role="group" aria-label={say("chat")}>
        {lines.length === 0 && <p class="muted">{say("noChat")}</p>}
        {lines.map((line, place) => (
          <p key={place}>
            <b>
              <bdi>{speakerOf(line, channel)}</bdi>
            </b>{" "}
            <bdi>{line.text}</bdi>{" "}
            {line.to === session.name && !isOneToOne && (
              <button class="link" onClick={() => replyTo(line.from)}>
                {say("replyTo", { name: line.from })}
              </button>
            )}
          </p>
        ))}
      </div>
      <Form class="row" onSubmit={send}>
        <TextField
          label={say("message")}
          value={typed}
          onChange={setTyped}
          autofocus={isOneToOne}
          hidesLabel
          isProse
        />
        <IconButton icon="send" label={say("send")} />
      </Form>
    </div>
  );
}
