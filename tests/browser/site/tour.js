// One use of each section, for wherever the whole set of tests would take too long.

import { FIRST, press, saved, shows, stands } from '../lab-support.js';
import { move, reaches } from '../play-support.js';

export async function useEverySection(page, address) {
  const goTo = async (name) => {
    await page.locator('header').getByRole('link', { name, exact: true }).click();
    await page.locator('header [aria-current]', { hasText: name }).waitFor();
    await page.locator('main[aria-busy="false"]').waitFor();
  };
  await page.goto(address);
  await page.locator('.welcome .generation', { hasText: /[1-9]/ }).waitFor();

  await goTo('Lab');
  await stands(page, FIRST);
  await press(page, 'Identify');
  await shows(page, 'identify', /flash of the second kind/i);
  await page.keyboard.press('Space');
  await shows(page, 'generation', '1');
  await saved(page);
  await page.reload();
  await shows(page, 'generation', '1');

  await goTo('Atlas');
  await page.getByRole('link', { name: 'Search' }).click();
  await press(page, 'Start');
  await page.getByText('Proved: these are all').waitFor();

  await goTo('Play');
  await press(page, 'Start the game');
  await move(page, 'pass');
  await reaches(page, 2);
  await page.reload();
  await reaches(page, 2);

  await goTo('Puzzles');
  await page.getByText(/^Solved: 0 of/).waitFor();

  await goTo('Azart');
  await press(page, 'Sow and play');
  await press(page, 'Skip to the end');
  await page.locator('.results b').first().waitFor();

  await goTo('Kolobok');
  await page.getByRole('button', { name: 'Play', exact: true }).last().click();
  await page.getByText('Maze 1 of 6', { exact: true }).waitFor();
}
