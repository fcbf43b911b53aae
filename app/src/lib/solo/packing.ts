import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Deflated, in base 64: how a save's large parts are stored and sent. */
export function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

export function unpack(packed: string): string {
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}
