// The Score card page asks for the names. They become the game's own setting, which it keeps.
import type { YahtzeeGame } from '../src/games/yahtzee/element.js';
import { isCount, MAX_PEOPLE, repeatedName, splitNames } from '../src/games/yahtzee/options.js';

const byId = <Node extends HTMLElement>(id: string): Node => document.getElementById(id) as Node;

const game = document.querySelector<YahtzeeGame>('yahtzee-game')!;
const form = byId<HTMLFormElement>('names');
const field = byId<HTMLTextAreaElement>('players');

const isUnderWay = (): boolean => !['ready', 'won'].includes(game.game.phase);

/** Without the computer, and without the unnamed player. */
const givenNames = (): string[] => (game.save().game as { players: string[] }).players;

function faultIn(names: string): string {
  const [count, repeated] = [splitNames(names).length, repeatedName(names)];
  if (count > MAX_PEOPLE) return `That is ${count} names, and the card has room for ${MAX_PEOPLE}.`;
  if (isCount(splitNames(names).join())) return 'Type the players’ names, not how many there are.';
  return repeated ? `Two players are called ${repeated}. Change one, to tell them apart.` : '';
}

/** The text that was last asked about. */
let doubted = '';

/** "Mum Dad" may be one player or two, so that is asked once. */
function doubtAbout(names: string): string {
  const [first = '', ...others] = splitNames(names);
  if (others.length || !/\s/.test(first) || names === doubted || first === givenNames().join()) return '';
  doubted = names;
  return `Is “${first}” one player? If so, press the button again. If not, put each name on its own line.`;
}

function show(page: 'names' | 'card'): void {
  form.hidden = page !== 'names';
  byId('card').hidden = page !== 'card';
  scrollTo(0, 0);
  // So that the keys work at once.
  const focused = page === 'names' ? field : game.shadowRoot!.querySelector<HTMLElement>('[part~=frame]');
  focused?.focus({ preventScroll: true });
}

function askForNames(): void {
  field.value = givenNames().join('\n');
  byId('fault').textContent = '';
  byId('start').textContent = isUnderWay() ? 'Abandon this game and start' : 'Start';
  byId('back').hidden = game.game.phase === 'ready';
  show('names');
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  // A spreadsheet's row comes with tabs.
  const names = field.value.replace(/[\n\t;]/g, ',');
  const fault = (byId('fault').textContent = faultIn(names) || doubtAbout(names));
  if (fault) return field.focus();
  game.chooseSetting('players', names);
  if (game.game.phase !== 'ready') game.newGame();
  show('card');
});
byId('change').addEventListener('click', askForNames);
byId('back').addEventListener('click', () => show('card'));

// A reload goes back to the card, even a finished one. A new visit begins with the names, unless a game is under way.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const hasCard = game.game.phase === 'won' || givenNames().length > 0;
if (isUnderWay() || (hasCard && visit.type !== 'navigate')) void game.updateComplete.then(() => show('card'));
else askForNames();
