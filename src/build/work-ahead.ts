/** Makes the slowest results on another core while Astro compiles. The build finds them on disk, or else makes them itself. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { comparison } from '../comparison/comparison.ts';
import { SOURCE_LANGUAGE, splitPath } from '../i18n/locales.ts';
import { placedRuns } from '../player/build/placed-runs.ts';
import { loadSandbox } from '../runner/catalogue.ts';
import { layoutCharts } from '../views/statechart/layout-at-build.ts';

comparison();

const pages = readdirSync('content', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.mdx') && splitPath(path).language === SOURCE_LANGUAGE)
  .map((path) => readFileSync(join('content', path), 'utf8'));
for (const { id, preset } of placedRuns(pages)) await layoutCharts(loadSandbox(id, preset).trace.charts);
