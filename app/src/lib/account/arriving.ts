/** A transfer code or an e-mail link that the page was opened with. */
export interface Arriving {
  readonly kind: 'code' | 'email';
  /** As it came. An e-mail link's names the player who asked for it. */
  readonly code: string;
  readonly url: string;
}

export function arrivingBy(url: string): Arriving | null {
  const { searchParams, hash } = new URL(url);
  if (searchParams.has('oobCode')) return { kind: 'email', code: searchParams.get('asker') ?? '', url };
  const code = new URLSearchParams(hash.slice(1)).get('code');
  return code === null ? null : { kind: 'code', code, url };
}
