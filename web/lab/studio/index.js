// The ornament studio: sow, choose a symmetry and a palette, watch it grow, and save it.

import { button, field, segmented, toast } from '../../common/controls.js';
import { h, prefersReducedMotion } from '../../common/dom.js';
import { downloadDrawn } from '../../common/files.js';
import { icon } from '../../common/icons.js';
import { LatestRequest } from '../../common/latest-request.js';
import { lesson } from '../../common/lesson.js';
import { wholeNumber } from '../../common/link-reading.js';
import { copyLinkTo, labLink } from '../../common/links.js';
import { FROM_START, Player } from '../../common/player.js';
import { t } from '../../common/words.js';
import { keepWork, linkTo, PALETTES, readWork, SYMMETRIES, shortSeed } from './address.js';
import { Picture } from './picture.js';

/** @import {Film} from './picture.js' */

const MILLISECONDS_A_GENERATION = 100;

/** @param {HTMLElement} root @param {URLSearchParams} query @param {AbortSignal} signal */
export async function mountStudio(root, query, signal) {
  const work = readWork(query);
  /** None while another is on its way. @type {Film | undefined} */
  let film;
  const picture = new Picture();
  const request = new LatestRequest(signal);
  const player = new Player(picture, {
    signal,
    interval: MILLISECONDS_A_GENERATION,
    onPlayback(playback) {
      if (!film) return;
      work.playback = playback;
      // Safari refuses an address that changes as often as a dragged slider.
      if (!player.isDragged) keepWork(work);
    },
  });
  player.element.addEventListener('change', () => keepWork(work));

  /** @param {Partial<typeof work>} change */
  function sow(change) {
    film = undefined;
    player.pause();
    keepWork(Object.assign(work, { playback: FROM_START }, change));
    seed.value = String(work.seed);
    showChoices();
    return request.send('ornament', { seed: work.seed, symmetry: work.symmetry }, (/** @type {Film} */ answer) => {
      const { playback } = work;
      film = answer;
      showChoices();
      player.load(answer.frames, playback);
      if (playback.isPlaying && prefersReducedMotion()) finishGrowth();
    });
  }

  const finishGrowth = () => player.seek(player.frames.length - 1);
  const isSeedTyped = () => ![String(work.seed), ''].includes(seed.value.trim());

  function sowTyped() {
    const typed = wholeNumber(seed.value.trim());
    if (typed === undefined) toast(new Error(t('lab.seed-bad')));
    else sow({ seed: typed });
  }

  function labelSowing() {
    sowing.textContent = t(isSeedTyped() ? 'lab.sow' : 'studio.sow');
  }

  function showChoices() {
    const names = { symmetry: t(`lab.symmetry-${work.symmetry}`), palette: t(`studio.${work.palette}`) };
    picture.element.setAttribute('aria-label', t('studio.picture', { seed: String(work.seed), ...names }));
    picture.element.setAttribute('aria-busy', String(!film));
    symmetries.dataset.chosen = `${t('lab.symmetry')}: ${names.symmetry}`;
    palettes.dataset.chosen = `${t('studio.palette')}: ${names.palette}`;
    player.element.inert = saving.disabled = !film;
    labelSowing();
    if (!film) return;
    for (const paints of film.palettes) {
      const [white, black] = paints.samples;
      const swatch = swatches.get(paints.name);
      if (swatch) swatch.style.background = `radial-gradient(${white} 24%, ${black} 27% 46%, ${paints.paper} 49%)`;
      if (paints.name === work.palette) picture.setLook(film.size, paints);
    }
  }

  /** An ornament that is still growing is finished first, so that the file is what stays in view. @param {string} format */
  async function save(format) {
    if (player.isPlaying) finishGrowth();
    const { seed, symmetry, palette } = work;
    const wanted = { ornament: { seed, symmetry }, palette, generation: player.index, format };
    const progress = h('progress', { 'aria-label': t('lab.working') });
    saving.append(progress);
    const name = `ornament-${symmetry}-${seed}-${palette}.${format}`;
    await downloadDrawn(name, 'ornament', wanted, signal).finally(() => progress.remove());
  }

  /** @param {string} value @param {Element} sign @param {string} title */
  const option = (value, sign, title) => ({ value, title, label: [sign, h('span', {}, title)] });
  const symmetries = segmented(
    t('lab.symmetry'),
    Object.entries(SYMMETRIES).map(([name, path]) => option(name, icon(path), t(`lab.symmetry-${name}`))),
    work.symmetry,
    (symmetry) => sow({ symmetry, seed: wholeNumber(seed.value.trim()) ?? work.seed }),
  );
  const swatches = new Map(PALETTES.map((name) => [name, h('i', { class: 'studio-swatch' })]));
  const palettes = segmented(
    t('studio.palette'),
    [...swatches].map(([name, swatch]) => option(name, swatch, t(`studio.${name}`))),
    work.palette,
    (palette) => {
      keepWork(Object.assign(work, { palette }));
      showChoices();
    },
  );
  const seed = h('input', {
    inputmode: 'numeric',
    enterkeyhint: 'go',
    oninput: labelSowing,
    onkeydown: ({ key, repeat }) => key === 'Enter' && !repeat && sowTyped(),
  });
  const sowing = button('', () => void (isSeedTyped() ? sowTyped() : sow({ seed: shortSeed() })), { class: 'primary' });
  const saving = h(
    'fieldset',
    { class: 'row', 'aria-label': t('lab.saving') },
    ['png', 'svg', 'gif'].map((format) => button(format.toUpperCase(), () => save(format))),
    button(t('link.copy'), () => copyLinkTo(linkTo(work))),
    button(t('studio.open'), () => film && location.assign(labLink(film.start))),
  );

  root.className = 'studio';
  document.title = `${t('studio.title')} · Life+`;
  const parts = {
    heading: [h('h1', {}, t('studio.title')), h('a', { href: '#/lab' }, t('studio.back'))],
    board: picture,
    controls: player.element,
    verdict: [h('div', { class: 'studio-seed' }, field(t('lab.seed'), seed), sowing), symmetries, palettes],
    guide: [field(t('lab.saving'), saving), h('p', { class: 'muted' }, t('studio.lede'))],
  };
  root.append(h('div', { class: 'page with-lesson' }, request.element, lesson('', parts)));
  await sow({ playback: work.playback });
}
