// Every way into the package. The build, the manifest and the framework types all read this table.

export const LOCALES = ['ar', 'de', 'es', 'fr', 'zh'];

/**
 * `path` is what follows the package's name in an import, `module` is its file in dist/esm/, and `source` is under
 * src/. An entry with a `dropIn` also becomes that one file in dist/, and one with a `tag` defines an `element`.
 *
 * @type {{ path: string, module: string, source: string, dropIn?: string, tag?: string, element?: string }[]}
 */
export const ENTRIES = [
  {
    path: '',
    module: 'index',
    source: 'games/sixes/index',
    dropIn: 'sixes-sevens',
    tag: 'sixes-sevens',
    element: 'games/sixes/element',
  },
  { path: '/engine', module: 'engine', source: 'games/engine' },
  { path: '/machine', module: 'machine', source: 'games/sixes/machine' },
  {
    path: '/yahtzee',
    module: 'yahtzee',
    source: 'games/yahtzee/index',
    dropIn: 'yahtzee-game',
    tag: 'yahtzee-game',
    element: 'games/yahtzee/element',
  },
  { path: '/yahtzee/engine', module: 'yahtzee-engine', source: 'games/yahtzee/engine' },
  { path: '/yahtzee/machine', module: 'yahtzee-machine', source: 'games/yahtzee/machine' },
  {
    path: '/party',
    module: 'party',
    source: 'games/party/index',
    dropIn: 'sixes-sevens-party',
    tag: 'sixes-sevens-party',
    element: 'games/party/element',
  },
  { path: '/die', module: 'die', source: 'die/index', dropIn: 'game-die', tag: 'game-die', element: 'die/die' },
  {
    path: '/lab',
    module: 'lab',
    source: 'lab/index',
    dropIn: 'sixes-sevens-lab',
    tag: 'sixes-sevens-lab',
    element: 'lab/lab',
  },
  { path: '/online', module: 'online', source: 'features/online/client/index', dropIn: 'online' },
  { path: '/trainer', module: 'trainer', source: 'features/trainer/client/index', dropIn: 'trainer' },
  { path: '/react/sixes-sevens', module: 'react/sixes-sevens', source: 'hosts/react/sixes-sevens' },
  { path: '/react/yahtzee-game', module: 'react/yahtzee-game', source: 'hosts/react/yahtzee-game' },
  ...LOCALES.map((lang) => ({
    path: `/locales/${lang}`,
    module: `locales/${lang}`,
    source: `i18n/locales/${lang}/index`,
    dropIn: `locales/${lang}`,
  })),
];

export const ELEMENTS = ENTRIES.filter(({ tag }) => tag);
export const DROP_INS = ENTRIES.filter(({ dropIn }) => dropIn);
