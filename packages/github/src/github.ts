import { InputError } from "@floorforge/contracts";
import { execa } from "execa";
import { z } from "zod";
import { Comment, Issue, Pull, User } from "./shapes.ts";

const REPOSITORY = "repos/{owner}/{repo}";
const ESCAPES = "--allow-escape-sequences";
const NOT_SIGNED_IN = 4;

const THREADS = `query Threads($owner: String!, $name: String!, $number: Int!, $endCursor: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100, after: $endCursor) {
    nodes { isResolved comments(first: 100) { nodes { url } } }
    pageInfo { hasNextPage endCursor }
  } } }
}`;

class Refusal extends Error {
  get status(): number {
    return Number(/HTTP (\d{3})/.exec(this.message)?.[1]);
  }
}

const unless = (expected: (refusal: Refusal) => boolean) => (error: unknown) => {
  if (error instanceof Refusal && expected(error)) return undefined;
  throw error;
};

/** The GitHub repository of a folder, through `gh`, which knows its host and holds the user's token. */
export class GitHub {
  readonly folder: string;
  readonly #writers = new Map<string, boolean>();

  constructor(folder: string) {
    this.folder = folder;
  }

  async #api(args: string[], input = ""): Promise<string> {
    // Forced colour would be written into the JSON.
    const env = { CLICOLOR_FORCE: "0", GH_FORCE_TTY: "" };
    const ran = await execa("gh", ["api", ...args], { cwd: this.folder, env, input, reject: false, timeout: 120_000 });
    if (!ran.failed) return ran.stdout;
    if (ran.code === "ENOENT") throw new InputError("gh, GitHub's command, is not installed.");
    if (ran.exitCode === NOT_SIGNED_IN)
      throw new InputError("gh is not signed in: run `gh auth login`, or set GH_TOKEN.");
    throw new Refusal(`GitHub did not give ${args[0]}: ${ran.stderr || ran.shortMessage}`);
  }

  async #one<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    return shape.parse(JSON.parse(await this.#api([`${REPOSITORY}/${path}`])));
  }

  /** Every page of a list, which some answers hold in a `field`. */
  async list<T>(path: string, shape: z.ZodType<T>, field = ""): Promise<T[]> {
    const lines = await this.#api([`${REPOSITORY}/${path}?per_page=100`, "--paginate", `--jq=.${field}[]`]);
    return lines.split("\n").flatMap((line) => (line ? [shape.parse(JSON.parse(line))] : []));
  }

  /** The body goes through standard input, where gh reads no `@file` and no placeholder. */
  async send(method: "POST" | "PATCH", path: string, body: object): Promise<{ id: number }> {
    const answer = await this.#api([`${REPOSITORY}/${path}`, `--method=${method}`, "--input=-"], JSON.stringify(body));
    return z.object({ id: z.int() }).parse(JSON.parse(answer));
  }

  async #numbered<T>(what: string, path: string, shape: z.ZodType<T>): Promise<T> {
    const found = await this.#one(path, shape).catch(unless(({ status }) => status === 404 || status === 410));
    if (found) return found;
    throw new InputError(`GitHub has no ${what} in this repository, or gh's account may not see it.`);
  }

  issue = (number: number): Promise<Issue> => this.#numbered(`issue ${number}`, `issues/${number}`, Issue);

  pull = (number: number): Promise<Pull> => this.#numbered(`pull request ${number}`, `pulls/${number}`, Pull);

  comments = (number: number): Promise<Comment[]> => this.list(`issues/${number}/comments`, Comment);

  /** The addresses of the comments in resolved threads, of which only GraphQL tells. */
  async resolvedComments(number: number): Promise<Set<string>> {
    const fields = ["owner={owner}", "name={repo}", `number=${number}`].map((field) => `--field=${field}`);
    const urls = ".data.repository.pullRequest.reviewThreads.nodes[] | select(.isResolved) | .comments.nodes[].url";
    const lines = await this.#api(["graphql", "--paginate", ...fields, `--raw-field=query=${THREADS}`, `--jq=${urls}`]);
    return new Set(lines.split("\n"));
  }

  /** False also when GitHub will not say, as it tells only those who can write themselves. */
  async canWrite(login: string | undefined): Promise<boolean> {
    if (!login) return false;
    if (!this.#writers.has(login)) {
      const path = `collaborators/${encodeURIComponent(login)}/permission`;
      const answer = await this.#one(path, z.object({ permission: z.string() })).catch(
        unless(({ status, message }) => status === 404 || message.includes("Must have push access")),
      );
      // A maintainer is given as "write", and one who triages as "read".
      this.#writers.set(login, answer?.permission === "admin" || answer?.permission === "write");
    }
    return this.#writers.get(login) === true;
  }

  /** Undefined for an app's token, such as a workflow's. */
  async ownLogin(): Promise<string | undefined> {
    const answer = await this.#api(["user"]).catch(unless(({ status }) => status === 403));
    return answer && User.parse(JSON.parse(answer)).login;
  }

  /** Undefined once it has expired. Newer versions of gh give a coloured log only with a flag that older ones lack. */
  jobLog(id: number): Promise<string | undefined> {
    const path = `${REPOSITORY}/actions/jobs/${id}/logs`;
    return this.#api([path])
      .catch(unless(({ message }) => message.includes(ESCAPES)))
      .then((log) => log ?? this.#api([path, ESCAPES]))
      .catch(unless(({ status }) => status === 404 || status === 410));
  }
}
