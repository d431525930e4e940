import type { Page } from '@playwright/test';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a change of theme can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * Contrast takes most of axe's time, on texts that look alike. This has it measure only the first of those that have the
 * same colours and type, inside the same chain of elements with the same backgrounds.
 */
function measureEachLookOnce() {
  const { matches } = window.axe._audit.rules.find(({ id }) => id === 'color-contrast');
  const run = window.axe.run;
  let [chains, measured] = [new Map(), new Set()];
  window.axe.run = (...given) => {
    [chains, measured] = [new Map(), new Set()];
    return run(...given);
  };
  const chainOf = (element: Element | null): string => {
    if (element && !chains.has(element)) {
      const { color, backgroundColor, backgroundImage, opacity, fontSize, fontWeight } = getComputedStyle(element);
      const look = [element.localName, element.classList, color, backgroundColor, backgroundImage, opacity];
      chains.set(element, [chainOf(element.parentElement), ...look, fontSize, fontWeight].join());
    }
    return chains.get(element) ?? '';
  };
  const isFirstOfItsLook = (element: Element, ...rest) =>
    !measured.has(chainOf(element)) && matches(element, ...rest) && !!measured.add(chainOf(element));
  window.axe.configure({ rules: [{ id: 'color-contrast', matches: isFirstOfItsLook }] });
}

/**
 * What axe finds against WCAG 2.2 A and AA in a part of the page, in both themes: one line for each element.
 * The page must ask for reduced motion, or colours are measured half-way through their transitions.
 */
export async function violationsIn(page: Page, selector = 'html'): Promise<string[]> {
  // The page's policy would refuse a script element, and has no say over this.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(axe.source);
    await page.evaluate(measureEachLookOnce);
    // What is out of sight is not laid out until it is needed, and must be checked all the same.
    await page.addStyleTag({ content: '* { content-visibility: visible !important }' });
  }
  return page.evaluate(
    async ([selector, tags, colourRules]) => {
      const { dataset } = document.documentElement;
      const lines = [];
      for (const runOnly of [tags, colourRules]) {
        // The only frame is the runner's, which is hidden.
        const options = { runOnly, resultTypes: ['violations'], iframes: false, preload: false, selectors: false };
        const { violations } = await window.axe.run(selector, options);
        for (const { id, nodes } of violations) {
          for (const { html, failureSummary } of nodes) lines.push(`${dataset.theme} ${id}: ${html} ${failureSummary}`);
        }
        dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
        await new Promise(requestAnimationFrame);
      }
      return lines;
    },
    [selector, WCAG_22_AA, COLOUR_RULES],
  );
}

/** By how many pixels the page scrolls sideways. */
export const sidewaysScrollOf = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
