import { usd } from "@floorforge/client";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { table } from "../terminal/format.ts";
import { note, printResult } from "../terminal/output.ts";

type CreateOptions = CommonOptions & { monthlyCap?: number; readOnly?: boolean };

export async function create(name: string, options: CreateOptions): Promise<ExitStatus> {
  const { api } = await connect();
  const made = await api.createToken({
    name,
    kind: options.readOnly ? "read" : "write",
    monthlyCapUsd: options.monthlyCap,
  });
  note(`This is the token "${made.name}". Keep it now: only its hash is stored.`);
  printResult(options, made, [made.token]);
  return EXIT.ok;
}

export async function list(options: CommonOptions): Promise<ExitStatus> {
  const { api } = await connect();
  const { tokens } = await api.tokens();
  const rows = tokens.map(({ name, kind, spentThisMonthUsd, unconfirmedThisMonthUsd, monthlyCapUsd, createdAt }) => [
    name,
    kind,
    usd(spentThisMonthUsd) + (unconfirmedThisMonthUsd > 0 ? ` + ${usd(unconfirmedThisMonthUsd)} set aside` : ""),
    monthlyCapUsd === undefined ? "none" : usd(monthlyCapUsd),
    createdAt.slice(0, "YYYY-MM-DD".length),
  ]);
  const heading = ["NAME", "KIND", "THIS MONTH", "CAP", "CREATED"];
  printResult(options, { tokens }, rows.length > 0 ? table([heading, ...rows]) : ["There is no named token yet."]);
  return EXIT.ok;
}

export async function revoke(name: string, options: CommonOptions): Promise<ExitStatus> {
  const { api } = await connect();
  await api.revokeToken(name);
  printResult(options, { name, revoked: true }, [`The token "${name}" is revoked. Goals that it started go on.`]);
  return EXIT.ok;
}
