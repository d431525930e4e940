import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

/** The folders of src/. Each may import only from those before it. */
const ORDER =
  `styles sim runner i18n parts access course bytes views editor learner comparison kdc-load loot conformance scenarios
  live reference tools player fidelity offline hosting workshop lesson site pages cli build`.split(/\s+/);

/** `import type` is left out: it leaves no trace in what runs. */
const IMPORT = /(?:^(?:import|export) (?!type )[^;']*|\bimport\(|<script src=)['"](\.[^'"]+)/gm;

test('imports between the folders of src/ run one way', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\/.*\.(tsx?|astro)$/.test(file),
  );
  const rankOf = (file: string) => ORDER.indexOf(file.split(sep)[0]);
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
  const imports = files.flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(IMPORT)].map(([, path]) => [file, join(dirname(file), path)]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([file, imported]) => rankOf(imported) > rankOf(file))).toEqual([]);
});
