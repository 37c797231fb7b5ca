import type { NewToken, TokenList } from "@floorforge/contracts/access";
import { connect } from "../api/connect.ts";
import { send } from "../api/http.ts";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { table, usd } from "../terminal/format.ts";
import { note, printResult } from "../terminal/output.ts";

type CreateOptions = CommonOptions & { monthlyCap?: number; readOnly?: boolean };

export async function create(name: string, options: CreateOptions): Promise<ExitStatus> {
  const { api } = await connect();
  const body = { name, kind: options.readOnly ? "read" : "write", monthlyCapUsd: options.monthlyCap };
  const made = await api.json<NewToken>({ method: "POST", path: "/v1/tokens", body });
  note(`This is the token "${made.name}". Keep it now: only its hash is stored.`);
  printResult(options, made, [made.token]);
  return EXIT.ok;
}

export async function list(options: CommonOptions): Promise<ExitStatus> {
  const { api } = await connect();
  const { tokens } = await api.json<TokenList>({ path: "/v1/tokens" });
  const rows = tokens.map(({ name, kind, spentThisMonthUsd, monthlyCapUsd, createdAt }) => [
    name,
    kind,
    usd(spentThisMonthUsd),
    monthlyCapUsd === undefined ? "none" : usd(monthlyCapUsd),
    createdAt.slice(0, "YYYY-MM-DD".length),
  ]);
  const heading = ["NAME", "KIND", "THIS MONTH", "CAP", "CREATED"];
  printResult(options, { tokens }, rows.length > 0 ? table([heading, ...rows]) : ["There is no named token yet."]);
  return EXIT.ok;
}

export async function revoke(name: string, options: CommonOptions): Promise<ExitStatus> {
  const { api } = await connect();
  (await send(api.endpoint, { method: "DELETE", path: `/v1/tokens/${encodeURIComponent(name)}` })).resume();
  printResult(options, { name, revoked: true }, [`The token "${name}" is revoked. Goals that it started go on.`]);
  return EXIT.ok;
}
