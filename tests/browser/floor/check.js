// `npm run floor`: fails if the page's code uses what a browser in package.json's `browserslist` lacks.

import { codeIn, faultsIn } from './faults.js';

const files = codeIn(['web', 'browser/page', 'browser/element']);
if (files.length === 0) throw new Error('No code was found. Run this in the root of the repository.');

const faults = faultsIn(files);
for (const { file, line, feature, browsers } of faults) {
  console.error(`${file}:${line}: ${feature}${browsers.length > 0 ? ` is not in ${browsers.join(', ')}` : ''}`);
}
console.log(`Files checked: ${files.length}. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
