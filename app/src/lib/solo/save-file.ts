import type { AnySlot } from './save-slot.ts';

export const MAX_SAVE_MEGABYTES = 10;

export function downloadSave(slot: AnySlot): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([slot.export()], { type: 'application/json' }));
  link.download = `${slot.id}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Notepad may have saved the file again as UTF-16. */
export function decodeSaveFile(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
