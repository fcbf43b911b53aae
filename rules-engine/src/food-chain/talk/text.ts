/** In UTF-16 units, which is how the security rules count. */
export const MAX_TEXT_LENGTH = 200;

/** Direction marks, zero-width spaces and broken halves of characters. Joiners stay, since emoji are built of them. */
const UNPRINTED = /[\p{Bidi_Control}\p{Surrogate}\u00ad\u200b\u2060-\u2064\ufeff\ufff9-\ufffb]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** No script puts more than three marks on a letter. A taller stack covers the lines around it. */
const STACKED_MARKS = /((?:\p{Mark}[\u200c\u200d]*){3})[\p{Mark}\u200c\u200d]+/gu;

/**
 * One line of composed text, for anything that a person typed or a script sent. Line breaks, direction marks and
 * stacked accents go, since they could make a player's words cover, or pass for, a line of someone else's.
 */
export function cleanText(typed: string): string {
  return typed
    .replace(UNPRINTED, '')
    .normalize('NFC')
    .replace(STACKED_MARKS, '$1')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
}

/** What can be seen of a text, for comparing it or finding it blank: no Hangul fillers, joiners or the like. */
export function visibleText(typed: string): string {
  return cleanText(typed.replace(INVISIBLE, ''));
}
