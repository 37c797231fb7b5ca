/** The group is the random part. Every repeat is bounded, so a huge line takes linear time. */
const VENDOR_KEYS = Object.entries({
  Anthropic: /sk-ant-(?:[a-z]{3,5}\d\d-)?([\w-]{24,200})/,
  OpenRouter: /sk-or-v1-([\da-f]{64})/,
  OpenAI: /sk-(?:(?:proj|svcacct|admin)-([\w-]{32,200})|([A-Za-z\d]{32,200}))/,
  AWS: /(?:AKIA|ASIA)([A-Z\d]{16})\b|(?:aws_secret_access_key|AWS_SECRET_ACCESS_KEY|secretAccessKey)\W{1,6}([\w/+]{40})/,
  GitHub: /(?:gh[pousr]_|github_pat_)(\w{36,200})/,
  GitLab: /glpat-([\w-]{20,200})/,
  Google: /AIza([\w-]{35})|GOCSPX-([\w-]{28})/,
  Slack: /xox[abeprs]-\d{6,20}-([A-Za-z\d-]{20,200})|hooks\.slack\.com\/services\/\w{8,14}\/\w{8,14}\/(\w{24})/,
  Stripe: /[sr]k_live_([A-Za-z\d]{20,200})/,
  SendGrid: /SG\.([\w-]{22}\.[\w-]{43})/,
  npm: /npm_([A-Za-z\d]{36})/,
  PyPI: /pypi-AgE([\w-]{50,200})/,
  "Hugging Face": /hf_([A-Za-z\d]{34,40})/,
  Groq: /gsk_([A-Za-z\d]{48,60})/,
  Tavily: /tvly-(?:dev-|prod-)?([A-Za-z\d]{30,200})/,
  Telegram: /\d{8,10}:AA([\w-]{33})/,
}).map(([vendor, { source }]) => ({ vendor, pattern: new RegExp(`(?<![A-Za-z\\d+])(?:${source})`, "g") }));

/** Nearly every line is cleared by this one search. */
const ANY_KEY = new RegExp(VENDOR_KEYS.map(({ pattern }) => pattern.source).join("|"));

const DUMMY_WORDS =
  /example|dummy|fake|sample|placeholder|redacted|changeme|your|x{6}|0{8}|(^|[-_])(test|mock|not)[-_]/i;
const PRIVATE_KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const ADVICE = "Read it from the environment; in a test, make one when the test runs or use a plain dummy.";

/** How many of the lines that follow it takes to tell a private key. */
export const LINES_BELOW = 4;

export function findSecret(text: string, linesBelow: () => string[]): string | undefined {
  for (const { vendor, pattern } of ANY_KEY.test(text) ? VENDOR_KEYS : []) {
    for (const [, ...groups] of text.matchAll(pattern)) {
      if (looksRandom(groups.join(""))) return `This looks like a real ${vendor} key. ${ADVICE}`;
    }
  }
  // A header alone is code that handles keys.
  const start = text.search(PRIVATE_KEY_HEADER);
  if (start < 0) return undefined;
  const following = [text.slice(start), ...linesBelow()].map((line) => line.slice(0, 300)).join("\n");
  const body = following.split("-----END")[0]?.match(/[A-Za-z\d+/]{40,}/g) ?? [];
  return body.some(looksRandom) ? `This looks like a real private key. ${ADVICE}` : undefined;
}

/** False for words, repeats and runs such as abc123, which is how people make up keys. */
function looksRandom(token: string): boolean {
  const steps = Array.from(token.slice(1), (_, at) => Math.abs(token.charCodeAt(at + 1) - token.charCodeAt(at)));
  const inRuns = steps.filter((step) => step <= 1).length / steps.length;
  const onlyWords = /^[a-z_-]+$/.test(token) || (/^[A-Z_-]+$/.test(token) && token.length > 16);
  return !DUMMY_WORDS.test(token) && !onlyWords && new Set(token).size >= 9 && inRuns < 0.5;
}
