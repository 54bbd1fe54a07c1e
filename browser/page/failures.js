// Telling the user that an engine has failed. Each section then finds its own way back, as after a lost server.

import { toastOnce } from '../../web/common/controls.js';
import { t } from '../../web/common/words.js';

/** @param {import('./messages.js').Cause} cause */
export function reportFailure(cause) {
  toastOnce(new Error(t(`shell.engine-${cause}`)));
}
