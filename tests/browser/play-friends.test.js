import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cells, chooseBlocks, move, press, reaches, says } from './play-support.js';
import { NEEDS_SERVER, PHONE, setUp } from './support.js';

const { server, open } = setUp();

test('two browsers and a spectator play through a takeback and a restart of the server', NEEDS_SERVER, async (t) => {
  const options = { allow: /ERR_CONNECTION|WebSocket/, reducedMotion: 'reduce' };
  const white = await open(t, '#/play', options);
  await white.getByRole('button', { name: 'By invite link' }).click();
  await press(white, '10+5');
  await chooseBlocks(white, 2);
  await press(white, 'Invite a friend');
  const { hash } = new URL(await white.getByLabel('Invite link', { exact: true }).inputValue());
  const black = await open(t, hash, options);
  await press(black, 'Join the game');
  const spectator = await open(t, hash, options);
  const everyone = (check) => Promise.all([white, black, spectator].map(check));
  await says(spectator, 'White to move');
  assert.equal(await spectator.getByRole('button', { name: /Join|Pass|Resign/ }).count(), 0);

  await move(white, 'pass');
  await move(black, 'a8');
  await everyone((page) => reaches(page, 2));
  await press(black, 'Take back');
  await press(white, 'Accept');
  await everyone((page) => reaches(page, 1));

  await server.kill();
  await says(black, 'Reconnecting');
  await move(black, 'pass');
  await server.start();
  await everyone((page) => reaches(page, 2));

  await press(white, 'Draw');
  await press(black, 'Decline');
  await move(white, 'd3');
  await move(black, 'pass');
  await everyone((page) => says(page, /1–0|0–1|½–½/));
  await everyone((page) => reaches(page, 4));
  assert.equal(new Set(await everyone(cells)).size, 1);

  await press(white, 'Rematch');
  await press(black, 'Accept');
  await says(black, 'Your move');
  await press(spectator, 'To the rematch');
  await says(spectator, 'White to move');
});

test(
  'a link for the network is copied without the clipboard API, and a small phone sees what to answer',
  NEEDS_SERVER,
  async (t) => {
    const host = await open(t, '#/play', { permissions: ['clipboard-read', 'clipboard-write'] });
    await host.getByRole('button', { name: 'By invite link' }).click();
    await press(host, 'Invite a friend');
    await host.getByText('works only on this computer').waitFor();
    await host.getByLabel('IP address').fill('192.0.2.7');
    const clipboard = await host.evaluateHandle(() => navigator.clipboard);
    await host.evaluate(() => delete Navigator.prototype.clipboard);
    await press(host, 'Copy');
    await host.locator('.toast', { hasText: 'Copied' }).waitFor();
    assert.equal(await clipboard.evaluate((kept) => kept.readText()), host.url().replace('127.0.0.1', '192.0.2.7'));

    const viewport = { width: 360, height: 600 };
    const friend = await open(t, new URL(host.url()).hash, { ...PHONE, viewport });
    async function pressInSight(name) {
      const { y, height } = await friend.getByRole('button', { name }).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${name} is off the screen`);
      await press(friend, name);
    }
    await pressInSight('Join the game');
    await press(host, 'Draw');
    await pressInSight('Accept');
    await says(host, '½–½');
  },
);
