import { Lock, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClassWords } from '../../i18n/en/class.ts';
import { fill } from '../../i18n/format.ts';
import { useAwake } from '../../parts/use-awake.ts';
import { CLASS_LIMITS } from './pile.ts';
import '../../tools/page/input-box.css';

interface Props {
  words: ClassWords['box'];
  isSample: boolean;
  onFiles(files: File[]): void;
  onSample(): void;
  /** Missing while there is nothing to clear. */
  onClear?(): void;
}

/** Where files are chosen. They may be dropped anywhere: a near miss would open the file in place of the class. */
export function DropBox({ words, isSample, onFiles, onSample, onClear }: Props): JSX.Element {
  const isAwake = useAwake();
  const [isOver, setOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [onFiles]);

  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  const clear = (): void => {
    onClear?.();
    chooser.current?.focus();
  };

  return (
    <fieldset class="tool-input" disabled={!isAwake} aria-label={words.label}>
      <div class="tool-box" data-over={isOver}>
        <p class="class-drop">
          <b>{words.label}</b>
          {fill(words.limits, { ...CLASS_LIMITS })}
        </p>
        <div class="tool-box-bar">
          <input ref={picker} type="file" multiple hidden onChange={pick} />
          <button ref={chooser} type="button" class="tool-button" onClick={() => picker.current?.click()}>
            <Upload size={15} />
            {words.choose}
          </button>
          {onClear && (
            <button type="button" class="tool-clear" onClick={clear}>
              {words.clear}
            </button>
          )}
          <span class="tool-privacy">
            <Lock size={14} />
            {words.privacy}
          </span>
        </div>
      </div>
      <div class="tool-samples">
        <span class="eyebrow">{words.noFiles}</span>
        <button type="button" aria-pressed={isSample} onClick={onSample}>
          {words.sample}
        </button>
      </div>
    </fieldset>
  );
}
