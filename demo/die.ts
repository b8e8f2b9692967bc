import type { GameDie } from '../src/die/index.js';
import { reachOf, SITE_FILES } from './addresses.js';

const dice = [...document.querySelectorAll<GameDie>('#hand game-die')];

document.querySelector('#roll')!.addEventListener('click', async () => {
  const faces = await Promise.all(dice.map((die) => die.roll()));
  document.querySelector('#result')!.textContent = `${faces.join(' + ')} = ${faces.reduce((a, b) => a + b)}`;
});

document.querySelector('#snippet')!.textContent =
  `<script src="${SITE_FILES}game-die.js" defer></script>\n<game-die value="3" holdable></game-die>`;
document.querySelector('#reach')!.textContent = reachOf(SITE_FILES);
