import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, nameOf, say } from "../language/words";
import { RulesSummary } from "../settings/RulesSummary";
import { linkWithin } from "../state/links";
import type { Player } from "../state/shared-device";
import { closeDialog, showDialog } from "../widgets/dialogs";
import { saveFile } from "../widgets/files";
import { Form, TextField } from "../widgets/fields";
import { useAnswer } from "../widgets/hooks";
import { attempt, toast } from "../widgets/messages";

async function download({ session, table }: Player): Promise<void> {
  const { gcg } = await session.ask("export", { game: table.id });
  saveFile(gcg, `game-${table.id}.gcg`);
}

async function downloadForMagpie({ session, table }: Player): Promise<void> {
  const { gcg, changes = [] } = await session.ask("export", { game: table.id, for_magpie: true });
  saveFile(gcg, `game-${table.id}-magpie.gcg`);
  showDialog(say("downloadForMagpie"), () => (
    <div class="stack">
      <p>{say(changes.length > 0 ? "changedForMagpie" : "unchangedForMagpie")}</p>
      {changes.map((change) => (
        <p key={change} class="muted" lang="en">
          {change}
        </p>
      ))}
    </div>
  ));
}

function ShowTo({ session, table }: Player) {
  const [to, setTo] = useState("");
  const { private: isPrivate } = table.info;
  const show = async () => {
    const { shown_to } = await session.ask("show", { game: table.id, to: to.trim() });
    toast(say("shownTo", { name: shown_to }));
  };
  const submit = () => {
    closeDialog();
    attempt(show());
  };
  return (
    <Form class="stack" onSubmit={submit}>
      {isPrivate && <p class="muted">{say("showHelp")}</p>}
      <TextField label={say("name")} value={to} onChange={setTo} autofocus />
      <button class="primary">{say("send")}</button>
    </Form>
  );
}

function Mistakes({ session, table }: Player) {
  const { value, error } = useAnswer([session.analyses.has(table.id)], () =>
    session.ask("analyze", { game: table.id }),
  );
  const analysis = value?.analysis;
  if (error) return <p class="problem">{explain(error)}</p>;
  if (!analysis)
    return <p role="status">{say(value?.pending === false ? "noAnalysis" : "analysing")}</p>;
  const mistakes = analysis.turns.filter(({ equity_lost = 0 }) => equity_lost >= 1);
  return (
    <div class="stack">
      {analysis.players.map(({ name, judged, best_moves, equity_lost }) => (
        <p key={name}>
          {say("analysisOf", { name, best: best_moves, judged, lost: Math.round(equity_lost) })}
        </p>
      ))}
      <div class="scrolls" tabIndex={0} role="group" aria-label={say("analyse")}>
        <table class="figures moves">
          <thead>
            <tr>
              {(["move", "better", "lost"] as const).map((heading) => (
                <th key={heading}>{say(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mistakes.map(({ line, player, played, best, equity_lost = 0 }) => (
              <tr key={line}>
                <td>
                  <small class="muted">{player}</small> {played.move}
                </td>
                <td>{best[0]?.move}</td>
                <td>{equity_lost.toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

export function ReviewMenu({ children, ...player }: Player & { children: ComponentChildren }) {
  const { rules, info } = player.table;
  return (
    <div class="stack">
      <div class="menu">
        {rules.game === "crossword" && (
          <>
            <a class="button" href={linkWithin({ study: "game", game: player.table.id })}>
              {say("analysisBoard")}
            </a>
            <a class="button" href={linkWithin({ room: player.table.id })}>
              {say("together")}
            </a>
            <button onClick={() => showDialog(say("analyse"), () => <Mistakes {...player} />)}>
              {say("analyse")}
            </button>
            <button onClick={() => attempt(download(player))}>{say("download")}</button>
            {info.seated.length === 2 && (
              <button onClick={() => attempt(downloadForMagpie(player))}>
                {say("downloadForMagpie")}
              </button>
            )}
          </>
        )}
        <button onClick={() => showDialog(say("showTo"), () => <ShowTo {...player} />)}>
          {say("showTo")}
        </button>
        <button
          onClick={() =>
            showDialog(nameOf("preset", rules.name), () => (
              <RulesSummary session={player.session} table={info} />
            ))
          }
        >
          {say("rules")}
        </button>
      </div>
      {children}
    </div>
  );
}
