/** An address as it was meant, or null. Phones add a capital and a space, and Korean keyboards may type wide letters. */
export function readEmail(typed: string): string | null {
  const email = typed.normalize('NFKC').trim().toLowerCase();
  return /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email) ? email : null;
}
