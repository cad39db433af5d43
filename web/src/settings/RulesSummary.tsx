import { nameOf, say } from "../language/words";
import type { TableNotice } from "../protocol/messages";
import type { Session } from "../state/session";
import { useAnswer } from "../widgets/hooks";
import { fieldsOf, labelOf, valueOf, wordsFor } from "./fields";
import type { RuleField } from "./fields";
import { handicapInWords, namesWithHandicaps } from "./handicaps";

function Fact({ label, children }: { label: string; children: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

// If anything differs from the preset, only that is in view.
export function RulesSummary({
  session,
  table: { rules, dictionary },
}: {
  session: Session;
  table: TableNotice;
}) {
  const presetName = session.welcome?.presets.includes(rules.name) ? rules.name : "classic";
  const preset =
    useAnswer([presetName], () => session.ask("rules", { rules: presetName })).value?.rules ??
    rules;
  const fields = fieldsOf(rules);
  const changed = fields.filter((field) => valueOf(field, rules) !== valueOf(field, preset));
  const handicaps = namesWithHandicaps(rules).filter((name) => handicapInWords(rules, name));
  const differs = changed.length + handicaps.length > 0;
  const inView = differs ? changed : fields.filter(({ isMain }) => isMain);
  const row = (field: RuleField) => (
    <Fact key={field.key} label={labelOf(field)}>
      {wordsFor(field, valueOf(field, rules))}
    </Fact>
  );
  const words = <Fact label={say("dictionary")}>{dictionary.name}</Fact>;
  return (
    <div>
      {differs && (
        <p class="muted">{say("unlikePreset", { rules: nameOf("preset", presetName) })}</p>
      )}
      <dl class="facts">
        {!differs && words}
        {handicaps.map((name) => (
          <Fact key={name} label={name}>
            {handicapInWords(rules, name)}
          </Fact>
        ))}
        {inView.map(row)}
      </dl>
      <details>
        <summary>{say("moreRules")}</summary>
        <dl class="facts">
          {differs && words}
          {fields.filter((field) => !inView.includes(field)).map(row)}
        </dl>
      </details>
    </div>
  );
}
