import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { git, writeFiles } from "../feature/support.ts";

const TOKEN = "the-stand-in-knows-this-token";
const SITE = "https://github.localhost/acme/office";
const API = "http://api.github.localhost";
const PAGE = 2;
const ACCESS = { olive: "admin", wren: "write", reed: "read", sam: "read", "github-actions[bot]": "none" };

export const userOf = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });
const refusal = (status, message) => ({ status, body: { message, status: `${status}` } });
const MISSING = refusal(404, "Not Found");
const found = (body) => (body ? { body } : MISSING);

/**
 * GitHub's API for acme/office, whose git data is the bare repository `origin`, as a workflow's token sees it.
 * gh sends every request to this socket, whatever its host. What GitHub would not take lands in `violations`.
 */
export async function startGitHub(dir, origin) {
  const [issues, pulls, logs] = [new Map(), new Map(), new Map()];
  const [comments, reviews, lineComments, checkRuns, statuses, violations] = [[], [], [], [], [], []];
  let lastId = 1000;
  const invalid = (why) => violations.push(why) && refusal(422, why);
  const tip = (ref) => git(origin, "rev-parse", "--verify", ref).trim();
  const repository = (name) => ({ full_name: name, clone_url: `https://github.localhost/${name}.git` });

  const say = (list, anchor) => (number, login, body, more) => {
    const id = ++lastId;
    const html_url = `${SITE}/issues/${number}#${anchor}${id}`;
    list.push({ id, number, html_url, user: userOf(login), body, updated_at: "2026-01-01T00:00:00Z", ...more });
    return list.at(-1);
  };
  const comment = say(comments, "issuecomment-");
  function issue(login, title, body, more) {
    const number = issues.size + 1;
    issues.set(number, { number, title, body, user: userOf(login), state: "open", ...more });
    return issues.get(number);
  }
  /** A fork's commits are only under refs/pull/. */
  function pull(login, title, body, { branch, fork }) {
    const made = issue(login, title, body, { pull_request: { url: API } });
    pulls.set(made.number, { branch, fork });
    return made;
  }
  function pullAt(number) {
    if (!pulls.has(number)) return undefined;
    const { branch, fork } = pulls.get(number);
    const { pull_request: _, ...own } = issues.get(number);
    const sha = tip(fork ? `refs/pull/${number}/head` : branch);
    const head = { ref: branch, sha, repo: repository(fork ?? "acme/office") };
    const base = { ref: "main", sha: tip("main"), repo: repository("acme/office") };
    return { ...own, html_url: `${SITE}/pull/${number}`, base, head };
  }

  function graphql({ query, variables }) {
    const data = (value) => ({ body: { data: value } });
    if (query.includes("query RepositoryInfo")) {
      const facts = { id: "R_1", name: "office", owner: { login: "acme" }, viewerPermission: "WRITE" };
      return data({ repository: { ...facts, defaultBranchRef: { name: "main" } } });
    }
    if (query.includes("query PullRequestForBranch")) return data({ repository: { pullRequests: { nodes: [] } } });
    if (query.includes("query Threads")) {
      const { owner, name, number, endCursor = "0" } = variables;
      if (`${owner}/${name}` !== "acme/office" || !pulls.has(number)) return invalid("No such pull request");
      const all = lineComments.filter((one) => one.number === number);
      const nodes = all.slice(+endCursor, +endCursor + PAGE).map(({ resolved = false, html_url: url }) => {
        return { isResolved: resolved, comments: { nodes: [{ url }] } };
      });
      const pageInfo = { hasNextPage: +endCursor + PAGE < all.length, endCursor: `${+endCursor + PAGE}` };
      return data({ repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } });
    }
    if (!query.includes("createPullRequest")) return invalid(`Unknown query: ${query}`);
    const { repositoryId, title, body, baseRefName, headRefName: branch } = variables.input;
    if (repositoryId !== "R_1" || !title || tip(baseRefName) === tip(branch)) return invalid("No such pull request");
    const { number } = pull("github-actions[bot]", title, body, { branch });
    return data({ createPullRequest: { pullRequest: { id: `PR_${number}`, url: `${SITE}/pull/${number}` } } });
  }

  const on = (list) => (number) =>
    issues.has(+number) ? { list: list.filter((one) => one.number === +number) } : MISSING;
  const badBody = ({ body }) => (typeof body !== "string" || !body || body.length > 65_536) && invalid("Bad comment");
  const ROUTES = {
    "GET issues/(\\d+)": (number) => found(issues.get(+number)),
    "GET pulls/(\\d+)": (number) => found(pullAt(+number)),
    "GET issues/(\\d+)/comments": on(comments),
    "GET pulls/(\\d+)/reviews": on(reviews),
    "GET pulls/(\\d+)/comments": on(lineComments),
    "GET collaborators/([^/]+)/permission": (login) => found(ACCESS[login] && { permission: ACCESS[login] }),
    "GET commits/(\\w{40})/check-runs": (sha) => ({
      field: "check_runs",
      list: checkRuns.filter((run) => run.head_sha === sha),
    }),
    "GET commits/(\\w{40})/status": (sha) => ({
      field: "statuses",
      list: [...new Map(statuses.filter((one) => one.sha === sha).map((one) => [one.context, one])).values()],
    }),
    "GET actions/jobs/(\\d+)/logs": (id) =>
      logs.has(+id) ? { status: 302, headers: { location: `http://logs.localhost/${id}` } } : refusal(410, "Gone"),
    "POST issues/(\\d+)/comments": (number, sent) =>
      badBody(sent) || { status: 201, body: comment(+number, "github-actions[bot]", sent.body) },
    "PATCH issues/comments/(\\d+)": (id, sent) =>
      badBody(sent) || {
        body: Object.assign(
          comments.find((one) => one.id === +id),
          { body: sent.body },
        ),
      },
    "POST statuses/(\\w{40})": (sha, sent) => {
      tip(`${sha}^{commit}`);
      const known = ["error", "failure", "pending", "success"].includes(sent.state);
      if (!known || sent.description.length > 140 || !URL.canParse(sent.target_url)) return invalid("Bad status");
      statuses.push({ id: ++lastId, sha, ...sent });
      return { status: 201, body: statuses.at(-1) };
    },
  };

  function answer({ method, headers }, url, sent) {
    if (url.host === "logs.localhost")
      return { headers: { "content-type": "text/plain" }, raw: logs.get(+url.pathname.slice(1)) };
    if (url.origin !== API) return invalid(`Unknown host: ${url}`);
    if (headers.authorization?.split(" ")[1] !== TOKEN) return refusal(401, "Bad credentials");
    const request = `${method} ${decodeURIComponent(url.pathname).replace("/repos/acme/office/", "")}`;
    if (request === "POST /graphql") return graphql(sent);
    if (request === "GET /user") return refusal(403, "Resource not accessible by integration");
    for (const [pattern, route] of Object.entries(ROUTES)) {
      const [, part] = new RegExp(`^${pattern}$`).exec(request) ?? [];
      if (part === undefined) continue;
      const { list, field, ...rest } = route(part, sent);
      if (!list) return rest;
      const page = Number(url.searchParams.get("page") ?? 1);
      const items = list.slice((page - 1) * PAGE, page * PAGE);
      url.searchParams.set("page", `${page + 1}`);
      const headers = list.length > page * PAGE ? { link: `<${url}>; rel="next"` } : {};
      return { headers, body: field ? { total_count: list.length, [field]: items } : items };
    }
    return invalid(`Unknown request: ${request}`);
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request);
    let reply = MISSING;
    try {
      reply = answer(request, new URL(request.url, `http://${request.headers.host}`), sent && JSON.parse(sent));
    } catch (error) {
      reply = invalid(`${request.url}: ${error}`);
    }
    response.writeHead(reply.status ?? 200, { "content-type": "application/json; charset=utf-8", ...reply.headers });
    response.end(reply.raw ?? JSON.stringify(reply.body));
  });
  const socket = join(dir, "github.sock");
  await once(server.listen(socket), "listening");
  writeFiles(dir, { "gh/config.yml": `version: 1\nhttp_unix_socket: ${socket}\n` });

  return {
    ...{ issues, comments, statuses, violations, issue, pull, pullAt, comment },
    review: say(reviews, "pullrequestreview-"),
    lineComment: say(lineComments, "discussion_r"),
    job(sha, name, conclusion, log) {
      const output = { title: null, summary: null, text: null };
      checkRuns.push({ id: ++lastId, head_sha: sha, name, conclusion, app: { slug: "github-actions" }, output });
      if (log) logs.set(lastId, log);
    },
    env: {
      ...{ GH_CONFIG_DIR: join(dir, "gh"), XDG_STATE_HOME: join(dir, "gh"), XDG_CACHE_HOME: join(dir, "gh") },
      ...{ GH_HOST: "github.localhost", GH_REPO: "github.localhost/acme/office", GH_TOKEN: TOKEN },
      ...{ GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" },
    },
    close: () => server.close(),
  };
}
