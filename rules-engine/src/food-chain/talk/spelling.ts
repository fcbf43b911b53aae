import { visibleText } from './text.ts';

/** A line in lower case, without its decoration. Every pause is `.`, `,` or `?`, and stands between spaces. */
export function plainSpelling(text: string): string {
  return visibleText(text)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replace(/['’‘`´]/g, '')
    .replace(/["“”][^"“”]*["“”]/g, ' " ')
    .replace(/(\d)[.:](\d)/g, '$1_$2')
    .replace(/[@#]|(?<=\p{L})-(?=\p{L})/gu, ' ')
    .replace(/[❓❔]/gu, '?')
    .replace(/\s*(?:->|=>|[=:→-])\s*(?=[\p{L}\d]{2}|[가-힣])/gu, ' = ')
    .replace(/[/&+·]/g, ',')
    .replace(/[^\p{L}\d ?,%_="]+/gu, '.')
    .replace(/[.,? ]*[.,?][.,? ]*/g, (pause) => ` ${['?', '.', ','].find((mark) => pause.includes(mark))} `)
    .replace(/ +/g, ' ')
    .trim();
}

/** The entries of a list in a lexicon. */
export function entriesOf(list: string, separator = /\s+/): string[] {
  return list.trim().split(separator);
}
