// The populations and reserves that the page has seen along the timeline.

import { keep, recall } from './settings.js';

/** @import {Header} from './types.js' */
/** @typedef {{generation: bigint, origin: number, counts: number[]}} Sample white, black, then their reserves */

const MOST_SAMPLES = 1200;

export class History {
  /** In order of generation. @type {Sample[]} */
  samples;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {[string, number, ...number[]][]} */
    const rows = recall('graph', [], (rows) => rows.every((/** @type {string[]} */ row) => BigInt(row[0]) >= 0n));
    this.samples = rows.map(([generation, origin, ...counts]) => ({ generation: BigInt(generation), origin, counts }));
    keep('graph', () => this.samples.map((it) => [String(it.generation), it.origin, ...it.counts]), signal);
  }

  /** @param {Header} header */
  record({ generation, population, reserve, timeline, origin, origins }) {
    const counts = [population.white, population.black, reserve.white, reserve.black].map(Number);
    const [now, first, last] = [generation, timeline.first, timeline.last].map(BigInt);
    const kept = this.samples.filter(
      (it) => origins.includes(it.origin) && it.generation >= first && it.generation <= last,
    );
    let earlier = kept.filter((sample) => sample.generation < now);
    if (earlier.length > MOST_SAMPLES) earlier = thinned(earlier);
    this.samples = [
      ...earlier,
      { generation: now, origin, counts },
      ...kept.filter((sample) => sample.generation > now),
    ];
  }
}

/** Keeps about half, evenly spaced in time. @param {Sample[]} samples */
function thinned(samples) {
  const span = samples[samples.length - 1].generation - samples[0].generation;
  const gap = span / BigInt(MOST_SAMPLES / 2) + 1n;
  return samples.filter(
    (sample, index) => index === 0 || sample.generation / gap > samples[index - 1].generation / gap,
  );
}
