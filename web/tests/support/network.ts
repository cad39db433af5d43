import { once } from "node:events";
import { connect, createServer } from "node:net";
import type { AddressInfo, Socket } from "node:net";

// A way to a host that can fail as a phone's network does: by silently losing what is sent.
export class Network {
  losesRequests = false;
  losesAnswers = false;
  port = 0;
  private sockets: Socket[] = [];

  static async to(hostPort: number): Promise<Network> {
    const network = new Network();
    const server = createServer((browser) => {
      const host = connect(hostPort, "127.0.0.1");
      network.carry(browser, host, () => network.losesRequests);
      network.carry(host, browser, () => network.losesAnswers);
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    network.port = (server.address() as AddressInfo).port;
    return network;
  }

  get url(): string {
    return `http://wordhall.test:${this.port}/`;
  }

  // The old connections are gone, and new ones work.
  mend(): void {
    for (const socket of this.sockets.splice(0)) socket.destroy();
    this.losesRequests = this.losesAnswers = false;
  }

  private carry(from: Socket, to: Socket, loses: () => boolean): void {
    this.sockets.push(from.unref());
    from.on("data", (bytes) => loses() || to.write(bytes));
    from.on("end", () => loses() || to.end());
    from.on("error", () => undefined);
  }
}
