// Turns the frames of an exported page. It knows no rules: every board was drawn beforehand.

/** @typedef {{ shapes: number[], label: string, back: number | null, next: number | null }} Frame */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Frame[]} */
const reel = JSON.parse(part('frames').textContent ?? '');
const shapes = [.../** @type {HTMLTemplateElement} */ (part('shapes')).content.children[0].children];
const settings = /** @type {HTMLElement} */ (document.querySelector('main')).dataset;
const slider = /** @type {HTMLInputElement} */ (part('place'));
const entries = new Map(
  [...part('notes').querySelectorAll('button')].map((entry) => [Number(entry.dataset.frame), entry]),
);

let current = 0;
let timer = 0;

/** The frames from the start, through the current one, to the end of its line. */
function line() {
  const path = [current];
  for (let at = reel[current].back; at !== null; at = reel[at].back) path.unshift(at);
  for (let at = reel[current].next; at !== null; at = reel[at].next) path.push(at);
  return path;
}

/** @param {number} number */
function show(number) {
  current = number;
  const [frame, path] = [reel[number], line()];
  part('board').replaceChildren(...frame.shapes.map((shape) => shapes[shape].cloneNode(true)));
  part('board').setAttribute('aria-label', frame.label);
  slider.max = String(path.length - 1);
  slider.value = String(path.indexOf(number));
  slider.setAttribute('aria-valuetext', frame.label);
  for (const id of ['first', 'back']) part(id).setAttribute('aria-disabled', String(frame.back === null));
  for (const id of ['next', 'last']) part(id).setAttribute('aria-disabled', String(frame.next === null));
  const listed = path.slice(0, path.indexOf(number) + 1).findLast((earlier) => entries.has(earlier));
  markEntry(listed === undefined ? undefined : entries.get(listed));
}

/** @param {HTMLElement | undefined} entry */
function markEntry(entry) {
  const notes = part('notes');
  notes.querySelector('[aria-current]')?.removeAttribute('aria-current');
  entry?.setAttribute('aria-current', 'step');
  // The comment on a move is under it, so the move is kept in the upper part.
  const top = current === 0 ? 0 : (entry?.offsetTop ?? 0);
  if (top < notes.scrollTop || top > notes.scrollTop + notes.clientHeight * 0.6) {
    notes.scrollTop = top - notes.clientHeight * 0.2;
  }
}

/** @param {boolean} plays */
function setPlaying(plays) {
  const [shown, hidden] = plays ? [part('pause'), part('play')] : [part('play'), part('pause')];
  const hadFocus = document.activeElement === hidden;
  [shown.hidden, hidden.hidden] = [false, true];
  if (hadFocus) shown.focus();
  clearInterval(timer);
  timer = plays ? setInterval(tick, Number(settings.delay)) : 0;
}

function tick() {
  const next = reel[current].next ?? (settings.loops === 'true' ? 0 : null);
  if (next === null) go(current);
  else show(next);
}

/** Stops at a frame, and keeps it in the address for a reload or a link. @param {number | null | undefined} number */
function go(number) {
  setPlaying(false);
  show(number ?? current);
  location.replace(`#${current}`);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => go(0),
  back: () => go(reel[current].back),
  next: () => go(reel[current].next),
  last: () => go(line().at(-1)),
  pause: () => go(current),
  play() {
    if (reel[current].next === null) show(0);
    setPlaying(true);
  },
};

/** @type {Record<string, string>} */
const KEYS = { Home: 'first', ArrowLeft: 'back', ArrowRight: 'next', End: 'last' };

for (const [id, action] of Object.entries(actions)) part(id).addEventListener('click', action);
for (const [number, entry] of entries) entry.addEventListener('click', () => go(number));
slider.addEventListener('input', () => go(line()[slider.valueAsNumber]));
addEventListener('keydown', (event) => {
  const toggles = event.key === ' ' && !(event.target instanceof HTMLButtonElement);
  const action = actions[toggles ? (timer ? 'pause' : 'play') : KEYS[event.key]];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

function followAddress() {
  const number = Number(location.hash.slice(1));
  if (!timer) show(number in reel ? number : 0);
}

addEventListener('hashchange', followAddress);
setPlaying(false);
followAddress();
