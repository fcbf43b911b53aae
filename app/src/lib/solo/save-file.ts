import { downloadJson } from '#lib/ui/download.ts';
import type { AnySlot } from './save-slot.ts';

export const MAX_SAVE_MEGABYTES = 10;

export function downloadSave(slot: AnySlot): void {
  downloadJson(slot.id, slot.export());
}

/** Notepad may have saved the file again as UTF-16. */
export function decodeSaveFile(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
