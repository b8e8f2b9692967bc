import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { DROP_INS, ENTRIES } from '../../scripts/lib/entries.mjs';
import { binOf, readJson, ROOT, run, runNode } from '../../scripts/lib/project.mjs';
import { spawnServer } from '../../scripts/lib/server.mjs';
import { gather, play } from '../server/support/device.mjs';
import { missingLicences } from '../support/licences.mjs';
import { gameIn, TAGS, untilPhase, useFolder, usePages } from '../support/pages.mjs';
import { snippetsIn } from '../support/snippets.mjs';

// An install from git must run the package's own build, whatever this run was told to skip.
delete process.env.npm_config_ignore_scripts;

const outside = useFolder();
const { open } = await usePages(outside);

const quietly = (cwd) => ({ cwd, stdio: ['ignore', 'ignore', 'inherit'] });

function emptyProject(name, packages) {
  const folder = join(outside, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], quietly(folder));
  return folder;
}

run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', outside], quietly(ROOT));
const tarball = join(outside, readdirSync(outside)[0]);
const locked = (name) => `${name}@${readJson('package-lock.json').packages[`node_modules/${name}`].version}`;
const app = emptyProject('packed', [
  tarball,
  ...['react', 'react-dom', '@types/react', '@xstate/react', 'vue', 'svelte'].map(locked),
]);
for (const { name, code } of ['docs/frameworks.md', 'docs/building-on-it.md'].flatMap(snippetsIn))
  if (name) writeFileSync(join(app, name), code);

const components = {
  name: 'components',
  setup({ onLoad }) {
    const compilerOptions = { isCustomElement: (tag) => TAGS.includes(tag) };
    onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const { descriptor } = parse(readFileSync(path, 'utf8'), { templateParseOptions: compilerOptions });
      return {
        loader: 'ts',
        contents: compileScript(descriptor, {
          id: 'app',
          inlineTemplate: true,
          templateOptions: { compilerOptions },
        }).content,
      };
    });
    onLoad({ filter: /\.svelte$/ }, ({ path }) => ({ contents: compile(readFileSync(path, 'utf8'), {}).js.code }));
  },
};

const bundle = (folder, contents, file, options) =>
  build({
    stdin: { contents, resolveDir: folder, loader: 'tsx' },
    outfile: join(folder, file),
    bundle: true,
    jsx: 'automatic',
    plugins: [components],
    ...options,
  });

async function rollOnce(page, tag) {
  await page
    .locator(tag)
    .evaluate((game) => Object.assign(game, { pace: 'instant', starter: 'one', rollDie: () => 3 }));
  await page.locator(`${tag} [part~=roll]`).click();
  await untilPhase(page, ['choosing'], tag);
  return gameIn(page, tag);
}

async function playsFrom(name) {
  await bundle(
    join(outside, name),
    "import 'sixes-sevens'; import 'sixes-sevens/yahtzee'; import 'sixes-sevens/locales/de';",
    'all.js',
  );
  const dropIns = [...TAGS, 'locales/de'].map((file) => `node_modules/sixes-sevens/dist/${file}.js`);
  for (const scripts of [['all.js'], dropIns]) {
    const tags = TAGS.map((tag) => `<${tag} lang="de"></${tag}>`);
    const page = await open([...scripts.map((src) => `<script src="/${name}/${src}"></script>`), ...tags].join(''));
    for (const tag of TAGS) {
      const { names, dice } = await rollOnce(page, tag);
      assert.deepEqual([names[0], dice[0]], ['Du', 3]);
    }
  }
}

test('publint passes', () => runNode([binOf('publint'), 'run', tarball, '--strict']));

test('attw passes', () => {
  const modules = [
    '.',
    'engine',
    'yahtzee',
    'yahtzee/engine',
    'machine',
    'yahtzee/machine',
    'party',
    'die',
    'locales/de',
    'lab',
    'react',
    'react/sixes-sevens',
    'react/yahtzee-game',
    'vue',
  ];
  runNode([
    binOf('@arethetypeswrong/cli', 'attw'),
    tarball,
    '--profile',
    'esm-only',
    '--format',
    'ascii',
    '--entrypoints',
    ...modules,
  ]);
});

test('it installs and plays from npm pack, and ships its manifest', async () => {
  await playsFrom('packed');
  const { modules } = JSON.parse(readFileSync(join(app, 'node_modules/sixes-sevens/custom-elements.json')));
  assert.deepEqual(
    modules.map(({ declarations }) => declarations[0].tagName),
    [...TAGS, 'sixes-sevens-party', 'game-die', 'sixes-sevens-lab'],
  );
});

test('it ships the licences of the libraries in its drop-in files', () => {
  const shipped = (file) => readFileSync(join(app, 'node_modules/sixes-sevens/dist', file), 'utf8');
  for (const { dropIn } of DROP_INS)
    assert.deepEqual(missingLicences(shipped(`${dropIn}.js`), shipped('LICENSES.txt')), [], dropIn);
});

test('the server names the packages that the widget did not bring, and with them serves a whole game', async (t) => {
  const cwd = emptyProject('hosting', [tarball]);
  const command = [join(cwd, 'node_modules/.bin/sixes-sevens-server'), '--port', '0'];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8', timeout: 60_000 });
  const lacking = /Run: npm install (.*)/.exec(stderr)[1].split(' ');
  assert.deepEqual([status, lacking], [1, ['ws@8', 'libsql@0.5']]);

  const atLockedVersions = lacking.map((name) => locked(name.split('@')[0]));
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...atLockedVersions], quietly(cwd));
  const { child, url } = await spawnServer(command, { cwd });
  t.after(() => child.kill('SIGKILL'));
  const players = await gather(url, 2);
  await play(players);
  assert.equal(players[1].state.phase, 'won');
  assert.match(await (await fetch(url)).text(), /<main data-server/);
  assert.ok(readdirSync(join(cwd, 'node_modules/sixes-sevens')).includes('wrangler.json'));
});

test('the last commit installs and plays from a git URL', async () => {
  emptyProject('from-git', [`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]);
  await playsFrom('from-git');
});

const APPS = {
  React:
    "import { createRoot } from 'react-dom/client'; import App from './App.tsx'; createRoot(root).render(<App />);",
  Vue: "import { createApp } from 'vue'; import App from './App.vue'; createApp(App).mount(root);",
  Svelte: "import { mount } from 'svelte'; import App from './App.svelte'; mount(App, { target: root });",
};

for (const [framework, entry] of Object.entries(APPS)) {
  test(`a ${framework} app sets attributes and hears events`, async () => {
    await bundle(app, entry, `${framework}.js`);
    const page = await open(`<div id="root"></div><script src="/packed/${framework}.js"></script>`);
    const { goal, names, coached } = await rollOnce(page, 'sixes-sevens');
    assert.deepEqual([goal, names[0], coached], [75, 'Red', true]);
    await page.locator('output').getByText('3 and 3').waitFor();
  });
}

test('a TypeScript app sets properties and hears events', async () => {
  await bundle(app, "import './main.ts';", 'plain.js');
  const page = await open('<body><script src="/packed/plain.js"></script>');
  assert.deepEqual([(await rollOnce(page, 'sixes-sevens')).goal, await page.title()], [75, 'Rolled 3 and 3']);
});

test('the party plays from its module and from its drop-in file', async () => {
  await bundle(app, "import 'sixes-sevens/party';", 'party.js');
  for (const src of ['party.js', 'node_modules/sixes-sevens/dist/sixes-sevens-party.js']) {
    const page = await open(
      `<script src="/packed/${src}"></script><sixes-sevens-party players="Red, Blue"></sixes-sevens-party>`,
    );
    const { names, running } = await rollOnce(page, 'sixes-sevens-party');
    assert.deepEqual([names, running], [['Red', 'Blue'], 6]);
  }
});

test('React and Vue set the party’s props and hear its events', async () => {
  for (const [name, entry] of Object.entries({
    react: `import { createRoot } from 'react-dom/client';
      createRoot(root).render(<sixes-sevens-party rounds={3} players="Red, Blue" ongame-roll={hear} />);`,
    vue: `import { h, render } from 'vue';
      render(h('sixes-sevens-party', { rounds: 3, players: 'Red, Blue', onGameRoll: hear }), root);`,
  })) {
    const hear = 'const hear = ({ detail }) => (document.title = detail.dice.join());';
    await bundle(app, `import 'sixes-sevens/party'; ${hear} ${entry}`, `party-${name}.js`);
    const page = await open(`<div id="root"></div><script src="/packed/party-${name}.js"></script>`);
    const { rounds, names } = await rollOnce(page, 'sixes-sevens-party');
    assert.deepEqual([rounds, names], [3, ['Red', 'Blue']], name);
    await page.waitForFunction("document.title === '3,3'");
  }
});

test('solveParty runs in Node, and gives the known mean of one turn of Pig', () => {
  const code = `import { solveParty } from 'sixes-sevens/engine';
    console.log((await solveParty(1, { rules: 'pig' })).expectedScore.toFixed(4));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: app,
    encoding: 'utf8',
  });
  assert.equal(stdout, '8.1418\n');
});

test('the terminal game is played to its end in Node', () => {
  const input = '\n\np\n'.repeat(500);
  const { stdout, status } = spawnSync(process.execPath, ['terminal.js'], { cwd: app, input, encoding: 'utf8' });
  assert.match(stdout, /You rolled \d and \d\.[^]*\n(You|The computer) won\.\n$/);
  assert.equal(status, 0);
});

test("a React view of one's own plays the machine, with no Lit in its bundle", async () => {
  const { metafile } = await bundle(app, APPS.React.replace('App.tsx', 'OwnView.tsx'), 'own.js', {
    metafile: true,
  });
  assert.deepEqual(
    Object.keys(metafile.inputs).filter((path) => /node_modules\/@?lit/.test(path)),
    [],
  );
  // Every random byte is 2, so every die is a three.
  const page = await open(
    '<div id="root"></div><script>crypto.getRandomValues = (bytes) => bytes.fill(2)</script><script src="/packed/own.js"></script>',
  );
  for (const name of ['Roll', 'Roll', 'Pass']) await page.getByRole('button', { name }).click();
  await page.getByText('You 12, computer 0').waitFor();
  await page.getByText(/computer [1-9]/).waitFor();
});

test('a server renders the React app, with every module imported', async () => {
  const entry = `
    ${ENTRIES.map(({ path }) => `import 'sixes-sevens${path}';`).join(' ')}
    import { renderToString } from 'react-dom/server'; import App from './App.tsx';
    export default renderToString(<App />);`;
  await bundle(app, entry, 'server.js', { format: 'esm', packages: 'external', ignoreAnnotations: true });
  assert.match(
    (await import(pathToFileURL(join(app, 'server.js')))).default,
    /^<sixes-sevens goal="75" player-one="Red" coach="">/,
  );
});

test('on a server, the React components write what placeholder.css needs to hold their room', async () => {
  writeFileSync(
    join(app, 'Room.jsx'),
    `import { SixesSevens } from 'sixes-sevens/react/sixes-sevens';
    import { YahtzeeGame } from 'sixes-sevens/react/yahtzee-game';
    export default ({ rules, theme }) => <><YahtzeeGame rules={rules} theme={theme} /><SixesSevens fit="fill" /></>;`,
  );
  const start = "import Room from './Room.jsx'; const room = <Room rules='triple' theme='dark' />;";
  await bundle(
    app,
    `${start} import { renderToString } from 'react-dom/server'; export default renderToString(room);`,
    'room-server.js',
    { format: 'esm', packages: 'external', ignoreAnnotations: true },
  );
  const markup = (await import(pathToFileURL(join(app, 'room-server.js')))).default;
  assert.equal(
    markup,
    '<yahtzee-game rules="triple" theme="dark"></yahtzee-game><sixes-sevens fit="fill"></sixes-sevens>',
  );

  await bundle(
    app,
    `${start} import { hydrateRoot } from 'react-dom/client';
    import { startTransition } from 'react';
    const tree = hydrateRoot(root, room);
    window.change = () => startTransition(() => tree.render(<Room rules="house" />));`,
    'room.js',
  );
  const page = await open(`<div id="root">${markup}</div><script src="/packed/room.js"></script>`);
  assert.equal((await gameIn(page, 'yahtzee-game')).rules, 'triple');
  await page.evaluate('change()');
  await page.waitForFunction("root.firstChild.game.rules === 'house' && root.firstChild.theme === 'auto'");
});

const HYDRATED = {
  component: "export { default } from './Table.tsx';",
  tag: "import 'sixes-sevens'; export default () => <sixes-sevens goal={75} playerOne='Red' storageKey='k' coach />;",
};

for (const [name, code] of Object.entries(HYDRATED)) {
  test(`React's ${name} keeps its props after hydration`, async () => {
    writeFileSync(join(app, `${name}.jsx`), code);
    const start = `import App from './${name}.jsx';`;
    const onServer = { format: 'esm', packages: 'external', ignoreAnnotations: true };
    await bundle(
      app,
      `${start} import { renderToString } from 'react-dom/server'; export default renderToString(<App />);`,
      `${name}-server.js`,
      onServer,
    );
    await bundle(
      app,
      `${start} import { hydrateRoot } from 'react-dom/client'; hydrateRoot(root, <App />);`,
      `${name}.js`,
    );
    const markup = (await import(pathToFileURL(join(app, `${name}-server.js`)))).default;
    const page = await open(`<div id="root">${markup}</div><script src="/packed/${name}.js"></script>`);
    await page.getByText('Red', { exact: true }).waitFor();
    assert.equal((await rollOnce(page, 'sixes-sevens')).goal, 75);
    if (name === 'component') await page.locator('output').getByText('3 and 3').waitFor();
    else assert.ok(await page.evaluate('localStorage.k'));
  });
}

test('in Vue, null restores each default with no error, and a bare coach is on', async () => {
  const entry = `
    import 'sixes-sevens'; import { h, render } from 'vue';
    window.show = (props) => {
      render(h('sixes-sevens', { ...props, onGameError: () => (window.failed = true) }), root);
      const { game, coach, goal, pace, playerOne } = root.firstChild;
      return [coach, goal, pace, playerOne, game.goal, window.failed ?? false];
    };`;
  await bundle(app, entry, 'nulls.js');
  const page = await open('<div id="root"></div><script src="/packed/nulls.js"></script>');
  const show = (props) => page.evaluate((given) => window.show(given), props);
  const [nulls, defaults] = [
    { coach: null, goal: null, pace: null, playerOne: null },
    ['off', 50, 'normal', null, 50, false],
  ];
  assert.deepEqual(await show(nulls), defaults);
  assert.deepEqual(await show({ coach: '', goal: 75, pace: 'fast', playerOne: 'Red' }), [
    'on',
    75,
    'fast',
    'Red',
    75,
    false,
  ]);
  assert.deepEqual(await show(nulls), defaults);
});

test('the types accept the apps, and refuse a wrong value or event field in each', () => {
  const wrong = {
    'wrong-value.ts': "import 'sixes-sevens/yahtzee'; document.createElement('yahtzee-game').rules = 'pub';",
    'wrong-event.ts':
      "import 'sixes-sevens'; document.createElement('sixes-sevens').addEventListener('game-won', (event) => event.detail.winners);",
    'wrong-party.tsx': 'export default <sixes-sevens-party ongame-won={({ detail }) => detail.winner} />;',
    'wrong-party.vue':
      '<script setup lang="ts"></script><template><sixes-sevens-party rules="triple" /></template>',
    'wrong-solver.ts': "import { solveParty } from 'sixes-sevens/engine'; solveParty(5, { rules: 'triple' });",
    'wrong.tsx': 'export default <sixes-sevens opponent="cat" />;',
    'wrong-rules.tsx': `import { SixesSevens } from 'sixes-sevens/react/sixes-sevens';
      export default <SixesSevens rules="triple" />;`,
    'wrong-rules.vue': '<script setup lang="ts"></script><template><sixes-sevens rules="triple" /></template>',
    'wrong.vue': '<script setup lang="ts"></script><template><sixes-sevens opponent="cat" /></template>',
  };
  const right = {
    'pig.tsx': `import { SixesSevens } from 'sixes-sevens/react/sixes-sevens';
      export default [<sixes-sevens rules="pig" />, <sixes-sevens-lab rules="pig" storage-key="a" entrants={[{ name: 'Red', strategy: 20 }]} />, <SixesSevens rules="two-dice-pig" />];`,
    'party.tsx': `export default <sixes-sevens-party rules="pig" rounds={3} players="Red, Blue" storage-key="a" realDice
      ongame-won={({ detail }) => detail.winners.map((player) => detail.game.names[player])} />;`,
    'party.vue': `<script setup lang="ts"></script>
      <template><sixes-sevens-party rules="pig" :rounds="3" real-dice @game-bust="(event) => event.detail.players.length" /></template>`,
    'solver.ts': `import { solveParty } from 'sixes-sevens/engine'; import type { PartyGame } from 'sixes-sevens/party';
      const game: PartyGame = document.createElement('sixes-sevens-party').game;
      export const mean: number = (await solveParty(game.rounds, game)).evaluate({ round: 1, own: 0, running: 8 }).roll;`,
    'pig.vue': '<script setup lang="ts"></script><template><sixes-sevens rules="pig" /></template>',
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'preserve',
    target: 'es2022',
    types: [],
  };
  for (const [name, code] of Object.entries({ ...wrong, ...right })) writeFileSync(join(app, name), code);
  writeFileSync(
    join(app, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx', '*.vue'] }),
  );
  const { stdout } = spawnSync(process.execPath, [binOf('vue-tsc')], { cwd: app, encoding: 'utf8' });
  assert.deepEqual(stdout.match(/^\S+(?=\(\d+,\d+\): error)/gm)?.sort(), Object.keys(wrong).sort(), stdout);
});
