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
