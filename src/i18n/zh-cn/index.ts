import type { Words } from '../en/index.ts';
import { byteWords } from './bytes.ts';
import { causeWords } from './causes.ts';
import { classWords } from './class.ts';
import { comparisonWords } from './comparison.ts';
import { courseWords } from './course.ts';
import { diagnoseWords } from './diagnose.ts';
import { editorWords } from './editor.ts';
import { errorWords } from './errors.ts';
import { exerciseWords } from './exercise.ts';
import { fidelityWords } from './fidelity.ts';
import { folderWords } from './folders.ts';
import { forecastWords } from './forecast.ts';
import { glossaryWords } from './glossary.ts';
import { inspectWords } from './inspect.ts';
import { kdcLoadWords } from './kdc-load.ts';
import { loginWords } from './login-bytes.ts';
import { lootWords } from './loot.ts';
import { offlineWords } from './offline.ts';
import { paperWords } from './paper.ts';
import { playerWords } from './player.ts';
import { problemWords } from './problems.ts';
import { runTextWords } from './run-text.ts';
import { savingWords } from './saving.ts';
import { searchWords } from './search.ts';
import { settingWords } from './settings.ts';
import { siteWords } from './site.ts';
import { statechartWords } from './statechart.ts';
import { toolWords } from './tools.ts';
import { workshopWords } from './workshop.ts';

export const chinese: Words = {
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
