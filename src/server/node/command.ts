#!/usr/bin/env node
// dist/server.js.
import { fileURLToPath } from 'node:url';
import { readFlags, USAGE } from './flags.js';
import { startServer } from './host.js';

const PARENT_CHECKED_EVERY_MS = 100;

function fail(what: string, error: Error): never {
  console.error(`${what} ${error.message}`);
  process.exit(1);
}

/** Resolves at the first reason to stop. Ctrl+C may come again from whatever started the server, and is then ignored. */
function stopRequest(): Promise<unknown> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    // npm and npx start the server through a shell, which dies of a signal without passing it on.
    const parent = process.ppid;
    if (process.env.npm_lifecycle_event)
      setInterval(() => process.ppid !== parent && stop(null), PARENT_CHECKED_EVERY_MS).unref();
  });
}

async function run(): Promise<void> {
  const settings = readFlags(process.argv.slice(2), fileURLToPath(new URL('.', import.meta.url)), process.env);
  if (!settings) return console.log(USAGE);
  const stopped = stopRequest();
  const { url, close } = await startServer(settings);
  console.log(`The game server is at ${url}`);
  await stopped;
  await close().catch((error: Error) => fail('The server has not stopped cleanly.', error));
  process.exit();
}

await run().catch((error: Error) => fail('The server cannot start.', error));
