const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** An apostrophe in front keeps a spreadsheet from running text as a formula. */
export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
