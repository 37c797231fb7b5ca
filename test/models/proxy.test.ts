import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { startForge } from "@floorforge/testkit/forge";
import { startModel } from "@floorforge/testkit/model";
import { plan, reply, script, shellChecks, submit, tool, turns } from "@floorforge/testkit/project";
import { startSearch, startSite } from "@floorforge/testkit/search";
import { execa } from "execa";
import { Server } from "proxy-chain";
import { expect, onTestFinished, test } from "vitest";

/** A company's proxy. The names end in .test, so it alone can find them: each leads to a port on loopback. */
async function startProxy(ports) {
  const seen = new Set();
  const proxy = new Server({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ hostname, password }) {
      seen.add(hostname);
      const through = () => connect(ports[hostname], "127.0.0.1");
      return {
        requestAuthentication: password !== "dummy",
        customConnectServer: {
          emit: (_, socket) => {
            const onward = through();
            pipeline(socket, onward, socket, () => {});
          },
        },
      };
    },
  });
  await proxy.listen();
  onTestFinished(() => proxy.close(true));
  return { seen, url: `http://me:dummy@127.0.0.1:${proxy.port}` };
}

/** Puts TLS, under a certificate that nobody trusts yet, in front of a plain server. */
async function behindTls({ url }, pem) {
  const server = createServer(pem, (socket) =>
    pipeline(socket, connect(Number(new URL(url).port), "127.0.0.1"), socket, () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

test("models, searches, pages, notices, setup and doctor go through the proxy of the settings file, and trust its certificate", async () => {
  const setup = "curl --fail --silent --show-error https://registry.test/package";
  const planned = {
    "elira.plan": () => reply(submit({ ...plan(["ink"]), setup })),
    "alba.answer": (call) =>
      turns(
        call,
        [tool("web_search", { query: "ink" }), tool("web_fetch", { url: "https://registry.test/page" })],
        [submit({ answer: "Use ink." })],
      ),
  };
  await using tavily = await startSearch("tavily", () => [
    { title: "Ink", url: "https://example.com/", text: "Found it" },
  ]);
  await using forge = await startForge(script(["ink"], { ...shellChecks, ...planned }), { serve: false });
  const claw = await startModel(() => ({}), { provider: "openclaw" });
  onTestFinished(claw.close);
  const asked = [];
  await using site = await startSite((request, response) => response.end(`${asked.push(request.url)}`));
  const [cert, key] = [join(forge.dir, "cert.pem"), join(forge.dir, "key.pem")];
  const names = [
    "-subj",
    "/CN=Test",
    "-addext",
    "subjectAltName=DNS:model.test,DNS:registry.test,DNS:hook.test,DNS:search.test,DNS:chat.test,DNS:claw.test",
  ];
  await execa("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-out", cert, "-keyout", key, ...names]);
  const pem = { cert: readFileSync(cert), key: readFileSync(key) };
  const sitePort = await behindTls(site, pem);
  const proxy = await startProxy({
    "model.test": await behindTls(forge.model, pem),
    "registry.test": sitePort,
    "hook.test": sitePort,
    "chat.test": sitePort,
    "claw.test": await behindTls(claw, pem),
    "search.test": await behindTls({ url: tavily.env.TAVILY_BASE_URL }, pem),
  });

  mkdirSync(forge.env.FORGE_HOME);
  const saved = `HTTPS_PROXY=${proxy.url}\nHTTP_PROXY=${proxy.url}\nNODE_EXTRA_CA_CERTS=${cert}\n`;
  writeFileSync(join(forge.env.FORGE_HOME, "settings.env"), saved);
  await forge.start([], {
    ...{
      NODE_EXTRA_CA_CERTS: "",
      SSL_CERT_FILE: "",
      ANTHROPIC_BASE_URL: "https://model.test",
      FORGE_EGRESS_ALLOW: "registry.test",
    },
    ...{
      FORGE_WEBHOOK_URL: "https://hook.test/hook",
      FORGE_WEBHOOK_SECRET: Buffer.alloc(32).toString("base64"),
      ...{ TELEGRAM_BOT_TOKEN: "1:dummy", TELEGRAM_CHAT_ID: "1", TELEGRAM_API_ROOT: "https://chat.test" },
      ...tavily.env,
      TAVILY_BASE_URL: "https://search.test",
    },
  });
  await forge.ready();
  expect((await forge.build()).status).toBe("met");
  await expect.poll(() => asked).toEqual(expect.arrayContaining(["/package", "/hook", "/bot1:dummy/sendMessage"]));
  await forge.build({ kind: "ask", agent: "alba" });
  expect(forge.model.of("alba.answer").at(-1).results).toContain("Found it");
  expect(asked).toContain("/page");
  // The command line's calls to its own gateway stay on this machine.
  expect((await forge.cli("status")).code).toBe(0);
  Object.assign(forge.env, claw.env, { NODE_EXTRA_CA_CERTS: "", OPENCLAW_GATEWAY_URL: "wss://claw.test" });
  await forge.cli("doctor");
  expect(claw.devices).toHaveLength(1);
  expect([...proxy.seen].sort()).toEqual([
    "chat.test",
    "claw.test",
    "hook.test",
    "model.test",
    "registry.test",
    "search.test",
  ]);
});

test.for([
  ["HTTPS_PROXY", "ftp://me:secret@proxy.test"],
  ["NODE_EXTRA_CA_CERTS", "/no/such.pem"],
])("a wrong %s is refused by name", async ([name, value]) => {
  await using forge = await startForge(() => ({}), { serve: false, env: { NODE_EXTRA_CA_CERTS: "" } });
  mkdirSync(forge.env.FORGE_HOME);
  writeFileSync(join(forge.env.FORGE_HOME, "settings.env"), `${name}=${value}\n`);
  const { code, stderr } = await forge.cli("status");
  expect([code, stderr.includes(name), stderr.includes("secret")]).toEqual([2, true, false]);
});
