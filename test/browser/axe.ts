import type { Page } from '@playwright/test';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a change of theme can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * What axe finds against WCAG 2.2 A and AA in a part of the page, in both themes: one line for each element.
 * The page must ask for reduced motion, or colours are measured half-way through their transitions.
 */
export async function violationsIn(page: Page, selector = 'html'): Promise<string[]> {
  // The page's policy would refuse a script element, and has no say over this.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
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
