import { explain } from "../language/words";

// Why a request failed, if it did.
export function Problem({ error }: { error: unknown }) {
  if (error === undefined) return null;
  return (
    <p class="problem" role="alert">
      {explain(error)}
    </p>
  );
}
