const QUOTED = /`[^`]*`|\{[^}]*\}|“[^”]*”/g;
const SMALL_WORD = /(?:^|\s)(?:the|an?|is|are|of|to|and|or|for|with|from|it|your?|this|that)\s/i;

/** Whether text that is the same in two languages is English prose, and not a name, a command or a quotation. */
export function isEnglishProse(text: string): boolean {
  return SMALL_WORD.test(text.replace(QUOTED, ''));
}
