import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test as base } from '@playwright/test';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { PLAIN_HTTP_HOST } from '../browser/chromium.ts';

/** The browser that FIREFOX_PATH names, or else the first one on PATH. */
function findFirefox() {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = (FIREFOX_PATH ? [FIREFOX_PATH] : onPath).find(existsSync);
  if (found) return found;
  throw new Error(
    'These tests need Firefox. Install it (on Debian: sudo apt-get install firefox-esr), ' +
      'and put it on PATH or set FIREFOX_PATH to its program file.',
  );
}

const launchOptions = {
  defaultViewport: { width: 1366, height: 768 },
  // Without this, a release of Firefox ignores the address given for its remote settings.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  extraPrefsFirefox: {
    // Puppeteer turns off updates, telemetry and safe browsing. These are the rest of Firefox's own traffic.
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'app.normandy.enabled': false,
    'browser.region.network.url': '',
    'browser.topsites.contile.enabled': false,
    'dom.push.connection.enabled': false,
    'extensions.blocklist.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.dns.disablePrefetch': true,
    'network.proxy.type': 0,
    'network.trr.mode': 5,
    'network.dns.localDomains': PLAIN_HTTP_HOST,
    // With no screen, Firefox would report no pointer. 6 is a mouse: fine, and able to hover.
    'ui.primaryPointerCapabilities': 6,
    'ui.allPointerCapabilities': 6,
  },
};

/** Playwright only runs these tests: its BiDi client needs commands that Firefox ESR lacks, so Puppeteer drives. */
export const test = base.extend<{ tab: Page; freshTab(): Promise<Page> }, { firefox: Browser }>({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await launch({ browser: 'firefox', executablePath: findFirefox(), ...launchOptions });
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  // Each tab has a context, and so a storage, of its own.
  freshTab: async ({ firefox }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await firefox.createBrowserContext());
      const tab = await contexts.at(-1).newPage();
      tab.setDefaultTimeout(60_000);
      return tab;
    });
    for (const context of contexts) await context.close();
  },
  tab: async ({ freshTab }, use) => use(await freshTab()),
});
