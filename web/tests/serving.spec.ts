import { once } from "node:events";
import { createServer } from "node:net";
import type { AddressInfo } from "node:net";
import * as play from "./support/playing";
import { button } from "./support/playing";
import { expect, test } from "./support/test";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test("the first load is small and all from the host, and the next is cached", async ({
  computer,
  open,
}) => {
  const host = await computer.host();
  const page = await open(host.url);
  const loads = () =>
    page.evaluate(() =>
      ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
        .map(({ name, transferSize }) => ({ name, bytes: transferSize })),
    );
  const total = async () => (await loads()).reduce((sum, { bytes }) => sum + bytes, 0);
  expect((await loads()).filter(({ name }) => !name.startsWith(host.url))).toEqual([]);
  expect(await total()).toBeGreaterThan(20_000);
  expect(await total()).toBeLessThan(150_000);
  await page.goto("about:blank");
  await page.goto(host.url);
  expect(await total()).toBeLessThan(1000);
});

for (const [what, target] of [
  ["strips", "/"],
  ["keeps", ""],
] as const) {
  test(`a game is played behind an nginx that ${what} its sub-path`, async ({
    computer,
    visit,
  }) => {
    const port = await freePort();
    const url = `http://wordhall.test:${port}/club/words/`;
    const store = `${computer.folder}/db`;
    const host = await computer.host(
      "--public-url",
      url,
      "--trusted-proxy",
      "127.0.0.1",
      "--store",
      store,
    );
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const settings = computer.file(
      "nginx.conf",
      `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
      http { access_log off; ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
        server { listen 127.0.0.1:${port};
          location /club/words/ {
            proxy_pass http://127.0.0.1:${host.port}${target};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          } } }`,
    );
    computer.start(["-p", computer.folder, "-c", settings, "-e", "stderr"], {
      program: "/usr/sbin/nginx",
    });
    const isUp = () =>
      fetch(`http://127.0.0.1:${port}/club/words/`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(isUp).toBe(true);

    const page = await visit(url, "ann");
    await button(page, "Play a bot").click();
    await play.awaitTurn(page);
    await expect(page).toHaveURL(`${url}#table=1`);
    const { stdout } = computer.run(["admin", "--store", store, "users", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({
      users: [
        { name: "ann", address: "127.0.0.1" },
        { name: "easy1", address: "" },
      ],
    });
  });
}

test("the page works under TLS", async ({ computer, visit }) => {
  const [key, certificate] = [`${computer.folder}/key.pem`, `${computer.folder}/cert.pem`];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -batch".split(" ");
  const openssl = computer.start([...request, "-keyout", key, "-out", certificate], {
    program: "openssl",
  });
  await once(openssl.child, "exit");
  const host = await computer.host("--tls-cert", certificate, "--tls-key", key);
  const page = await visit(host.url, "ann", { ignoreHTTPSErrors: true });
  await button(page, "Play a bot").click();
  await play.awaitTurn(page);
  await expect(page).toHaveURL(/^https:/);
});
