/** Carries each sandbox's run, step and view to the same page in another language. */
import type { Files } from '../../runner/job.ts';
import type { Inputs } from '../../sim/sandbox.ts';
import type { Panel, Session, View } from '../session.ts';
import type { Wake } from './open-link.ts';

interface Handed {
  hostId: string;
  step: number;
  view: View;
  panel?: Panel;
  file: string;
  /** Set if the run on screen is not the lesson's. The learner has run this code already, so it needs no second click. */
  run?: { inputs: Inputs; edits: Files };
}

export async function handOver(sessions: Map<HTMLElement, Promise<Session | undefined>>): Promise<Handed[]> {
  const handed: Handed[] = [];
  for (const [host, waking] of sessions) {
    const session = await waking;
    if (!session) continue;
    const { store, step, view, panel, reveal, isChanged } = session;
    const hasRun = isChanged.value && !store.problem.value && !store.isRunning.value;
    handed.push({
      hostId: host.id,
      step: step.value,
      view: view.value,
      // Opening Share copies a link, which the learner has not asked for again.
      panel: panel.value === 'share' ? undefined : panel.value,
      file: reveal.value.path,
      run: hasRun ? { inputs: store.work.value.inputs, edits: store.lastRunEdits() } : undefined,
    });
  }
  return handed;
}

export async function takeUp(handed: unknown, wake: Wake): Promise<void> {
  const resume = async ({ hostId, step, view, panel, file, run }: Handed): Promise<void> => {
    const host = document.getElementById(hostId);
    const session = host && (await wake(host));
    if (!session) return;
    session.view.value = view;
    // The draft comes first, or it would take the place of this run.
    if (run || panel === 'edit') await session.keeper();
    if (run) await session.store.run(run.inputs, run.edits);
    session.reveal.value = { path: file };
    session.panel.value = panel;
    session.goTo(step);
  };
  await Promise.all((handed as Handed[]).map(resume));
}
