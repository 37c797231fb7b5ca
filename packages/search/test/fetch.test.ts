import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { startSite } from "@floorforge/testkit/search";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchPage, pageText } from "../src/index.ts";

const get = (url, ...allow) =>
  fetchPage(url, { allow: allow.length > 0 ? allow : undefined }, new AbortController().signal);

test("loopback is refused before any connection, however it is spelled or reached", async () => {
  let visits = 0;
  await using inner = await startSite((_request, response) => response.end(`${++visits}`));
  await using outer = await startSite((_request, response) => response.writeHead(302, { location: inner.url }).end());
  const { port } = new URL(inner.url);
  for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"])
    await expect(get(`http://${host}:${port}/`)).rejects.toThrow("its address is not public");
  await expect(get(outer.url, outer.host)).rejects.toThrow(`${inner.host} may not be fetched`);
  expect(visits).toBe(0);
  expect(await get(outer.url, outer.host, inner.host)).toMatchObject({ url: `${inner.url}/`, body: Buffer.from("1") });
});

test("the connection uses the addresses that were judged, and resolves nothing again", async () => {
  await using site = await startSite((_request, response) => response.end("here"));
  const host = site.host.replace("127.0.0.1", "localhost");
  using secondLookup = vi.spyOn(dns, "lookup");
  expect(`${(await get(`http://${host}/`, host)).body}`).toBe("here");
  expect(secondLookup).not.toHaveBeenCalled();
});

test("a page that is admitted is fetched through the proxy, and one that is not never reaches it", async () => {
  const asked = [];
  const proxy = createServer((request, response) => response.end(`${asked.push(request.url)}`));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.address().port}`).stubEnv("no_proxy", "example.test");
  await using site = await startSite((_request, response) => response.end("direct"));
  await expect(get(`${site.url}/a`)).rejects.toThrow("its address is not public");
  await get(`${site.url}/b`, site.host);
  // No resolver is asked for a label of over 63 letters.
  const unresolved = `http://${"a".repeat(64)}.test/`;
  await expect(get(unresolved)).rejects.toThrow(/not known to be public.*FORGE_EGRESS_ALLOW/);
  await get(unresolved, "*.test");
  expect(asked).toEqual([`${site.url}/b`, unresolved]);
});

test("what cannot be read is refused with its cause", async () => {
  await using site = await startSite(({ url }, response) => {
    if (url === "/loop") response.writeHead(307, { location: "/loop" }).end();
    else if (url === "/data") response.writeHead(302, { location: "data:,x" }).end();
    else if (url === "/huge") response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(3e6)));
    else if (url === "/drop") response.destroy();
    else response.writeHead(404).end();
  });
  const causes = {
    loop: "redirects more",
    data: "Only http",
    huge: "over the limit",
    drop: "not be read",
    gone: "404",
  };
  for (const [path, cause] of Object.entries(causes))
    await expect(get(`${site.url}/${path}`, site.host)).rejects.toThrow(cause);
  await expect(get(`http://me:secret@${site.host}/`, site.host)).rejects.toThrow("password");
});

test("a page becomes the text that a reader sees", async () => {
  const html = `<nav>Menu</nav><script>x()</script><h1>Café</h1><pre>if a:\n  b &lt; c</pre>
    <table><tr><th>name</th><th>type</th></tr><tr><td>id</td><td>int</td></tr></table>`;
  const text = await pageText({ contentType: "text/html; charset=ISO-8859-1", body: Buffer.from(html, "latin1") });
  expect(text.split(/\n+/).map((line) => line.trimEnd())).toEqual([
    "Café",
    "if a:",
    "  b < c",
    "name | type |",
    "id | int |",
  ]);
  expect(await pageText({ contentType: "application/json", body: Buffer.from('{"a":"<b>"}') })).toBe('{"a":"<b>"}');
  expect(await pageText({ contentType: "image/png", body: Buffer.from([137, 0, 1]) })).toBeUndefined();
  expect(await pageText({ contentType: "text/html", body: Buffer.from(`top${"<div>".repeat(400_000)}`) })).toMatch(
    /^top.*too many tags/s,
  );
});
