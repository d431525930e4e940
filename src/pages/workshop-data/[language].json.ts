/** Writes what presenter mode needs beyond the lesson's own page. */

import type { APIRoute, GetStaticPaths } from 'astro';
import { languages, wordsFor } from '../../i18n/languages.ts';
import { languageOf } from '../../i18n/locales.ts';
import { teachableLessons } from '../../workshop/agenda/teachable.ts';
import type { WorkshopData } from '../../workshop/presenter/plan.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(languages).map((language) => ({ params: { language } }));

export const GET: APIRoute = async ({ params: { language } }) =>
  Response.json({
    words: wordsFor(language).workshop,
    lessons: await teachableLessons(languageOf(language)),
  } satisfies WorkshopData);
