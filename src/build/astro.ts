/** Runs Astro's command with its telemetry off. An npm script cannot set a variable in the same way in every shell. */
import { fork, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';

// Left alone, V8 lets garbage pile up until the build has more than 2 GB.
const HEAP_LIMIT = '--max-old-space-size=1500';

const isBuild = process.argv[2] === 'build';
// It says nothing: the build meets the same mistakes, and reports them with their pages.
const ahead =
  isBuild && availableParallelism() > 1
    ? fork('src/build/work-ahead.ts', { stdio: 'ignore', env: { ...process.env, NODE_ENV: 'production' } })
    : undefined;
const { status } = spawnSync(
  process.execPath,
  [...(isBuild ? [HEAP_LIMIT] : []), 'node_modules/astro/astro.js', ...process.argv.slice(2)],
  {
    stdio: 'inherit',
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
  },
);
ahead?.kill();
process.exit(status ?? 1);
