/** Masking anything shorter would corrupt unrelated files. */
const SHORTEST = 8;

/** Overwrites secrets with as many asterisks, so that an archive stays valid. */
export class SecretMask {
  readonly #secrets: Buffer[];
  readonly #longest: number;
  #held: Buffer = Buffer.alloc(0);

  constructor(secrets: Readonly<Record<string, string>> = {}) {
    this.#secrets = Object.values(secrets)
      .filter((secret) => secret.length >= SHORTEST)
      .map((secret) => Buffer.from(secret));
    this.#longest = Math.max(0, ...this.#secrets.map(({ length }) => length));
  }

  whole(content: Buffer | string): Buffer {
    const masked = Buffer.from(content);
    for (const secret of this.#secrets) {
      for (let at = masked.indexOf(secret); at >= 0; at = masked.indexOf(secret, at + 1)) {
        masked.fill("*", at, at + secret.length);
      }
    }
    return masked;
  }

  /** Masks a stream. It holds back what may be the start of a secret, until it is given null for the end. */
  next(chunk: Buffer | null): Buffer {
    if (!chunk) return this.#held;
    if (this.#longest === 0) return chunk;
    const masked = this.whole(Buffer.concat([this.#held, chunk]));
    this.#held = masked.subarray(-this.#longest);
    return masked.subarray(0, -this.#longest);
  }
}
