// A real WordPress for one test file: a copy of Debian's, on PHP's own server and a MariaDB that has only a socket.
import getPort from 'get-port';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import waitPort from 'wait-port';
import { findProgram } from '../../../scripts/lib/programs.mjs';

export const PASSWORD = 'only-for-this-test';

const configFor = (socket, url) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

const INSTALL = `
  function wp_new_blog_notification() {}
  require ABSPATH . 'wp-admin/includes/upgrade.php';
  wp_install('Test', 'admin', 'admin@example.org', false, '', '${PASSWORD}');
  wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
  update_option('show_avatars', 0);
  update_option('permalink_structure', '');
  switch_theme('twentytwentythree');`;

/** Unlike a block theme, it prints its head before the post is rendered. Like many, it renders the post twice. */
const CLASSIC_THEME = {
  'style.css': '/* Theme Name: Classic */',
  'index.php': `<!doctype html><html <?php language_attributes(); ?>><head><?php wp_head(); ?></head><body>
    <?php while (have_posts()) { the_post(); apply_filters('the_content', get_the_content()); the_content(); } wp_footer(); ?>`,
};

export async function useWordPress() {
  const home = mkdtempSync(join(tmpdir(), 'sixes-wordpress-'));
  const [root, socket] = [join(home, 'site'), join(home, 'socket')];
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const children = [];
  function start(program, args, env) {
    // PHP's server has workers, so each program is a group of its own, to be ended whole.
    children.push(
      spawn(findProgram(program), args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } }),
    );
    children.at(-1).unref();
  }
  // Not `after`, which does not run if this set-up fails.
  process.on('exit', () => {
    for (const child of children.filter(({ exitCode }) => exitCode === null)) process.kill(-child.pid, 'SIGKILL');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  const database = ['--no-defaults', `--datadir=${join(home, 'data')}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal', '--skip-test-db']);
  writeFileSync(join(home, 'init.sql'), 'CREATE DATABASE wordpress;\n');
  start('mariadb', [
    ...database,
    `--socket=${socket}`,
    '--skip-networking',
    `--init-file=${join(home, 'init.sql')}`,
  ]);

  // Debian's tree is full of links.
  execFileSync('cp', ['-rL', findProgram('wordpress'), root]);
  mkdirSync(join(root, 'wp-content/themes/classic'));
  for (const [name, text] of Object.entries(CLASSIC_THEME))
    writeFileSync(join(root, 'wp-content/themes/classic', name), text);
  writeFileSync(join(root, 'wp-config.php'), configFor(socket, url));

  /** Runs `code` in WordPress, and gives what it prints. */
  const php = (code, before = '') =>
    execFileSync(findProgram('php'), ['-r', `${before} require '${root}/wp-load.php'; ${code}`], {
      encoding: 'utf8',
    });

  for (const patience = AbortSignal.timeout(60_000); !existsSync(socket); await sleep(50))
    patience.throwIfAborted();
  php(INSTALL, "define('WP_INSTALLING', true);");
  start('php', ['-S', `127.0.0.1:${port}`, '-t', root], { PHP_CLI_SERVER_WORKERS: '4' });
  await waitPort({ host: '127.0.0.1', port, output: 'silent', timeout: 60_000 });
  return { url, root, php };
}
