import { readStored } from "@floorforge/contracts";
import { TokenRequest } from "@floorforge/contracts/access";
import type { Redis } from "ioredis";
import { z } from "zod";
import { GLOBAL, spendingKey } from "./keys.ts";
import { toMicros } from "./ledger.ts";

/** Of the secret, only its digest is kept. */
const StoredToken = TokenRequest.extend({ digest: z.string(), createdAt: z.string() });
export type StoredToken = z.infer<typeof StoredToken>;

const readToken = (json: string) => readStored(StoredToken, json, "A token");

// Sent twice after a lost connection, it finds its own record and succeeds again.
const CREATE = `
local name, record, digest, cap = unpack(ARGV)
redis.call("HSETNX", KEYS[1], name, record)
if redis.call("HGET", KEYS[1], name) ~= record then return 0 end
redis.call("HSET", KEYS[2], digest, record)
if cap == "" then redis.call("HDEL", KEYS[3], name) else redis.call("HSET", KEYS[3], name, cap) end
return 1
`;

// The cap stays: goals that are still running remain under it.
const REVOKE = `
local record = redis.call("HGET", KEYS[1], ARGV[1])
if not record then return 0 end
redis.call("HDEL", KEYS[2], cjson.decode(record).digest)
return redis.call("HDEL", KEYS[1], ARGV[1])
`;

const KEYS = [GLOBAL.tokens, GLOBAL.tokensByDigest, GLOBAL.caps];

/** Named API tokens. Goals and spending belong to the name, so they pass to a later token of the same name. */
export class Tokens {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  /** False when the name is taken. */
  async create(token: StoredToken): Promise<boolean> {
    const cap = token.monthlyCapUsd === undefined ? "" : toMicros(token.monthlyCapUsd);
    const values = [token.name, JSON.stringify(token), token.digest, cap];
    return (await this.#redis.eval(CREATE, KEYS.length, ...KEYS, ...values)) === 1;
  }

  async withDigest(digest: string): Promise<StoredToken | undefined> {
    const json = await this.#redis.hget(GLOBAL.tokensByDigest, digest);
    return json ? readToken(json) : undefined;
  }

  async all(): Promise<StoredToken[]> {
    const tokens = (await this.#redis.hvals(GLOBAL.tokens)).map(readToken);
    return tokens.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** False when there is no such token. */
  async revoke(name: string): Promise<boolean> {
    return (await this.#redis.eval(REVOKE, KEYS.length, ...KEYS, name)) === 1;
  }

  async spending(name: string): Promise<{ spentThisMonthUsd: number; unconfirmedThisMonthUsd: number }> {
    const [spent, unconfirmed] = await this.#redis.hmget(spendingKey(name, new Date()), "spent", "unconfirmed");
    return { spentThisMonthUsd: Number(spent) / 1e6, unconfirmedThisMonthUsd: Number(unconfirmed) / 1e6 };
  }
}
