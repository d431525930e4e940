/** Opens what the address's fragment names: shared work (`#share=`), a draft (`#draft=`) or a solution (`#solved=`). */
import { type Draft, type Place, type Shared, VERSION } from '../../learner/formats.ts';
import { currentLesson, report, retractLinkTroubles } from '../../learner/frame.ts';
import { readLink } from '../../learner/link.ts';
import { missingFrom } from '../../learner/merge.ts';
import { savedDrafts } from '../../learner/saved.ts';
import { add } from '../../learner/storage.ts';
import type { Session } from '../session.ts';
import type { Keeper } from './keeper.tsx';
import { hostsFor } from './on-page.ts';
import { openSolved } from './open-solved.ts';

export type Wake = (host: HTMLElement) => Promise<Session | undefined>;

export async function openLink(fragment: string, wake: Wake): Promise<void> {
  retractLinkTroubles();
  if (fragment.startsWith('#draft=')) {
    const id = fragment.slice('#draft='.length);
    const draft = savedDrafts(currentLesson()).find(({ key }) => key.endsWith(`:${id}`));
    history.replaceState(history.state, '', location.pathname + location.search);
    if (!draft || hostsFor(draft.value).length === 0) return report('link-noDraft');
    return (await keeperAt(draft.value, wake))?.switchTo(draft);
  }
  if (fragment.startsWith('#solved=')) {
    const exercise = /^#solved=([\w/-]*)/.exec(fragment)?.[1] ?? '';
    const place = { sandbox: '', exercise };
    if (hostsFor(place).length === 0) return report('link-damaged');
    const session = await sessionAt(place, wake);
    return session && openSolved(session, exercise);
  }
  const reading = readLink(fragment);
  if ('refusal' in reading) return report(`link-${reading.refusal}`);
  if (hostsFor(reading.value).length === 0) return keepHomeless(reading.value);
  (await keeperAt(reading.value, wake))?.openShared(reading.value);
}

async function keeperAt(place: Place, wake: Wake): Promise<Keeper | undefined> {
  return (await sessionAt(place, wake))?.keeper();
}

async function sessionAt(place: Place, wake: Wake): Promise<Session | undefined> {
  const host = hostsFor(place)[0]?.host;
  host?.scrollIntoView({ block: 'end' });
  const session = host && (await wake(host));
  // The cards above it have their real heights only now.
  host?.scrollIntoView({ block: 'end' });
  host?.querySelector<HTMLElement>('.player')?.focus({ preventScroll: true });
  return session;
}

/** With no sandbox to open in, a link's code can still be read among the drafts. */
function keepHomeless({ step: _step, view: _view, ...work }: Shared): void {
  const draft: Draft = { version: VERSION, lesson: currentLesson(), at: Date.now(), ...work };
  const earlier = savedDrafts(draft.lesson).map(({ value }) => ({ ...value, at: draft.at }));
  report(add('draft', missingFrom(earlier, [draft])).trouble);
  report('link-noSandbox');
}
