// Which files of src/ may import which. Imports of types count too.

const SHELL = ['element/', 'ui/', 'i18n/', 'core/'];
const PROTOCOL = 'features/online/(protocol|seating)\\.ts';
const TRAINER_REGISTRY = 'features/trainer/registry\\.ts';
/** Of a game: what draws it, and what puts it together. The rest runs in Node. */
const DRAWN = 'games/[^/]+/(view/|element\\.ts|index\\.ts)';

/** Each folder may import itself and what is listed. */
const MAY_IMPORT = {
  'core/': [],
  'i18n/': ['core/'],
  'ui/': ['i18n/', 'core/'],
  'element/': SHELL,
  'die/': SHELL,
  'games/sixes/': ['features/', 'die/', ...SHELL],
  'games/yahtzee/': ['features/', 'die/', ...SHELL],
  'games/party/': ['games/sixes/', 'features/(storage|real-dice)/', 'die/', ...SHELL],
  'features/storage/': SHELL,
  'features/daily/': ['features/storage/', 'games/', ...SHELL],
  'features/online/': ['features/storage/', ...SHELL],
  'features/real-dice/': ['die/', ...SHELL],
  'features/trainer/': ['games/', 'die/', ...SHELL],
  'features/backup/': ['features/(daily|storage)/', TRAINER_REGISTRY, 'games/', ...SHELL],
  'lab/': ['games/sixes/', 'features/storage/', 'die/', ...SHELL],
  'server/': [PROTOCOL, 'games/', 'core/'],
  'hosts/react/': ['games/'],
  'hosts/scorm/': ['games/', 'lab/', 'i18n/', 'core/'],
  'hosts/wordpress/': [],
  'hosts/iframe/': ['features/storage/', TRAINER_REGISTRY, 'i18n/', 'core/'],
};

const inSrc = (...paths) => `^src/(${paths.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    forbid('no-missing-files', {}, { couldNotResolve: true, path: '^\\.' }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        'imports-run-one-way',
        { path: inSrc(folder) },
        {
          pathNot: [inSrc(folder, ...allowed), '^node_modules/'],
          couldNotResolve: false,
          dependencyTypesNot: ['core'],
        },
      ),
    ),
    forbid(
      'a-game-only-registers-features',
      { path: inSrc('games/'), pathNot: '/(element|summary)\\.ts$' },
      { path: inSrc('features/') },
    ),
    forbid(
      'runs-in-node',
      { path: inSrc('core/', 'server/', 'games/', PROTOCOL), pathNot: inSrc(DRAWN) },
      { path: ['^node_modules/lit/', inSrc(DRAWN, 'die/', 'element/', 'ui/')], pathNot: '/view/messages\\.ts$' },
    ),
    forbid(
      'rules-know-no-statechart',
      { path: inSrc('games/'), pathNot: [inSrc(DRAWN), '/(machine|definition)\\.ts$'] },
      { path: ['^node_modules/xstate/', '/machine\\.ts$'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
