/** Takes work out of this browser, and brings it in. */
import { download } from '../parts/download.ts';
import { report } from './frame.ts';
import { missingFrom } from './merge.ts';
import { type Progress, writeProgress } from './progress-file.ts';
import { type Stored, savedDrafts, savedNotes, unreadTexts } from './saved.ts';
import { add } from './storage.ts';

const valuesOf = <Value>(records: Stored<Value>[]): Value[] => records.map(({ value }) => value);

/** Downloads everything, with what is only in memory and what could not be read. */
export function exportProgress(name = ''): void {
  const unread = [...unreadTexts('note'), ...unreadTexts('draft')];
  const text = writeProgress({ name, notes: valuesOf(savedNotes()), drafts: valuesOf(savedDrafts()), unread });
  download(
    `${['day-seven-progress', ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-')}.json`,
    text,
    'application/json',
  );
}

/** Adds what this browser lacks, and removes nothing. It gives the number of each that was new. */
export function importProgress(progress: Progress): { notes: number; drafts: number; isSaved: boolean } {
  const notes = missingFrom(valuesOf(savedNotes()), progress.notes);
  const drafts = missingFrom(valuesOf(savedDrafts()), progress.drafts);
  const troubles = [add('draft', drafts), add('note', notes)].map(({ trouble }) => trouble);
  troubles.forEach(report);
  return { notes: notes.length, drafts: drafts.length, isSaved: !troubles.some(Boolean) };
}
