// Writes site/: the app, the downloads and Storybook, as static files that work under any base path.
// With GAME_SERVER, the address of a game server, it offers online play.
import { join } from 'node:path';
import { runNode } from './lib/project.mjs';
import { buildSite, SITE, storybookBuild } from './lib/site.mjs';

const server = process.env.GAME_SERVER?.trim();
if (server && !(/^((http|ws)s?:\/\/|[./])/i.test(server) && URL.canParse(server, 'https://site.invalid'))) {
  console.error(`GAME_SERVER is "${server}". Give a whole address, such as https://play.example.org.`);
  process.exit(1);
}
await buildSite(SITE, { server });
runNode(storybookBuild(join(SITE, 'storybook')));
