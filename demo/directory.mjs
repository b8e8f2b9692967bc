// Every page of the site, as its menus and its cards list them.

/** `faces` are the dice on a game's card. */
export const GAMES = [
  {
    id: 'sixes-sevens',
    href: 'index.html',
    name: 'Sixes and Sevens',
    blurb: 'Two dice. Beware the six.',
    faces: [6, 1],
    tag: 'sixes-sevens',
    terms: '',
  },
  {
    id: 'pig',
    href: 'pig.html',
    name: 'Pig',
    blurb: 'One die. Beware the one.',
    faces: [1],
    tag: 'sixes-sevens',
    terms: 'rules="pig" goal="100"',
  },
  {
    id: 'two-dice-pig',
    href: 'two-dice-pig.html',
    name: 'Two-dice Pig',
    blurb: 'Two dice. Beware the ones.',
    faces: [1, 1],
    tag: 'sixes-sevens',
    terms: 'rules="two-dice-pig" goal="100"',
  },
  {
    id: 'yahtzee',
    href: 'yahtzee.html',
    name: 'Yahtzee',
    blurb: 'Five dice and a card to fill.',
    faces: [5, 5],
    tag: 'yahtzee-game',
    terms: '',
  },
];

export const DAILY_GAMES = GAMES.map((game) => ({
  ...game,
  href: `daily-${game.id}.html`,
  name: `Daily ${game.name}`,
}));

const DAILY = { href: 'daily.html', name: 'Daily games', blurb: 'The same dice for everyone.', faces: [3] };
const ONLINE = { href: 'online.html', name: 'Play online', blurb: 'Send a friend a link.', faces: [2] };
const SCORE_CARD = {
  href: 'score-card.html',
  name: 'Score card',
  blurb: 'For Yahtzee with real dice.',
  faces: [2, 5],
};
const PARTY = { href: 'party.html', name: 'Party', blurb: 'A family or a class, on one roll.', faces: [3, 5] };
const LAB = { href: 'strategy.html', name: 'Strategy lab' };
const LESSON = { href: 'lesson.html', name: 'Lesson' };
const BUILDER = { href: 'build.html', name: 'Put it on your site' };
const DOCS = { href: 'docs/index.html', name: 'Docs' };

/** Online play is listed only where the site has a game server. */
export const waysToPlay = (server) => [...GAMES, PARTY, DAILY, SCORE_CARD, ...(server ? [ONLINE] : [])];

export const MAIN_LINKS = [PARTY, DAILY, LAB, LESSON, BUILDER, DOCS];

export const sections = (server) => ({
  Play: waysToPlay(server),
  'Each day': DAILY_GAMES,
  'Learn and teach': [LAB, LESSON, { href: 'lesson.html#teacher', name: 'For teachers' }],
  Build: [
    BUILDER,
    { href: 'die.html', name: 'One die' },
    DOCS,
    { href: 'storybook/index.html', name: 'Storybook' },
  ],
});
