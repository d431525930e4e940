/** Keeps one sandbox's work: restores its draft, saves each change, and opens other work beside it without loss. */
import { batch } from '@preact/signals';
import { fill, joinSentences } from '../../i18n/format.ts';
import { fit, hasChanges, listEdits } from '../../learner/changes.ts';
import { dateAndTime } from '../../learner/date-and-time.ts';
import { type Changes, type Draft, type Shared, VERSION } from '../../learner/formats.ts';
import { currentLesson, report } from '../../learner/frame.ts';
import { identity } from '../../learner/merge.ts';
import { type Stored, savedDrafts } from '../../learner/saved.ts';
import { findStep } from '../../learner/step-mark.ts';
import { add, isUnsaved, remove } from '../../learner/storage.ts';
import type { Files } from '../../runner/job.ts';
import type { Trace } from '../../sim/trace.ts';
import { fetchRunFile } from '../data.ts';
import { type Session, VIEWS } from '../session.ts';
import { type Action, Banner } from './Banner.tsx';
import { inputsKey } from './inputs-key.ts';
import { belongsIn, placeOf } from './on-page.ts';

export async function startKeeper(session: Session): Promise<Keeper> {
  return new Keeper(session, (await fetchRunFile(session.placement, 'sources')).files);
}

export class Keeper {
  /** The records that the work on screen grew from. The next save replaces these, and no others. */
  private ancestors: string[] = [];
  /** The work as last saved or opened. */
  private known: string;
  /** What becomes of a banner that says that code has not run, once it does. */
  private onRun?: () => void;

  constructor(
    private readonly session: Session,
    readonly shippedFiles: Files,
  ) {
    const { store } = session;
    this.known = JSON.stringify({ edits: [] });
    const latest = this.drafts().at(-1);
    const isUntouched = store.work.value.inputs === session.shipped.inputs && !hasChanges(this.changes());
    if (latest && !hasChanges(latest.value)) this.ancestors = [latest.key];
    else if (latest && isUntouched) this.restore(latest);

    let seen: unknown[] = [];
    store.work.subscribe(({ edits, inputs }) => {
      if (edits === seen[0] && inputs === seen[1]) return;
      seen = [edits, inputs];
      if (JSON.stringify(this.changes()) !== this.known) this.save();
    });
    store.isRunning.subscribe((isRunning) => isRunning && this.onRun?.());
    addEventListener('storage', ({ key, newValue }) => {
      if (newValue !== null && key?.includes(':draft:')) this.hearOtherTab(key);
    });
  }

  /** Shows what a link carries. Nothing is saved unless the learner goes on to change it, and then as a new draft. */
  openShared(shared: Shared, what: string = this.session.words.saving.shared): void {
    const { words, view } = this.session;
    const draft = this.drafts().at(-1);
    const own = draft && hasChanges(draft.value) ? draft : undefined;
    const { step } = shared;
    view.value = VIEWS.find((name) => name === shared.view) ?? view.value;
    this.ancestors = [];
    const { files, remarks, actions } = this.show(shared, step && ((trace) => findStep(trace, step)));
    const { saving } = words;
    const back = {
      label: own ? saving.backToDraft : saving.backToLesson,
      act: (): void => {
        leaveLink();
        if (own) this.restore(own);
        else this.show({ edits: [] });
      },
    };
    const sayShared = (): void => this.announce([what, ...remarks, own && saving.draftIsSafe], [back]);
    if (!files) return sayShared();
    const warning = fill(saving.sharedCode, { files });
    this.announce([warning, ...remarks, own && saving.draftIsSafe], [...actions, back], sayShared);
  }

  /** Makes another of the sandbox's drafts the latest. The one on screen stays among the others. */
  switchTo(draft: Stored<Draft>): void {
    const latest = { ...draft.value, at: this.now() };
    this.ancestors = [draft.key];
    this.restore({ key: this.write(latest), value: draft.value });
  }

  /** Leaves the draft on screen among the others, since something is about to take its place. */
  branch(): void {
    this.ancestors = [];
  }

  /** This sandbox's drafts, oldest first. */
  private drafts(): Stored<Draft>[] {
    return savedDrafts(currentLesson()).filter(({ value }) => belongsIn(value, this.session.placement));
  }

  private restore(draft: Stored<Draft>): void {
    const { saving } = this.session.words;
    this.ancestors = [draft.key];
    const { files, remarks, actions } = this.show(draft.value);
    const other = this.drafts().findLast(({ key, value }) => key !== draft.key && hasChanges(value));
    const openOther = other && {
      label: fill(saving.openOther, { time: dateAndTime(other.value.at) }),
      act: () => this.switchTo(other),
    };
    this.announce(
      [fill(saving.restored, { time: dateAndTime(draft.value.at) }), files && saving.notRun, ...remarks],
      [...actions, { label: saving.startOver, act: () => this.startOver() }, openOther],
      files ? () => this.hush() : undefined,
    );
  }

  /** Puts work on screen. Code waits for a click: it may be a stranger's, or loop for ever. */
  private show(changes: Changes, landing?: (trace: Trace) => number): Shown {
    const { store, shipped, words, isPlaying, reveal, openInEditor, run } = this.session;
    const { saving } = words;
    const { edits, inputs, outdated, dropped } = fit(changes, {
      files: this.shippedFiles,
      settings: shipped.manifest.settings,
      inputs: shipped.inputs,
    });
    const isUsual = !inputs || inputsKey(inputs) === inputsKey(shipped.inputs);
    const paths = Object.keys(edits);
    const path = paths[0];
    batch(() => {
      isPlaying.value = false;
      this.hush();
      reveal.value = { path: path ?? shipped.manifest.opens };
      store.load({ edits, inputs: isUsual ? shipped.inputs : inputs }, landing);
      this.known = JSON.stringify(this.changes());
    });
    if (path === undefined && !isUsual) run();
    if (path === undefined && isUsual && landing) store.goTo(landing(shipped.trace));
    return {
      files: paths.join(saving.separator),
      remarks: [
        outdated.length > 0 && fill(saving.outdated, { files: outdated.join(saving.separator) }),
        dropped.length > 0 && fill(saving.dropped, { settings: dropped.join(saving.separator) }),
      ],
      actions:
        path === undefined
          ? []
          : [
              { label: saving.run, act: () => run() },
              { label: saving.read, act: () => openInEditor({ path }), keepsBanner: true },
            ],
    };
  }

  /** An empty draft on top sets the others aside. */
  private startOver(): void {
    const { saving } = this.session.words;
    const draft = this.drafts().findLast(({ key }) => this.ancestors.includes(key));
    this.ancestors = [];
    this.show({ edits: [] });
    this.write(this.draftOf({ edits: [] }));
    this.announce([saving.setAside], [draft && { label: saving.backToDraft, act: () => this.switchTo(draft) }]);
  }

  private hearOtherTab(key: string): void {
    const { saving } = this.session.words;
    if (!this.drafts().some((draft) => draft.key === key && hasChanges(draft.value))) return;
    const open = (): void => {
      const theirs = this.drafts().findLast((draft) => !this.ancestors.includes(draft.key));
      if (theirs) this.restore(theirs);
    };
    this.announce([saving.otherTab], [{ label: saving.openOtherTab, act: open }]);
  }

  private changes(): Changes {
    const { store, shipped, placement } = this.session;
    const { edits, inputs } = store.work.peek();
    // A run that the lesson itself offers is not the learner's work.
    const offered =
      Object.keys(edits).length > 0 || placement.exercise?.choices ? [] : Object.values(shipped.manifest.presets);
    const isLessons = [shipped.inputs, ...offered].some((each) => inputsKey(each) === inputsKey(inputs));
    return { edits: listEdits(edits, this.shippedFiles), inputs: isLessons ? undefined : inputs };
  }

  private save(): void {
    const changes = this.changes();
    this.known = JSON.stringify(changes);
    leaveLink();
    this.hush();
    const hasOthers = (): boolean => this.drafts().some(({ key }) => !this.ancestors.includes(key));
    if (hasChanges(changes) || (this.ancestors.length > 0 && hasOthers())) this.write(this.draftOf(changes));
    else this.ancestors.splice(0).forEach(remove);
  }

  /** An ancestor, or an earlier draft that says just the same, goes only once its successor is safe. */
  private write(draft: Draft): string {
    const gist = ({ edits, inputs }: Draft): string => identity({ edits, inputs });
    for (const { key, value } of this.drafts()) if (gist(value) === gist(draft)) this.ancestors.push(key);
    const {
      keys: [key = ''],
      trouble,
    } = add('draft', [draft]);
    const kept = [...new Set(this.ancestors)].filter((ancestor) => trouble && !isUnsaved(ancestor));
    for (const ancestor of this.ancestors) if (!kept.includes(ancestor)) remove(ancestor);
    this.ancestors = [...kept, key];
    report(trouble);
    return key;
  }

  private draftOf(changes: Changes): Draft {
    return {
      version: VERSION,
      lesson: currentLesson(),
      at: this.now(),
      ...placeOf(this.session.placement),
      ...changes,
    };
  }

  /** Later than every draft here, even one from a computer whose clock is ahead. */
  private now(): number {
    return Math.max(Date.now(), (this.drafts().at(-1)?.value.at ?? 0) + 1);
  }

  private hush(): void {
    this.onRun = undefined;
    this.session.banner.value = undefined;
  }

  private announce(sentences: Sentence[], actions: (Action | undefined)[], onRun?: () => void): void {
    const { session } = this;
    this.onRun = onRun;
    const text = joinSentences(sentences);
    session.banner.value = <Banner session={session} text={text} actions={actions.flatMap((each) => each ?? [])} />;
  }
}

type Sentence = string | false | undefined;

/** What there is to say and to offer about work that has just been put on screen. */
interface Shown {
  /** The edited files, as a list to read. Empty if there are none. */
  files: string;
  remarks: Sentence[];
  actions: Action[];
}

/** Once the work on screen is no longer the link's, a reload must not open the link again. */
function leaveLink(): void {
  if (/^#(share|solved)=/.test(location.hash))
    history.replaceState(history.state, '', location.pathname + location.search);
}
