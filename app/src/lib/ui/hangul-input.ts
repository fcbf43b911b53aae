const ENDS_IN_HANGUL = /\p{Script=Hangul}$/u;

/** A Korean keyboard holds on to the last syllable, and would type it again into the emptied box. */
export function finishSyllable(input: HTMLInputElement): void {
  if (document.activeElement !== input || !ENDS_IN_HANGUL.test(input.value)) return;
  input.blur();
  input.focus();
}

/** In Korean, one Enter both ends the syllable and means send. In Japanese or Chinese it only picks a word. */
export function submitAfterSyllable(input: HTMLInputElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let isOwed = false;

  const onKey = (event: KeyboardEvent): void => {
    const isEnter = event.key === 'Enter' || event.code.endsWith('Enter');
    isOwed = event.isComposing && isEnter && ENDS_IN_HANGUL.test(input.value);
  };
  input.addEventListener('keydown', onKey, { signal });
  // Some systems follow the composition with an Enter of their own, which cancels this by getting there first.
  input.addEventListener('compositionend', () => setTimeout(() => isOwed && input.form?.requestSubmit()), {
    signal,
  });
  input.form?.addEventListener('submit', () => (isOwed = false), { signal });
  return () => listening.abort();
}
