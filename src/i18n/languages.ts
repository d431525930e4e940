import { byteWords } from './en/bytes.ts';
import { causeWords } from './en/causes.ts';
import { classWords } from './en/class.ts';
import { comparisonWords } from './en/comparison.ts';
import { courseWords } from './en/course.ts';
import { diagnoseWords } from './en/diagnose.ts';
import { editorWords } from './en/editor.ts';
import { errorWords } from './en/errors.ts';
import { exerciseWords } from './en/exercise.ts';
import { fidelityWords } from './en/fidelity.ts';
import { folderWords } from './en/folders.ts';
import { forecastWords } from './en/forecast.ts';
import { glossaryWords } from './en/glossary.ts';
import { inspectWords } from './en/inspect.ts';
import { kdcLoadWords } from './en/kdc-load.ts';
import { loginWords } from './en/login-bytes.ts';
import { lootWords } from './en/loot.ts';
import { offlineWords } from './en/offline.ts';
import { paperWords } from './en/paper.ts';
import { playerWords } from './en/player.ts';
import { problemWords } from './en/problems.ts';
import { runTextWords } from './en/run-text.ts';
import { savingWords } from './en/saving.ts';
import { searchWords } from './en/search.ts';
import { settingWords } from './en/settings.ts';
import { siteWords } from './en/site.ts';
import { statechartWords } from './en/statechart.ts';
import { toolWords } from './en/tools.ts';
import { workshopWords } from './en/workshop.ts';

const english = {
  bytes: byteWords,
  causes: causeWords,
  class: classWords,
  comparison: comparisonWords,
  course: courseWords,
  diagnose: diagnoseWords,
  editor: editorWords,
  errors: errorWords,
  exercise: exerciseWords,
  fidelity: fidelityWords,
  folders: folderWords,
  glossary: glossaryWords,
  inspect: inspectWords,
  forecast: forecastWords,
  kdcLoad: kdcLoadWords,
  loginBytes: loginWords,
  loot: lootWords,
  offline: offlineWords,
  paper: paperWords,
  player: playerWords,
  problems: problemWords,
  runText: runTextWords,
  saving: savingWords,
  search: searchWords,
  settings: settingWords,
  site: siteWords,
  statechart: statechartWords,
  tools: toolWords,
  workshop: workshopWords,
};

/** All the words of one language. */
export type Words = typeof english;

/** Every language's words, by its code. */
export const languages: Record<string, Words> = { en: english };

/** The words for a page's locale. English pages sit at the root, where Starlight gives no locale. For build time only. */
export function wordsFor(locale: string | undefined = 'en'): Words {
  const words = languages[locale.toLowerCase()];
  if (!words) throw new Error(`No words for "${locale}". Expected one of: ${Object.keys(languages).join(', ')}.`);
  return words;
}
