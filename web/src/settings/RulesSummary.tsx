import { say } from "../language/words";
import type { TableNotice } from "../protocol/messages";
import { fieldsOf, labelOf, valueOf, wordsFor } from "./fields";

export function RulesSummary({ table: { rules, dictionary } }: { table: TableNotice }) {
  const rows = (isMain: boolean) =>
    fieldsOf(rules)
      .filter((field) => (field.isMain ?? false) === isMain)
      .map((field) => (
        <div key={field.key}>
          <dt>{labelOf(field)}</dt>
          <dd>{wordsFor(field, valueOf(field, rules))}</dd>
        </div>
      ));
  return (
    <div>
      <dl class="facts">
        <div>
          <dt>{say("dictionary")}</dt>
          <dd>{dictionary.name}</dd>
        </div>
        {rows(true)}
      </dl>
      <details>
        <summary>{say("moreRules")}</summary>
        <dl class="facts">{rows(false)}</dl>
      </details>
    </div>
  );
}
