/** The figures of "Break it", measured in Chromium. */
import type { Page } from '@playwright/test';
import { fill } from '../../src/i18n/format.ts';
import { button } from '../browser/editing.ts';
import { inEachLanguage, wordsOn } from '../browser/languages.ts';
import { openPlayer } from '../browser/playing.ts';
import { type Figure, median } from './figure.ts';
import { openSite } from './site.ts';

/** Their jobs live, so every try runs to the end of the eleventh day. */
const SEARCHED = inEachLanguage(['strategies/shipped-keytab', 'strategies/am-tokens']);

/** From the press of the button, on a fresh page, until every single fault has been tried. */
async function timeSearch(page: Page, slug: string) {
  const { sandbox } = await openPlayer(page, slug);
  await page.waitForLoadState('networkidle');
  const { player, search } = wordsOn(page);
  const { allSingles, noSingleKills } = search.tried;
  const ending = fill(`${allSingles}|${noSingleKills}`, { total: '(\\d+)' });
  return button(sandbox, player.controls.search).evaluate(async (press, ending) => {
    const start = performance.now();
    // Observers, because asking for every frame would take the processor from the search. They see frames over 50 ms.
    let longestFrame = 50;
    new PerformanceObserver((frames) => {
      for (const { duration } of frames.getEntries()) longestFrame = Math.max(longestFrame, duration);
    }).observe({ type: 'long-animation-frame' });
    const count = await new Promise((done, fail) => {
      setTimeout(fail, 120_000, new Error('The search did not finish.'));
      new MutationObserver(() => {
        const found = new RegExp(ending).exec(document.querySelector('.search')?.textContent ?? '');
        if (found) done(found[1] ?? found[2]);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      press.click();
    });
    return { time: performance.now() - start, longestFrame, count };
  }, ending);
}

export async function* searchFigures(): AsyncGenerator<Figure> {
  const { onNewPage, close } = await openSite();
  try {
    for (const slug of SEARCHED) {
      const rounds = [];
      for (let round = 0; round < 3; round++) rounds.push(await onNewPage((page) => timeSearch(page, slug)));
      const what = `Break it, all ${rounds[0].count} single faults, ${slug}`;
      yield { what, value: median(rounds.map(({ time }) => time)), target: 5000, unit: 'ms' };
      const value = median(rounds.map(({ longestFrame }) => longestFrame));
      yield { what: `Break it, the longest frame meanwhile, ${slug}`, value, target: 200, unit: 'ms' };
    }
  } finally {
    await close();
  }
}
