/** The built site's figures, measured in Chromium. */
import type { Page } from '@playwright/test';
import { VIEWS } from '../../src/player/session.ts';
import { button, openEditor } from '../browser/editing.ts';
import { EVERY_LESSON, inEachLanguage, wordsOn } from '../browser/languages.ts';
import { openPlayer } from '../browser/playing.ts';
import { BUDGET, weighFirstStep } from '../browser/weight.ts';
import { type Figure, median, TIMED } from './figure.ts';
import { openSite } from './site.ts';
import { timeSteps } from './stepping.ts';

/** From the press of Run to the frame that shows the new run, after each of nine edits. */
async function timeRuns(page: Page, slug: string) {
  const { sandbox } = await openPlayer(page, slug);
  const editor = await openEditor(sandbox);
  const source = await editor.read();
  // The editor's first type check would share the processor.
  await page.waitForTimeout(6000);
  const times = [];
  for (let edit = 0; edit < 9; edit++) {
    await editor.write(`${source}// ${edit}\n`);
    await page.waitForTimeout(2000);
    const time = await button(sandbox, wordsOn(page).editor.run).evaluate(async (run) => {
      const start = performance.now();
      await new Promise((done) => {
        new MutationObserver(() => run.ariaBusy === 'false' && done()).observe(run, { attributes: true });
        run.click();
      });
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - start;
    });
    if (await sandbox.getByRole('alert').count()) throw new Error(await sandbox.getByRole('alert').innerText());
    times.push(time);
  }
  return median(times);
}

export async function* pageFigures(): AsyncGenerator<Figure> {
  const { onNewPage, close } = await openSite();
  try {
    const weights = [];
    for (const slug of EVERY_LESSON)
      weights.push({ slug, ...(await onNewPage((page) => weighFirstStep(page, `${slug}/`))) });
    for (const [part, name] of Object.entries({ script: 'JavaScript', total: 'everything' })) {
      const [heaviest] = weights.toSorted((one, other) => other[part] - one[part]);
      const what = `First step, ${name}, heaviest lesson (${heaviest.slug})`;
      yield { what, value: heaviest[part] / 1000, target: BUDGET[part] / 1000, unit: 'kB' };
    }
    for (const slug of inEachLanguage(TIMED)) {
      for (const view of VIEWS) {
        const value = await onNewPage((page) => timeSteps(page, slug, view));
        yield { what: `One step, ${slug}, ${view}`, value, target: 16, unit: 'ms' };
      }
      const value = await onNewPage((page) => timeRuns(page, slug));
      yield { what: `Run after an edit, ${slug}`, value, target: 300, unit: 'ms' };
    }
  } finally {
    await close();
  }
}
