// All that the code uses and the floor lacks, less what the code says it can do without.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptFaults } from './scripts.js';
import { styleFaults } from './styles.js';

/** A comment that excuses the next line. It must give a reason. */
const EXCUSE = /^\s*(\/\/|\/\*) Above the floor: \w/;

/** @param {string[]} folders */
export function codeIn(folders) {
  return folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => /\.(js|css)$/.test(file))
    .sort();
}

/** @param {string[]} files */
export function faultsIn(files) {
  const scripts = files.filter((file) => file.endsWith('.js'));
  const sheets = files.filter((file) => file.endsWith('.css'));
  return [...scriptFaults(scripts), ...sheets.flatMap(styleFaults)].filter(
    ({ file, line }) => !EXCUSE.test(readFileSync(file, 'utf8').split('\n')[line - 2] ?? ''),
  );
}
