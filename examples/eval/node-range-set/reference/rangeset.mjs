import { normalize } from "./normalize.mjs";

const isFilled = ([from, to]) => from <= to;

function parseRange(item) {
  const [, from, to = from] = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(item.trim()) ?? [];
  if (from === undefined) throw new SyntaxError(`Not a range: ${item}`);
  return [Number(from), Number(to)];
}

export class RangeSet {
  #ranges;

  constructor(ranges = []) {
    this.#ranges = normalize(ranges);
  }

  static parse(text) {
    return new RangeSet(text.trim() ? text.split(",").map(parseRange) : []);
  }

  get size() {
    return this.#ranges.reduce((size, [from, to]) => size + (to - from + 1), 0);
  }

  ranges() {
    return structuredClone(this.#ranges);
  }

  has(x) {
    return Number.isInteger(x) && this.#ranges.some(([from, to]) => from <= x && x <= to);
  }

  union(other) {
    return new RangeSet([...this.#ranges, ...other.#ranges]);
  }

  intersect(other) {
    return this.subtract(this.subtract(other));
  }

  subtract(other) {
    const cut = (ranges, [low, high]) =>
      ranges.flatMap(([from, to]) => [[from, Math.min(to, low - 1)], [Math.max(from, high + 1), to]].filter(isFilled));
    return new RangeSet(other.#ranges.reduce(cut, this.#ranges));
  }

  toString() {
    return this.#ranges.map(([from, to]) => (from === to ? `${from}` : `${from}..${to}`)).join(",");
  }
}
