import type { FolderWords } from '../../course-words.ts';

export const playgroundWords: FolderWords = {
  titles: { playground: '演练场' },
  settings: {
    runFor: {
      label: '运行时长',
      help: '如果超过 120 个续约间隔或 600 个密钥滚动间隔，运行会提前停止。',
    },
    ticketLifetime: {
      label: '票据有效期上限',
      help: 'KDC 对 TGT 和服务票据的限制。这里的客户端最多只申请 24 小时。',
    },
  },
};
