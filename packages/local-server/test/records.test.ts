import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@floorforge/testkit/scratch";
import { expect, test } from "vitest";
import { forgetLogin, runningServer, savedLogin, saveLogin } from "../src/index.ts";

const LOGIN = { url: "https://forge.example.com", token: "a-token" };

function homeWith(name, content) {
  const home = scratchFolder();
  writeFileSync(join(home, name), content);
  return home;
}

test("a record opens as it was written, and after Notepad has saved it", () => {
  const home = scratchFolder();
  expect(savedLogin(home)).toBeUndefined();
  saveLogin(home, LOGIN);
  expect(savedLogin(home)).toMatchObject(LOGIN);
  const resaved = `\uFEFF${readFileSync(join(home, "login.json"), "utf8").replaceAll("\n", "\r\n")}`;
  expect(savedLogin(homeWith("login.json", resaved))).toMatchObject(LOGIN);
});

test.for(["", '{"url": "https://forge.exa', "null", '{"url": 7, "token": "a-token"}'])(
  "a damaged login is named and can be dropped, and a server's record counts as none: %j",
  (content) => {
    const home = homeWith("login.json", content);
    expect(() => savedLogin(home)).toThrow(/login\.json cannot be read.*Mend the file, or delete it/);
    expect(forgetLogin(home)).toEqual({ url: undefined });
    expect([savedLogin(home), forgetLogin(home)]).toEqual([undefined, undefined]);
    expect(runningServer(homeWith("server.json", content))).toBeUndefined();
  },
);

test("a later release's record is refused by name, and stays", () => {
  const later = JSON.stringify({ format: 2, gateways: [] });
  const home = homeWith("login.json", later);
  expect(() => savedLogin(home)).toThrow("login.json is in format 2");
  expect(() => forgetLogin(home)).toThrow("login.json is in format 2");
  expect(() => saveLogin(home, LOGIN)).toThrow("login.json is in format 2");
  expect(readFileSync(join(home, "login.json"), "utf8")).toBe(later);
});

test("the cause of a damaged record quotes none of it, as it may hold a token", () => {
  const home = homeWith("login.json", '{"token": s3cret}');
  expect(() => savedLogin(home)).toThrow(/^(?!.*s3cret).*cannot be read/);
});
