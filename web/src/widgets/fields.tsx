import type { ComponentChildren } from "preact";

// Space-separated, without those that are false.
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Form(props: { class?: string; onSubmit: () => void; children: ComponentChildren }) {
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps extends Field<string> {
  hidesLabel?: boolean;
  hint?: string;
  isProse?: boolean;
  isSecret?: boolean;
  autofocus?: boolean;
  maxLength?: number;
}

export function TextField({ label, value, onChange, hidesLabel, isProse, ...rest }: TextProps) {
  return (
    <label class="field">
      <span class={classes(hidesLabel && "unseen")}>{label}</span>
      <input
        type={rest.isSecret ? "password" : "text"}
        value={value}
        placeholder={hidesLabel ? label : rest.hint}
        autofocus={rest.autofocus}
        maxLength={rest.maxLength}
        autocomplete="off"
        autocapitalize={isProse ? "sentences" : "off"}
        spellcheck={isProse ?? false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function TextArea({ label, value, onChange, hidesLabel, isProse, ...rest }: TextProps) {
  return (
    <label class="field">
      <span class={classes(hidesLabel && "unseen")}>{label}</span>
      <textarea
        value={value}
        rows={isProse ? 2 : 8}
        placeholder={hidesLabel ? label : undefined}
        autofocus={rest.autofocus}
        maxLength={rest.maxLength}
        spellcheck={isProse ?? false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

// A whole number, as it is typed.
export function NumberField({
  label,
  value,
  onChange,
  isRequired,
}: Field<string> & { isRequired?: boolean }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        value={value}
        required={isRequired}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function FileButton(props: {
  label: string;
  onPick: (bytes: Uint8Array, name: string) => void;
}) {
  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) props.onPick(new Uint8Array(await file.arrayBuffer()), file.name);
    input.value = "";
  };
  return (
    <label class="button">
      {props.label}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget }) => void read(currentTarget)}
      />
    </label>
  );
}

type Option<Value> = readonly [value: Value, label: string];

export function Select<Value extends string | number>(
  props: Field<Value> & { options: Option<Value>[]; hidesLabel?: boolean },
) {
  return (
    <label class="field in-line">
      <span class={classes(props.hidesLabel && "unseen")}>{props.label}</span>
      <select
        onChange={({ currentTarget }) => {
          const chosen = props.options[currentTarget.selectedIndex];
          if (chosen) props.onChange(chosen[0]);
        }}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value} selected={value === props.value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="field in-line">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

// A row of buttons, of which one is down.
export function Choice<Value extends string>(props: Field<Value> & { options: Option<Value>[] }) {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
