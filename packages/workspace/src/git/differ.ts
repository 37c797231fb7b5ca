import { randomUUID } from "node:crypto";
import { StringDecoder } from "node:string_decoder";
import { GitFailure } from "./process.ts";
import { ResidentGit } from "./resident.ts";

export class TreeDiffer extends ResidentGit {
  /** Git repeats a line that names no object, which shows where a patch ends. */
  readonly #marker = `end ${randomUUID()}`;
  readonly #requests: PromiseWithResolvers<string>[] = [];
  readonly #decoder = new StringDecoder();
  #patch = "";
  #tail = "";

  constructor(gitDir: string) {
    super(gitDir, ["diff-tree", "--stdin", "-r", "-p", "-M"]);
  }

  /** The patch between two trees that differ. */
  async patch(from: string, to: string): Promise<string> {
    const request = Promise.withResolvers<string>();
    this.#requests.push(request);
    this.send(`${from} ${to}\n${this.#marker}`);
    const [heading, answer] = [`${from} ${to}\n`, await request.promise];
    // Git passes over a tree that it lacks in silence, which must not be taken for no change.
    if (!answer.startsWith(`${heading}diff `))
      throw new GitFailure(`git diff-tree could not compare ${from} and ${to}`);
    return answer.slice(heading.length);
  }

  protected receive(chunk: Buffer): void {
    const answers = (this.#tail + this.#decoder.write(chunk)).split(`${this.#marker}\n`);
    const rest = answers.pop() ?? "";
    for (const answer of answers) {
      this.#requests.shift()?.resolve(this.#patch + answer);
      this.#patch = "";
    }
    // The tail may be the start of a marker.
    this.#patch += rest.slice(0, -this.#marker.length);
    this.#tail = rest.slice(-this.#marker.length);
  }

  protected abandon(error: Error): void {
    for (const { reject } of this.#requests.splice(0)) reject(error);
  }
}
