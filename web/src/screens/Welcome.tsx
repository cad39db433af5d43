import { useState } from "preact/hooks";
import { explain, say } from "../language/words";
import { nameFromTyped, ownName, password } from "../state/identity";
import type { Session } from "../state/session";
import { signIn } from "../state/visit";
import { Form, TextField } from "../widgets/fields";
import { Logo, LostContact } from "../widgets/frame";
import { LanguageField } from "./Profile";

export function Welcome({ session }: { session?: Session }) {
  const [name, setName] = useState(session?.name ?? ownName.get() ?? "");
  const [typedPassword, setPassword] = useState<string>();
  const refusal = session?.refusal;
  const asksPassword = refusal?.code === "bad-password" || typedPassword !== undefined;
  const lacksOnlyPassword = refusal?.code === "bad-password" && !password.get();
  const enter = () => {
    if (typedPassword !== undefined) password.set(typedPassword.trim());
    if (name.trim()) signIn(nameFromTyped(name));
  };
  return (
    <main class="welcome">
      <Logo />
      {session && !refusal ? (
        <>
          <p class="muted">{say("connecting")}</p>
          <LostContact session={session} />
        </>
      ) : (
        <>
          <p class="muted">{say("tagline")}</p>
          <Form class="card stack" onSubmit={enter}>
            <TextField
              label={say("yourName")}
              value={name}
              onChange={setName}
              maxLength={20}
              autofocus
            />
            {asksPassword && (
              <TextField
                label={say("password")}
                value={typedPassword ?? ""}
                onChange={setPassword}
                isSecret
              />
            )}
            {refusal && (
              <p class="problem" role="alert">
                {lacksOnlyPassword ? say("needsPassword") : explain(refusal)}
              </p>
            )}
            <button class="primary large">{say("enter")}</button>
          </Form>
          <LanguageField />
        </>
      )}
    </main>
  );
}
