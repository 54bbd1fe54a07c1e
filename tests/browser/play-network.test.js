// Requests that are lost, and games that go on elsewhere.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loseAnswer, move, press, reaches, says, startWith } from './play-support.js';
import { NEEDS_SERVER, setUp } from './support.js';

const { server, open } = setUp();

const LOSSY = { allow: /ERR_FAILED|status of 409/, reducedMotion: 'reduce' };
const tells = (page, hasText) => page.locator('.play-offer', { hasText }).waitFor();

test(
  'lost answers lose no seat and repeat no action, and offers are withdrawn and declined',
  NEEDS_SERVER,
  async (t) => {
    const white = await open(t, '#/play', LOSSY);
    await white.getByRole('button', { name: 'By invite link' }).click();
    await loseAnswer(white, 'games');
    await press(white, 'Invite a friend');
    await white.getByRole('alert').filter({ hasText: 'does not answer' }).waitFor();
    await press(white, 'Invite a friend');
    assert.ok(
      (await white.locator('.play-network code').textContent()).includes(`--port ${server.port} --data ${server.data}`),
    );

    const black = await open(t, new URL(white.url()).hash, LOSSY);
    await loseAnswer(black, 'join');
    await press(black, 'Join the game');
    await says(black, 'Your opponent’s move');

    await white.route('**/actions?*', (request) => request.abort());
    await move(white, 'pass');
    await says(white, 'No answer to your move');
    await white.reload();
    await says(white, 'No answer to your move');
    await white.unroute('**/actions?*');
    await reaches(black, 1);

    await press(white, 'Draw');
    await tells(black, 'offers a draw');
    await press(white, 'Withdraw');
    await black.locator('.play-offer').waitFor({ state: 'hidden' });
    await press(white, 'Draw');
    await press(black, 'Decline');
    await tells(white, 'declined the draw');

    await press(white, 'Take back');
    const repeats = [];
    const sendTwice = async (request) => {
      const response = await request.fetch();
      repeats.push(request.fetch());
      await request.fulfill({ response });
    };
    await black.route('**/actions?*', sendTwice);
    await black.getByRole('button', { name: 'Accept' }).dblclick({ delay: 40 });
    await says(white, 'Your move');
    assert.deepEqual(
      (await Promise.all(repeats)).map((answer) => answer.status()),
      [409],
    );
  },
);

test('the lobby tells of a game that ended while it was not shown', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/play', LOSSY);
  // The form offers no clock as short as this.
  const shorten = (request) =>
    request.continue({ postData: { ...request.request().postDataJSON(), clock: { minutes: 1 / 60 } } });
  await page.route('**/games?*', shorten);
  await startWith(page, { level: 1 });
  const game = `${server.url}api/games/${page.url().split('/').at(-1)}`;
  await move(page, 'pass');
  await reaches(page, 2);
  await page.goto('about:blank');
  while (!(await (await fetch(game)).json()).outcome) await new Promise((resume) => setTimeout(resume, 100));
  await page.goto(`${server.url}#/play`);
  await page.locator('.play-recent b', { hasText: 'You lost · 0–1' }).waitFor();
});
