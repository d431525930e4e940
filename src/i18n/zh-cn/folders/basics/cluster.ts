import type { FolderWords } from '../../../course-words.ts';

export const clusterWords: FolderWords = { titles: { 'basics/cluster': '一个作业的始末' } };
