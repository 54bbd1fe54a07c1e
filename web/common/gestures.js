// One gesture is one action. The second click of a double click, and the repeats of a held Enter, reach nothing,
// not even what the first has put under the pointer. A control that people do press in quick succession, such as
// Step, says so with `data-repeats`, on itself or on an ancestor.

/** Phones do not all count taps, so two this close in time are taken for a double tap. */
const DOUBLE_TAP_MILLISECONDS = 300;
/** Others count quick taps on neighbouring controls, which are two gestures. */
const SAME_PLACE_PIXELS = 24;
const REPEATABLE = '[data-repeats], input, textarea, select';

/** The attribute of such a control. */
export const REPEATS = { 'data-repeats': true };

let isTouch = false;
/** @type {MouseEvent | undefined} */
let lastClick;

/** Whether a click, or the press that will become one, is the second of a pair. @param {MouseEvent} event */
export function isRepeat({ detail, timeStamp, clientX, clientY }) {
  if (!lastClick || Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) > SAME_PLACE_PIXELS)
    return false;
  return detail > 1 || (isTouch && timeStamp - lastClick.timeStamp < DOUBLE_TAP_MILLISECONDS);
}

export function ignoreRepeatedGestures() {
  /** @type {Element | null} */
  let firstControl = null;

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A key or a script has made it.
    if (click.detail === 0) return;
    if (!isRepeat(click)) firstControl = repeatableAt(click);
    else if (!firstControl || !repeatableAt(click)) ignore(click);
    lastClick = click;
  }

  const notePointer = (/** @type {PointerEvent} */ event) => {
    isTouch = event.pointerType === 'touch';
  };
  addEventListener('pointerdown', notePointer, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', (key) => key.repeat && key.key === 'Enter' && !repeatableAt(key) && ignore(key), true);
}

/** @param {Event} event */
function repeatableAt({ target }) {
  return target instanceof Element ? (target.closest('label')?.control ?? target).closest(REPEATABLE) : null;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A listener that is deaf while the promise that it last returned is pending.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} act
 * @returns {(...values: Arguments) => Promise<void>}
 */
export function oneAtATime(act) {
  let isActing = false;
  return async (...values) => {
    if (isActing) return;
    const outcome = act(...values);
    if (!(outcome instanceof Promise)) return;
    isActing = true;
    try {
      await outcome;
    } finally {
      isActing = false;
    }
  };
}
