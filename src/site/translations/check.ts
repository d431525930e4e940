import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { AstroIntegration } from 'astro';
import { languages } from '../../i18n/languages.ts';
import { LANGUAGES, prefixOf, SOURCE_LANGUAGE, splitPath } from '../../i18n/locales.ts';
import { comparePages } from './compare-pages.ts';
import { compareWords } from './compare-words.ts';

const TRANSLATIONS = LANGUAGES.filter((language) => language !== SOURCE_LANGUAGE);

/** Each page in a folder like content/ that lacks a translation or an original, or differs from it. */
export function pageMistakes(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.mdx'))
    .map((path) => path.replaceAll(sep, '/'));
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  return paths.flatMap((path) => {
    const { language, slug } = splitPath(path);
    if (language === SOURCE_LANGUAGE) {
      const missing = TRANSLATIONS.map((each) => prefixOf(each) + slug).filter((each) => !paths.includes(each));
      return missing.map((each) => `content/${path} has no translation. Expected content/${each}.`);
    }
    if (!paths.includes(slug)) return [`content/${path} has no original. Expected content/${slug}.`];
    try {
      return comparePages(read(slug), read(path), `content/${path}`);
    } catch (error) {
      return [`content/${path} or its original cannot be read: ${error}`];
    }
  });
}

/** Every way in which a translation is missing, or differs from the English in more than its words. */
export function translationMistakes(): string[] {
  const original = languages[SOURCE_LANGUAGE];
  return [
    ...pageMistakes('content'),
    ...TRANSLATIONS.flatMap((each) => compareWords(original, languages[each], `src/i18n/${each}: words`)),
  ];
}

/** Stops a build at such a mistake. The development server starts all the same, for a lesson is written in one language first. */
export function checkTranslations(): AstroIntegration {
  return {
    name: 'check-translations',
    hooks: {
      'astro:config:setup': ({ command }): void => {
        const mistakes = command === 'build' ? translationMistakes() : [];
        if (mistakes.length > 0) throw new Error(`The translations do not match the English:\n${mistakes.join('\n')}`);
      },
    },
  };
}
