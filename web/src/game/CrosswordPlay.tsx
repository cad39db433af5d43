import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { laidTiles, recall, shuffled, slotAt, takeBackLast, withTiles } from "../board/draft";
import { followDrag } from "../board/drag";
import { Rack } from "../board/Rack";
import { placeOf } from "../board/squares";
import { say } from "../language/words";
import type { Player } from "../state/shared-device";
import { confirm, showDialog } from "../widgets/dialogs";
import { Form, TextField } from "../widgets/fields";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { attempt } from "../widgets/messages";
import { Exchange } from "./Exchange";
import { deskOf, draftAt, isOwnPlayOffered, keepDraft, Laying } from "./laying";
import { Preview } from "./Preview";
import { Status, vote } from "./Status";
import { TableBoard } from "./TableBoard";

interface Props extends Player {
  curtain: ComponentChildren; // In place of the rack, on a shared device.
  result: ComponentChildren;
}

// For a screen reader, mainly. It shows when it has the focus.
function TypedMove(player: Player) {
  const { session, table } = player;
  const [text, setText] = useState("");
  const play = async () => {
    const request = { table: table.id, move: text, typed: true };
    const { move, tiles = {} } = await session.ask("preview", request);
    const send = () => session.movesAt(table).add({ move });
    keepDraft(player, withTiles(draftAt(table), tiles));
    setText("");
    if (move.startsWith("-")) confirm(say("confirmMove", { move }), say("play"), send);
    else send();
  };
  return (
    <Form class="typed-move" onSubmit={() => attempt(play())}>
      <TextField label={say("typeMove")} value={text} onChange={setText} hidesLabel />
    </Form>
  );
}

function lastInReadingOrder(squares: string[]): string | undefined {
  const order = (square: string) => placeOf(square)[0] * 100 + placeOf(square)[1];
  return [...squares].sort((a, b) => order(a) - order(b)).at(-1);
}

export function CrosswordPlay({ curtain, result, ...player }: Props) {
  const { session, table } = player;
  const { id, rules, hasTurn } = table;
  const moves = session.movesAt(table);
  const isActive = table.isPlaying && !curtain;
  const draft = draftAt(table);
  const laying = new Laying(deskOf(player));
  const laid = isActive ? laidTiles(draft) : {};
  const isDrafting = Object.keys(laid).length > 0 && !isOwnPlayOffered(table);
  const { isOnline } = session.connection;
  const preview = useAnswer([laid, table.snapshot?.seq, isOnline], () =>
    isDrafting ? session.ask("preview", { table: id, tiles: laid }) : undefined,
  );

  const onTimeout = preview.value?.move ?? "";
  useEffect(() => {
    if (hasTurn && isOnline && rules.timeout_submits)
      session.ask("lay", { table: id, move: onTimeout }).catch(() => undefined);
  }, [session, id, hasTurn, isOnline, rules.timeout_submits, onTimeout]);

  const mayMove = table.mayMove && moves.pending.length === 0;
  const play = () => {
    if (mayMove && isDrafting) moves.add({ tiles: laid });
  };
  const pass = () => {
    if (!mayMove) return;
    confirm(say(rules.pass_redraws ? "confirmRedraw" : "confirmPass"), say("pass"), () => {
      laying.change((now) => recall(now));
      moves.add({ move: "-" });
    });
  };
  const exchange = () => {
    if (mayMove && rules.exchanges) showDialog(say("exchange"), () => <Exchange {...player} />);
  };
  const challenge = () => {
    if (table.ownPoll?.subject === "challenge") vote(player, table.ownPoll, false);
  };
  useGameKeys((event) => {
    if (!isActive) return false;
    const act = { Enter: play, "=": pass, "-": exchange, "!": challenge }[event.key];
    act?.();
    if (act) return true;
    // Enter must then play the word, and not press a button that was used before.
    const isForBoard = laying.press(event);
    if (isForBoard) document.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
    return isForBoard;
  });

  const drag = (slot: number, event: PointerEvent) => {
    if (slot >= 0) followDrag(event, (drop) => laying.drop(slot, drop));
  };
  const corner = lastInReadingOrder(Object.keys(laid));
  const score = isDrafting && !preview.isStale ? preview.value?.score : undefined;
  return (
    <>
      <TableBoard
        {...player}
        laid={laid}
        cursor={isActive ? draft.cursor : undefined}
        bubble={corner && score !== undefined ? { square: corner, text: String(score) } : undefined}
        onTap={isActive ? (square) => laying.tapSquare(square) : undefined}
        onPress={isActive ? (square, event) => drag(slotAt(draft, square), event) : undefined}
      />
      <div class="controls">
        {result || (
          <Status {...player}>
            {isDrafting && <Preview answer={preview} spells={rules.word_check === "speller"} />}
          </Status>
        )}
        {curtain}
        {isActive && (
          <>
            <Rack
              set={rules.tiles}
              tiles={draft.rack}
              selected={draft.selected === undefined ? [] : [draft.selected]}
              onTap={(slot) => laying.tapSlot(slot)}
              onPress={drag}
            />
            <div class="actions">
              {isDrafting ? (
                <>
                  <IconButton
                    icon="recall"
                    label={say("recall")}
                    onClick={() => laying.change((now) => recall(now))}
                  />
                  <IconButton
                    icon="erase"
                    label={say("key.takeBack")}
                    onClick={() => laying.change(takeBackLast)}
                  />
                </>
              ) : (
                <>
                  <IconButton
                    icon="shuffle"
                    label={say("shuffle")}
                    onClick={() => laying.change(shuffled)}
                  />
                  {rules.exchanges && (
                    <button disabled={!mayMove} onClick={exchange}>
                      {say("exchange")}
                    </button>
                  )}
                </>
              )}
              <button disabled={!mayMove} onClick={pass}>
                {say("pass")}
              </button>
              <button class="primary" disabled={!mayMove || !isDrafting} onClick={play}>
                {say("play")}
              </button>
            </div>
            <TypedMove {...player} />
          </>
        )}
      </div>
    </>
  );
}
