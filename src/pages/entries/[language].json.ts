/** Writes the reference pages' entries, which the site's search fetches when it is first used. */

import type { APIRoute, GetStaticPaths } from 'astro';
import { addressOf } from '../../course/course.ts';
import { languages, wordsFor } from '../../i18n/languages.ts';
import { languageOf } from '../../i18n/locales.ts';
import { entriesIn } from '../../site/search/entries.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(languages).map((language) => ({ params: { language } }));

export const GET: APIRoute = ({ params }) => {
  const language = languageOf(params.language);
  return Response.json(entriesIn(wordsFor(language), (slug) => addressOf(slug, language)));
};
