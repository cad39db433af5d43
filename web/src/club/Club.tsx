import type { Session } from "../state/session";
import { Director } from "./Director";
import { EventHome } from "./EventHome";
import { Judge } from "./Judge";
import { Printing } from "./Printing";
import { Wall } from "./Wall";

export function Club({ session, page }: { session: Session; page: string }) {
  switch (page) {
    case "direct":
      return <Director session={session} />;
    case "wall":
      return <Wall session={session} />;
    case "print":
      return <Printing session={session} />;
    case "judge":
    case "kiosk":
      return <Judge session={session} isKiosk={page === "kiosk"} />;
    default:
      return <EventHome session={session} />;
  }
}
