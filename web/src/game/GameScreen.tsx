import { useState } from "preact/hooks";
import { BogglePlay } from "../boggle/BogglePlay";
import { BoggleResult } from "../boggle/BoggleResult";
import { say } from "../language/words";
import type { Session } from "../state/session";
import { companionsAt, playersHere } from "../state/shared-device";
import { Chat } from "../widgets/Chat";
import { CrosswordPlay } from "./CrosswordPlay";
import { GameFrame } from "./GameFrame";
import { GameMenu } from "./GameMenu";
import { LettersPlay } from "./LettersPlay";
import { Result } from "./Result";
import { ScoreSheet } from "./ScoreSheet";
import { UnseenTiles } from "./Unseen";

export function GameScreen({ session: own, id }: { session: Session; id: number }) {
  const [revealed, reveal] = useState<string>();
  const players = playersHere(own, id);
  const player =
    players.find(({ table }) => table.ownPoll) ??
    players.find(({ table }) => table.awaitsViewer) ??
    players.find(
      ({ session, table }) => table.isPlaying && revealed?.startsWith(`${session.name} `),
    ) ??
    players[0];
  if (!player) return null;

  const { session, table } = player;
  const { game } = table.rules;
  const isShared = companionsAt(id).length > 0;
  const turn = `${session.name} ${table.snapshot?.turn ?? 0}`;
  const isCurtained = isShared && game === "crossword" && !table.ending && revealed !== turn;
  const curtain = isCurtained && (
    <div class="curtain">
      {table.hasTurn && (
        <button class="primary large" onClick={() => reveal(turn)}>
          {say("showTiles", { name: session.name })}
        </button>
      )}
    </div>
  );
  const lastMove = table.standingEvents
    .filter(({ event }) => ["played", "exchanged", "passed"].includes(event))
    .at(-1);
  const lastMover = players.find(
    (each) => lastMove && "player" in lastMove && lastMove.player === each.session.name,
  );
  const result = table.ending && <Result session={own} table={own.tables.get(id) ?? table} />;
  const key = table.uniqueName;
  return (
    <GameFrame
      table={table}
      panels={[
        game !== "boggle" && {
          icon: "list",
          title: say("scoreSheet"),
          content: () => <ScoreSheet table={table} />,
        },
        game === "crossword" &&
          !isCurtained && {
            icon: "bag",
            title: say("unseenTiles"),
            badge: table.snapshot?.bag,
            content: () => (
              <UnseenTiles
                set={table.rules.tiles}
                unseen={table.snapshot?.unseen}
                bag={table.snapshot?.bag}
              />
            ),
          },
        {
          icon: "chat",
          title: say("chat"),
          badge: own.chat.unreadIn({ table: id }),
          content: () => <Chat session={own} table={id} />,
        },
        {
          icon: "menu",
          title: say("menu"),
          isMenu: true,
          content: () => (
            <GameMenu
              {...player}
              hidesRack={isCurtained}
              lastMover={isCurtained ? lastMover : undefined}
            />
          ),
        },
      ]}
    >
      {game === "crossword" && <CrosswordPlay {...player} curtain={curtain} result={result} />}
      {game === "letters" && <LettersPlay {...player} result={result} />}
      {game === "boggle" &&
        (result ? (
          <BoggleResult {...player}>{result}</BoggleResult>
        ) : (
          <BogglePlay key={key} {...player} />
        ))}
    </GameFrame>
  );
}
