import { FileText, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ToolWords } from '../../i18n/en/tools.ts';
import { fill } from '../../i18n/format.ts';
import { useAwake } from '../../parts/use-awake.ts';
import type { Limits } from '../input.ts';
import { visible } from '../visible.ts';
import { BoxBar } from './BoxBar.tsx';
import { type Given, givenOf, NOTHING, type Sample } from './given.ts';
import './input-box.css';

interface Props {
  label: string;
  placeholder: string;
  given: Given;
  /** `sample` is there when the change is the press of that sample's button. */
  onChange(given: Given, sample?: Sample): void;
  samples: Sample[];
  limits: Limits;
  words: ToolWords['box'];
}

/** A browser takes seconds to lay out a text area of a megabyte, so a longer paste is held as a file. */
const LONGEST_SHOWN = 100_000;

/** Where a tool's input is pasted, dropped or chosen. */
export function InputBox({ label, placeholder, given, onChange, samples, limits, words }: Props): JSX.Element {
  const isAwake = useAwake();
  const [isOver, setOver] = useState(false);
  const [tried, setTried] = useState<{ sample: Sample; given: Given }>();
  const area = useRef<HTMLTextAreaElement>(null);
  const longPastes = useRef(0);
  const shownSample = tried?.given === given ? tried.sample : undefined;

  // One's own file is not to be mixed with a sample.
  const add = (files: File[]): void => {
    const kept = shownSample ? NOTHING : given;
    onChange({ ...kept, files: [...kept.files, ...files] });
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    setOver(false);
    const text = data?.getData('text/plain') ?? '';
    const files = [...(data?.files ?? [])];
    if (text.length > LONGEST_SHOWN) files.push(new File([text], fill(words.longPaste, { n: ++longPastes.current })));
    if (files.length === 0) return;
    event.preventDefault();
    add(files);
  };
  const hover = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  };
  const trySample = (sample: Sample): void => {
    const next = givenOf(sample);
    setTried({ sample, given: next });
    onChange(next, sample);
  };
  // The button that was pressed is about to go.
  const takeAway = (rest: Given): void => {
    onChange(rest);
    area.current?.focus();
  };

  return (
    <fieldset class="tool-input" disabled={!isAwake} aria-label={label}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button in it does what a drop does. */}
      <div
        class="tool-box"
        data-over={isOver}
        onDragOver={hover}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => receive(event, event.dataTransfer)}
      >
        {/* A spelling checker may send text away, and a browser keeps a field's text unless told not to. */}
        <textarea
          ref={area}
          aria-label={label}
          placeholder={placeholder}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          value={given.text}
          onInput={({ currentTarget }) =>
            onChange({ files: shownSample ? [] : given.files, text: currentTarget.value })
          }
          onPaste={(event) => receive(event, event.clipboardData)}
        />
        {given.files.length > 0 && (
          <ul class="tool-files">
            {given.files.map((file) => (
              <li key={file}>
                <FileText size={14} />
                <span>{visible(file.name)}</span>
                <button
                  type="button"
                  aria-label={fill(words.remove, { name: file.name })}
                  onClick={() => takeAway({ ...given, files: given.files.filter((each) => each !== file) })}
                >
                  <X size={14} />
                </button>
              </li>
            ))}
          </ul>
        )}
        <BoxBar
          words={words}
          onFiles={add}
          onClear={given.text || given.files.length > 0 ? () => takeAway(NOTHING) : undefined}
        >
          <span class="tool-drop">{fill(words.drop, { ...limits })}</span>
        </BoxBar>
      </div>
      <div class="tool-samples">
        <span class="eyebrow">{words.samples}</span>
        {samples.map((sample) => (
          <button
            type="button"
            key={sample.label}
            aria-pressed={sample === shownSample}
            onClick={() => trySample(sample)}
          >
            {sample.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
