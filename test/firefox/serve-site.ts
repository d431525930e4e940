import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import serveSite from '../browser/serve-site.ts';

/** Serves the site that `npm test` built, and builds it if there is none. */
export default function buildAndServeSite() {
  const { SITE_URL, SITE_DIR } = process.env;
  if (!SITE_URL && !SITE_DIR && !existsSync('dist/index.html'))
    execSync('npm run build', { stdio: 'inherit', env: { ...process.env, BASE_PATH: '/' } });
  return serveSite();
}
