// What the browser keeps for this host. Halls under other paths of one site share its storage.

const VERSION = 1;

export class Stored<Value> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly storage: Storage = localStorage,
  ) {
    this.key = `wordhall ${VERSION} ${location.pathname} ${name}`;
  }

  get(): Value | undefined {
    const text = this.storage.getItem(this.key);
    return text === null ? undefined : (JSON.parse(text) as Value);
  }

  set(value: Value | undefined): void {
    if (value === undefined) this.storage.removeItem(this.key);
    else this.storage.setItem(this.key, JSON.stringify(value));
  }
}
