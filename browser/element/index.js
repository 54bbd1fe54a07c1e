// The script that a page includes to get `<life-plus>`.

import { LifePlusElement } from './element.js';

// A page of several posts may include it several times.
if (!customElements.get('life-plus')) customElements.define('life-plus', LifePlusElement);
