// The programs that the tests need, and that npm does not bring.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run } from './project.mjs';

const { env, platform } = process;
const CACHE = join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'sixes-sevens');
export const isRoot = process.getuid?.() === 0;

const onPath = (...names) =>
  names.flatMap((name) =>
    (env.PATH ?? '').split(delimiter).map((folder) => join(folder, platform === 'win32' ? `${name}.exe` : name)),
  );
const macApps = (...apps) =>
  ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    apps.map(([app, program = app]) => join(folder, `${app}.app/Contents/MacOS`, program)),
  );
const windowsPrograms = (...paths) =>
  [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => paths.map((path) => join(folder, path)));

const PROGRAMS = {
  chromium: {
    variable: 'CHROME_PATH',
    packages: ['chromium'],
    places: [
      ...onPath(
        'chromium',
        'chromium-browser',
        'google-chrome',
        'google-chrome-stable',
        'chrome',
        'microsoft-edge',
        'msedge',
      ),
      ...['/usr/bin/chromium', '/snap/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'],
      ...macApps(['Google Chrome'], ['Chromium'], ['Microsoft Edge']),
      ...windowsPrograms(
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ),
    ],
  },
  'headless-shell': {
    variable: 'CHROME_PATH',
    packages: ['chromium-headless-shell'],
    places: onPath('chromium-headless-shell', 'chrome-headless-shell'),
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    packages: ['firefox-esr'],
    places: [
      ...onPath('firefox-esr', 'firefox'),
      ...macApps(['Firefox', 'firefox']),
      ...windowsPrograms('Mozilla Firefox/firefox.exe'),
    ],
  },
  webkit: { variable: 'WEBKIT_DRIVER_PATH', packages: ['webkit2gtk-driver'], places: onPath('WebKitWebDriver') },
  xvfb: { variable: 'XVFB_PATH', packages: ['xvfb'], places: onPath('Xvfb') },
  caddy: { variable: 'CADDY_PATH', packages: ['caddy'], places: onPath('caddy') },
  php: {
    variable: 'PHP_PATH',
    packages: ['php-cli', 'php-mysql', 'php-zip', 'php-xml'],
    isLean: true,
    places: onPath('php'),
  },
  mariadb: {
    variable: 'MARIADB_PATH',
    packages: ['mariadb-server'],
    isLean: true,
    places: [...onPath('mariadbd'), '/usr/sbin/mariadbd'],
  },
  wordpress: {
    variable: 'WORDPRESS_PATH',
    packages: ['wordpress', 'wordpress-theme-twentytwentythree'],
    isLean: true,
    places: ['/usr/share/wordpress'],
  },
};

function find({ variable, places }) {
  if (env[variable] && !existsSync(env[variable]))
    throw new Error(`${variable} is ${env[variable]}, and there is no such file.`);
  return env[variable] || places.find((path) => existsSync(path));
}

/** The path of a program, if it is already there. */
export const findProgram = (name) => find(PROGRAMS[name]);

function installFromDebian({ packages, isLean }) {
  console.log(`Not found, so installing Debian's ${packages.join(', ')}...`);
  const options = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', ...(isLean ? ['--no-install-recommends'] : []), ...packages], options);
}

async function downloadChrome() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const cached =
    existsSync(CACHE) &&
    (await getInstalledBrowsers({ cacheDir: CACHE })).find(({ executablePath }) => existsSync(executablePath));
  if (cached) return cached.executablePath;
  console.log(`No Chrome, Chromium or Edge was found, so downloading Chrome into ${CACHE}...`);
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  return (await install({ browser: 'chrome', buildId, cacheDir: CACHE })).executablePath;
}

function commandToInstall(name) {
  if (name === 'chromium' && platform === 'darwin') return 'brew install --cask google-chrome';
  if (name === 'chromium' && platform === 'win32') return 'winget install Google.Chrome';
  return `sudo apt-get install ${PROGRAMS[name].packages.join(' ')}`;
}

/** The path of a program. If there is none it gets one, or throws an error that ends with the command to run. */
export async function ensureProgram(name) {
  const program = PROGRAMS[name];
  let path = find(program);
  let reason = '';
  try {
    if (!path && isRoot && existsSync('/usr/bin/apt-get')) installFromDebian(program);
    path ??= find(program) ?? (name === 'chromium' ? await downloadChrome() : undefined);
  } catch (error) {
    reason = ` (${error.message || error.code})`;
  }
  if (path) return path;
  throw new Error(
    `Could not find or get ${name}${reason}. Set ${program.variable}, or run:\n  ${commandToInstall(name)}`,
  );
}
