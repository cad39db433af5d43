import { nameOf, say } from "../language/words";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { useAnswer } from "../widgets/hooks";

export function Leaders({ session }: { session: Session }) {
  const { game } = preferences;
  const { value } = useAnswer([game, session.connection.isOnline], () =>
    session.ask("leaderboard", { game, count: 50 }),
  );
  if (!value) return null;
  if (value.players.length === 0) return <p class="muted">{say("noLeaders")}</p>;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>{nameOf("game", game)}</th>
          <th>{say("rating")}</th>
          <th>{say("games")}</th>
        </tr>
      </thead>
      <tbody>
        {value.players.map(({ name, bot, rating, deviation, games }, place) => (
          <tr key={name}>
            <td>
              {place + 1}. <b>{name}</b> {bot && <span class="muted">{say("bot")}</span>}
            </td>
            <td>
              {rating} <span class="muted">± {deviation}</span>
            </td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
