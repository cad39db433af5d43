import { listOf, nameOf, say } from "../language/words";
import { linkWithin } from "../state/links";
import { companionsAt } from "../state/shared-device";
import type { Player } from "../state/shared-device";
import { rematch, rematchOffer } from "../state/starting";
import { attempt } from "../widgets/messages";
import { headline } from "./narration";

export function Result({ session, table }: Player) {
  const { ending, id } = table;
  if (!ending) return null;
  const { rating, change } = table.ratings?.[session.name] ?? {};
  const isAlone = table.listing.seated.length === 1;
  const viewer = companionsAt(id).length > 0 ? undefined : session.name;
  const verb = rematchOffer(session, table) ? "acceptRematch" : isAlone ? "playAgain" : "rematch";
  return (
    <section class="result">
      <div>
        <h2>
          {isAlone
            ? say("points", { count: Object.values(ending.scores)[0] ?? 0 })
            : headline(ending, viewer)}
        </h2>
        <p class="muted">
          {ending.reason === "resigned"
            ? say("ended.resigned", { names: listOf(ending.forfeited) })
            : nameOf("ended", ending.reason)}{" "}
          {rating !== undefined &&
            change !== undefined &&
            say("newRating", { rating, change: `${change < 0 ? "−" : "+"}${Math.abs(change)}` })}
        </p>
      </div>
      {session.hasHostGone ? (
        <p>{say("hostClosed")}</p>
      ) : (
        <div class="buttons">
          {session.welcome?.has_event && (
            <a class="button" href={linkWithin({ event: "home" })}>
              {say("club.event")}
            </a>
          )}
          {table.rules.game !== "boggle" && (
            <a class="button" href={linkWithin({ game: id })}>
              {say("review")}
            </a>
          )}
          {table.rules.game === "crossword" && (
            <a class="button" href={linkWithin({ study: "game", game: id })}>
              {say("study")}
            </a>
          )}
          {(table.isSeated || table.info.number !== undefined) && (
            <button class="primary" onClick={() => attempt(rematch(session, table))}>
              {say(table.isSeated ? verb : "nextGame")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
