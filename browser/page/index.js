// The static site's script: the page, and then keeping it for use without a network.

import { toast } from '../../web/common/controls.js';
import { t } from '../../web/common/words.js';
import { start } from './host.js';

/** The rest of the site is downloaded only once the first board has had the network to itself. */
const KEEPING_DELAY_MILLISECONDS = 3000;

async function keepForOffline() {
  // The one-file page has no manifest, and a page reached without encryption has no service workers.
  if (!document.querySelector('link[rel=manifest]') || !location.protocol.startsWith('http')) return;
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.addEventListener('controllerchange', () => toast(t('shell.newVersion')));
  await workers?.register('service-worker.js');
}

if (!document.documentElement.hasAttribute('data-too-old')) {
  import('../../web/app.js');
  start()
    .then(() => new Promise((resolve) => setTimeout(resolve, KEEPING_DELAY_MILLISECONDS)))
    .then(keepForOffline)
    .catch((error) => console.warn(error));
}
