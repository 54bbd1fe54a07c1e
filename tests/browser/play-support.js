// Playing as a user does.

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const square = (page, name) => page.locator(`.play-table [data-square="${name}"]`);
export const cells = (page) => page.locator('.play-table .board').getAttribute('data-cells');
export const says = (page, hasText) => page.locator('.play-status', { hasText }).waitFor();
export const ready = (page) => page.locator('.play-table .board[data-cells]:not(.idle)').waitFor();

/** Waits until the list has this many moves, and the board shows the last. */
export async function reaches(page, count) {
  await page.locator(`.play-moves button:nth-of-type(${count}):last-of-type[aria-current]`).waitFor();
}

export async function move(page, name) {
  await ready(page);
  await (name === 'pass' ? press(page, 'Pass') : square(page, name).click());
}

/** Two blocks, which stand still until they are disturbed. */
export async function chooseBlocks(page, moves) {
  await page.getByText('Opening and options').click();
  await press(page, 'Pattern');
  await page.getByLabel('Position').fill('white: b23 c23; black: f67 g67');
  await page.getByLabel('Moves each').fill(String(moves));
}

/** Starts a game from the lobby with these choices, whatever the language. */
export async function startWith(page, choices) {
  await page.evaluate((form) => sessionStorage.setItem('lifeplus.1.play.form', JSON.stringify(form)), choices);
  await page.reload();
  await page.locator('.play-start').click();
  await page.locator('.play-status:not(:empty)').waitFor();
}

/** White's `−c2` here wipes White out. */
export const BRINK = { opening: 'fen', text: '8/5bb1/5bb1/8/8/8/1www4/8 w 20 2 0' };

/** The server acts on the next request to this route, and the page never hears of it. */
export function loseAnswer(page, route) {
  const lose = async (request) => {
    await request.fetch();
    await request.abort();
  };
  return page.route(`**/${route}?*`, lose, { times: 1 });
}
