import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import getPort from 'get-port';
import waitPort from 'wait-port';
import { ensureProgram } from './programs.mjs';

const host = '127.0.0.1';
const capabilities = {
  browserName: 'MiniBrowser',
  'webkitgtk:browserOptions': { args: ['--automation', '--geometry=1000x1400'] },
  'wdio:enforceWebDriverClassic': true,
};

/** A launcher for @web/test-runner that drives WebKitGTK through WebDriver, on a display of its own. */
export async function webkitLauncher() {
  const [driverPath, xvfbPath] = [await ensureProgram('webkit'), await ensureProgram('xvfb')];
  const display = spawn(xvfbPath, ['-displayfd', '1', '-screen', '0', '1280x1600x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const port = await getPort({ host });
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}` };
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: 'ignore', env });
  process.on('exit', () => [driver, display].forEach((child) => child.kill()));
  await waitPort({ host, port, output: 'silent', timeout: 60_000 });
  return webdriverLauncher({ hostname: host, port, capabilities });
}
