export const PARTY = 'sixes-sevens-party';

export const teams = (count) => Array.from({ length: count }, (_, at) => `Team ${at + 1}`);

/** A pointer's press so soon after the last would be taken for a slip. */
export const pressAtOnce = (control) => control.evaluate((button) => button.click());

/** As a teacher does, in the party's own panel. */
export async function addNames(root, names) {
  await root.locator(`${PARTY} [part~=names]`).click();
  await root.locator(`${PARTY} #players`).fill(names.join('\n'));
  await root.locator(`${PARTY} #players`).blur();
  await pressAtOnce(root.locator(PARTY).getByRole('button', { name: 'Done' }));
  await root
    .locator(`${PARTY} [part=player]`)
    .nth(names.length - 1)
    .waitFor();
}

/** Rolls fours, which lose under no rules, and gives the game once they have landed. */
export const rollFours = (root) =>
  root.locator(PARTY).evaluate(async (party) => {
    const landed = new Promise((resolve) => party.addEventListener('game-roll', resolve, { once: true }));
    Object.assign(party, { pace: 'instant', rollDie: () => 4 }).roll();
    await landed;
    return party.game;
  });

/** The parts of the party that are beyond the window, or that have more in them than they show. */
export const outOfView = (root) =>
  root.locator(PARTY).evaluate((party) =>
    [...party.shadowRoot.querySelectorAll('.frame, .board, .roster, [part=player], [part~=roll]')]
      .filter((part) => {
        const { top, left, bottom, right } = part.getBoundingClientRect();
        const scrolls = part.matches('.board, .roster') && part.scrollHeight > part.clientHeight;
        return scrolls || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
      })
      .map((part) => part.className),
  );
