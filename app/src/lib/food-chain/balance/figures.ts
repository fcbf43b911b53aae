/** A share from 0 to 1, as a percentage without its sign. */
export function points(share: number, decimals = 0): string {
  return (100 * share).toFixed(decimals);
}

const SIGNED = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export function signedPoints(difference: number): string {
  return SIGNED.format(100 * difference).replace('-', '−');
}
