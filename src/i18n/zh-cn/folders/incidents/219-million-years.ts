import type { FolderWords } from '../../../course-words.ts';

export const millionYearsWords: FolderWords = {
  titles: { 'incidents/219-million-years': '做维护的那个周末' },
};
