import { english, type Words } from './en/index.ts';
import { type Language, languageOf } from './locales.ts';
import { chinese } from './zh-cn/index.ts';

export type { Words };

/** Every language's words, by its code. */
export const languages: Record<Language, Words> = { en: english, 'zh-cn': chinese };

/** The words for a page's locale. For build time only: in a browser, this would bring every language along. */
export function wordsFor(locale?: string): Words {
  return languages[languageOf(locale)];
}
