// The latest census, sweep and search, as the tab keeps them through a reload.

import { loadWork, saveWork } from '../common/store.js';

/** @import {Report, Run} from './job.js' */

/** In characters of JSON. The tab's other work needs room too, and a report that is not kept is made again. */
const LARGEST_REPORT = 1e6;
const ENDINGS = ['complete', 'stopped', 'out-of-time', 'full'];

/** @param {any} result */
const isResult = ({ key, pattern, count, film }) =>
  [key, pattern, film.cells[0], ...film.cells].every((text) => typeof text === 'string') &&
  [film.width, film.height, count ?? 0].every(Number.isInteger) &&
  Array.isArray(film.walls);

/** @param {any} census */
const isSummary = ({ soups, objects, records }) =>
  [soups, objects, ...records.map((/** @type {any} */ record) => record.value)].every(Number.isInteger);

/** @param {any} point */
const isPoint = ({ board, density, share, estimates }) =>
  [
    board,
    density,
    share,
    ...Object.values(estimates).flatMap((each) => (each ? [each.value, each.low, each.high] : [])),
  ].every(Number.isFinite);

/** @param {any} sweep */
const isSweep = ({ soups, undecided, points }) => [soups, undecided].every(Number.isInteger) && points.every(isPoint);

/** @param {any} report */
const isReport = ({ results, census, sweep, ending }) =>
  ENDINGS.includes(ending) &&
  results.every(isResult) &&
  (census === null || isSummary(census)) &&
  (!sweep || isSweep(sweep));

/**
 * @param {string} kind
 * @returns {(Run & {report: Report | null}) | null}
 */
export function loadRun(kind) {
  return loadWork(
    `atlas.${kind}.run`,
    null,
    ({ form, seed, report }) =>
      Number.isInteger(form.width) && Number.isInteger(seed) && (report === null || isReport(report)),
  );
}

/**
 * @param {string} kind
 * @param {Run | null} run
 * @param {Report | null} report its last one
 */
export function saveRun(kind, run, report) {
  const fits = JSON.stringify(report).length <= LARGEST_REPORT;
  saveWork(`atlas.${kind}.run`, run && { ...run, report: fits ? report : null });
}
