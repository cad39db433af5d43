// All that a link says is in its fragment, which browsers send to no server or proxy.

import { changed } from "./changes";
import { password } from "./identity";

// With none of these, it is the lobby.
export interface Place {
  table?: number;
  key?: string;
  watch?: boolean;
  game?: number;
  study?: string;
  board?: string; // One that this browser keeps.
  room?: number;
  event?: string; // A page of the club event, or a tool for a real board.
}

type Fields = Record<string, string | number | boolean | undefined>;

function fragment(fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

const inAddress = () => new URLSearchParams(location.hash.slice(1));

export function place(): Place {
  const fields = inAddress();
  return {
    table: Number(fields.get("table")) || undefined,
    key: fields.get("key") ?? undefined,
    watch: fields.has("watch"),
    game: Number(fields.get("game")) || undefined,
    study: fields.get("study") ?? undefined,
    board: fields.get("board") ?? undefined,
    room: Number(fields.get("room")) || undefined,
    event: fields.get("event") ?? undefined,
  };
}

export const linkWithin = (to: Place) => fragment({ ...to });

export function go(to: Place, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", linkWithin(to));
  changed();
}

// Takes them out of the address bar, where others could read them.
export function takeCredentials(): Partial<
  Record<"name" | "secret" | "password" | "director", string>
> {
  const { name, secret, password, director } = Object.fromEntries(inAddress());
  if (secret ?? password ?? director) go(place(), "replace");
  return { name, secret, password, director };
}

// `hostUrl` is where the host thinks that others reach it, which helps if we are on its computer.
export function linkToShare(hostUrl: string | undefined, fields: Fields): string {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const page = isLocal && hostUrl ? hostUrl : location.origin + location.pathname;
  return page + fragment({ ...fields, password: password.get() }).replace(/#$/, "");
}
