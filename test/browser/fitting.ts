import type { Locator } from '@playwright/test';

/** What is left of a 390 × 844 phone between its browser's bars. */
export const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** In pixels: a target for a thumb, the least for any target, and the least text in a field that iOS does not zoom in on. */
export const LEAST = { thumb: 44, target: 24, fieldText: 16 };

/** The controls in this element that are too small to press, or that would make a phone zoom or correct what is typed. */
export function awkwardControls(root: Locator) {
  return root.evaluate((root, least) => {
    const main = '.player-controls > *, .player-bar button, .goal-bar button, .edit-bar > button, .option-choice';
    const found: string[] = [];
    for (const control of root.querySelectorAll(
      'a[href]:not(.sl-anchor-link), button, summary, select, textarea, input',
    )) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      const style = getComputedStyle(control);
      // A link in a sentence is as large as its words, and a label is part of its control's target.
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      if (style.display === 'inline' || style.pointerEvents === 'none' || style.clipPath !== 'none' || width <= 1)
        continue;
      const name = `${control.localName}.${control.className} in .${control.parentElement.closest('[class]').classList[0]}`;
      const size = control.matches(main) ? least.thumb : least.target;
      if (Math.min(width, height) < size - 0.5) found.push(`${name}: ${Math.round(width)} × ${Math.round(height)}`);
      const isTyped = control.matches('textarea, [type=text], [type=search], [type=number]');
      if ((isTyped || control.matches('select')) && Number.parseFloat(style.fontSize) < least.fieldText)
        found.push(`${name}: text of ${style.fontSize}`);
      const isCorrected = control.spellcheck || control.getAttribute('autocorrect') !== 'off';
      if (isTyped && !control.readOnly && !control.matches('[autocomplete=name], [type=number]') && isCorrected)
        found.push(`${name}: corrected`);
    }
    return [...new Set(found)];
  }, LEAST);
}

/** What is wrong with the way that a sandbox fits the screen, as it stands. */
export function misfits(sandbox: Locator) {
  return sandbox.evaluate((player) => {
    const found: string[] = [];
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const shown = (selector: string) =>
      [...player.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const leaves = (inner: DOMRect, outer: DOMRect) =>
      Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
      1.5;
    const keepIn = (selector: string, frame: string) => {
      if (shown(selector).some((each) => leaves(boxOf(each), boxOf(each.parentElement.closest(frame)))))
        found.push(`${selector} leaves ${frame}`);
    };
    const keepApart = (selector: string) => {
      const boxes = shown(selector).map(boxOf);
      const touch = (one: DOMRect, other: DOMRect) =>
        one.left < other.right + 2 &&
        other.left < one.right + 2 &&
        one.top < other.bottom - 2 &&
        other.top < one.bottom - 2;
      if (boxes.some((one, index) => boxes.slice(index + 1).some((other) => touch(one, other))))
        found.push(`${selector} touch`);
    };

    const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
    if (scrollWidth > clientWidth) found.push('the page scrolls sideways');
    if (boxOf(player).height > clientHeight) found.push('it is taller than the screen');
    keepIn('button:not(.panel-body *, .player-picture *, .remarks *), .caption', '.player');
    keepIn('.process, .sequence-heads b', '.player-picture');
    keepIn('.process-head', '.process');
    keepIn('.lane-name b', '.lane-name');
    keepIn('.lane', '.lanes');
    // A bar's words that do not fit lie wholly below it.
    for (const words of shown('.life span')) {
      const [inner, outer] = [boxOf(words), boxOf(words.parentElement)];
      if (inner.top < outer.bottom - 1 && leaves(inner, outer)) found.push('a bar’s words are cut off');
    }
    keepApart('.sequence-heads b');
    keepApart('.axis span');
    for (const selector of ['.panel-body', '.panel-head', '.lane-name b', '.process-head > b'])
      if (shown(selector).some((each) => each.scrollWidth > each.clientWidth + 1)) found.push(`${selector} is cut off`);
    return found;
  });
}
