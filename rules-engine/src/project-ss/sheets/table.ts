import { textUpTo, type Bilingual, type ValueReader } from '../../core/index.ts';
import { ContentCheck } from '../../solo/content-check.ts';
import { readSheet } from '../../spreadsheet/index.ts';

/** The text of the designer's sheets, by file name. */
export type ContentFiles = Readonly<Record<string, string | undefined>>;

export type Columns = Readonly<Record<string, ValueReader<unknown>>>;
export type Cells<Of extends Columns> = {
  [Column in keyof Of]: Of[Column] extends ValueReader<infer Value> ? Value : never;
};
export type Complain = (column: string, cause: Bilingual) => void;

/** The `_ko` and `_en` columns of a text. */
export function inBoth<const Name extends string>(
  name: Name,
  maxLength: number,
): Record<`${Name}_${keyof Bilingual}`, ValueReader<string>> {
  const columns = { [`${name}_ko`]: textUpTo(maxLength), [`${name}_en`]: textUpTo(maxLength) };
  return columns as Record<`${Name}_${keyof Bilingual}`, ValueReader<string>>;
}

export function textOf<const Name extends string>(
  cells: Record<`${NoInfer<Name>}_${keyof Bilingual}`, string>,
  name: Name,
): Bilingual {
  return { ko: cells[`${name}_ko`], en: cells[`${name}_en`] };
}

/** The content check for a ruleset that is written in sheets. */
export class Workbook extends ContentCheck {
  readonly #files: ContentFiles;

  constructor(files: ContentFiles) {
    super();
    this.#files = files;
  }

  /** A `notes` column is the designer's own, and is never read. */
  table<Of extends Columns, Row>(
    file: string,
    columns: Of,
    build: (cells: Cells<Of>, complain: Complain) => Row,
  ): Row[] {
    const source = this.#files[file];
    this.require(file, source !== undefined, { ko: '파일이 없습니다.', en: 'The file is missing.' });
    if (source === undefined) return [];
    const sheet = readSheet(source, { required: Object.keys(columns), optional: ['notes'] });
    if (!sheet.ok) {
      this.report({ file, ...sheet.error });
      return [];
    }

    const rowOfId = new Map<unknown, number>();
    return sheet.value.flatMap(({ number: row, cells: typed }) => {
      const complain: Complain = (column, cause) => this.report({ file, row, column, cause });
      const cells: Record<string, unknown> = {};
      for (const [column, reader] of Object.entries(columns)) {
        cells[column] = reader.read(typed[column]);
        if (cells[column] === undefined) complain(column, unreadable(typed[column] ?? '', reader.allowed));
      }
      if (Object.values(cells).includes(undefined)) return [];
      const first = rowOfId.get(cells.id);
      if (first) complain('id', { ko: `${first}행과 겹칩니다.`, en: `Row ${first} has the same id.` });
      else rowOfId.set(cells.id, row);
      return [build(cells as Cells<Of>, complain)];
    });
  }

  /** A check on a whole sheet. It waits until the rows are sound, since a bad row would fail it too. */
  require(file: string, met: boolean, cause: Bilingual): void {
    if (!met) this.reportUnlessFaulty([{ file, cause }]);
  }
}

function unreadable(typed: string, allowed: Bilingual): Bilingual {
  const shown = JSON.stringify(typed.length > 40 ? `${typed.slice(0, 40)}…` : typed);
  return {
    ko: `읽을 수 없는 값입니다: ${shown}. 쓸 수 있는 값: ${allowed.ko}.`,
    en: `Cannot read ${shown}. Allowed: ${allowed.en}.`,
  };
}
