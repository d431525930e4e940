import type { SiteWords } from '../i18n/en/site.ts';

export interface OrderedLesson {
  /** Its address, and its file: content/<slug>.mdx. */
  slug: string;
  /** On the default path, which stands alone. */
  starred?: true;
}

export interface OrderedPart {
  /** Picks the part's title and summary from the site's words. */
  id: keyof SiteWords['parts'];
  lessons: OrderedLesson[];
}

/** The order of the course. The list of lessons, previous and next, and the map all come from here. */
export const courseOrder: OrderedPart[] = [
  { id: 'basics', lessons: [{ slug: 'basics/sandbox' }, { slug: 'basics/cluster' }, { slug: 'basics/no-security' }] },
  {
    id: 'kerberos',
    lessons: [
      { slug: 'kerberos/invent-it' },
      { slug: 'kerberos/login', starred: true },
      { slug: 'kerberos/lifetimes' },
      { slug: 'kerberos/keytabs' },
      { slug: 'kerberos/cross-realm' },
      { slug: 'kerberos/every-byte' },
    ],
  },
  {
    id: 'tokens',
    lessons: [
      { slug: 'tokens/why' },
      { slug: 'tokens/anatomy' },
      { slug: 'tokens/lifecycle', starred: true },
      { slug: 'tokens/sasl' },
      { slug: 'tokens/yarn' },
      { slug: 'tokens/block-and-job' },
      { slug: 'tokens/day-seven', starred: true },
    ],
  },
  {
    id: 'strategies',
    lessons: [
      { slug: 'strategies/preinstalled-keytab', starred: true },
      { slug: 'strategies/shipped-keytab', starred: true },
      { slug: 'strategies/am-tokens', starred: true },
      { slug: 'strategies/client-push', starred: true },
      { slug: 'strategies/cron-kinit' },
      { slug: 'strategies/compare' },
    ],
  },
  {
    id: 'frameworks',
    lessons: [{ slug: 'frameworks/spark' }, { slug: 'frameworks/flink' }, { slug: 'frameworks/proxy-users' }],
  },
  {
    id: 'incidents',
    lessons: [
      { slug: 'incidents/method' },
      { slug: 'incidents/refreshed-but-expired' },
      { slug: 'incidents/219-million-years' },
      { slug: 'incidents/new-executors-fail' },
      { slug: 'incidents/keytab-did-not-help' },
      { slug: 'incidents/works-until-shaded' },
      { slug: 'incidents/no-logs-no-restart' },
      { slug: 'incidents/the-other-cluster' },
    ],
  },
  {
    id: 'hardening',
    lessons: [
      { slug: 'hardening/authorization' },
      { slug: 'hardening/encryption-and-audit' },
      { slug: 'hardening/threats' },
    ],
  },
  { id: 'capstone', lessons: [{ slug: 'capstone' }] },
];
