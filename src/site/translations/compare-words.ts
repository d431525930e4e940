/** Compares the interface's words and the captions in two languages. Types alone miss a key of a `Record`. */
import { isEnglishProse } from './untranslated.ts';

/** Each language decides whether it has these, and how many. */
const OWN_TO_A_LANGUAGE = /\.(also|filedAs|endings|fields\.units\.\w+)$/;

/** How a translation's words differ from the original's, in anything but wording. `path` names them in each sentence. */
export function compareWords(original: unknown, translated: unknown, path: string): string[] {
  if (OWN_TO_A_LANGUAGE.test(path) || (original === undefined && translated === undefined)) return [];
  if (translated === undefined) return [`${path} is missing.`];
  if (original === undefined) return [`${path} is not in the English.`];
  if (typeof original === 'string' && typeof translated === 'string') return compareTexts(original, translated, path);
  if (typeof original !== 'object' || typeof translated !== 'object') {
    return original === translated ? [] : [`${path} is ${translated}. Expected ${original}.`];
  }
  const [ours, theirs] = [Object(original), Object(translated)];
  return Object.keys({ ...ours, ...theirs }).flatMap((key) => compareWords(ours[key], theirs[key], `${path}.${key}`));
}

function compareTexts(original: string, translated: string, path: string): string[] {
  if (original === translated && isEnglishProse(original)) return [`${path} is still in English.`];
  if (/\p{L}/u.test(original) && !translated) return [`${path} is empty.`];
  // "1 read" has no need of {count}, but its translation may.
  const [expected, found] = [original, translated].map((text) => placeholdersOf(text, path.endsWith('.one')));
  return expected === found ? [] : [`${path} has the placeholders [${found}]. Expected [${expected}].`];
}

function placeholdersOf(text: string, isSingular: boolean): string {
  const all = (text.match(/\{[\w.:]+\}/g) ?? []).map((each) => each.toLowerCase());
  return [...new Set(all)]
    .filter((each) => !(isSingular && each === '{count}'))
    .sort()
    .join(' ');
}
