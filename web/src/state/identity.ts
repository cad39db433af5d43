import { randomText } from "../protocol/connection";
import { Stored } from "./storage";

export const ownName = new Stored<string>("name");
export const password = new Stored<string>("password");
export const directorKey = new Stored<string>("director");

export const nameFromTyped = (typed: string) => typed.trim().replace(/\s+/g, "_");

const keyOf = (name: string) => name.normalize("NFKC").toLowerCase();

export const sameName = (a: string, b: string) => keyOf(a) === keyOf(b);

// Every name that was ever used here keeps its secret, so that changing names loses none.
const storedSecret = (name: string) => new Stored<string>(`secret ${keyOf(name)}`);

export function secretOf(name: string): string {
  const secret = storedSecret(name).get() ?? randomText();
  storedSecret(name).set(secret);
  return secret;
}

export function keepSecret(name: string, secret: string): void {
  storedSecret(name).set(secret);
}

// Each tab is a device, so that coming back replaces only its own lost connection.
export function device(): string {
  const stored = new Stored<string>("device", sessionStorage);
  const name = stored.get() ?? randomText();
  stored.set(name);
  return name;
}
