import { say } from "../language/words";

interface Props<Mark> {
  at?: Mark; // Where this page of a list begins, unless it is the first.
  next?: Mark;
  onTurn: (to: Mark | undefined) => void;
}

export function Pager<Mark>({ at, next, onTurn }: Props<Mark>) {
  if (at === undefined && next === undefined) return null;
  return (
    <div class="buttons">
      {at !== undefined && <button onClick={() => onTurn(undefined)}>{say("firstPage")}</button>}
      {next !== undefined && <button onClick={() => onTurn(next)}>{say("nextPage")}</button>}
    </div>
  );
}
