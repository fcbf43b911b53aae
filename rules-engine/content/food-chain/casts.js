// Builds replace this module with its value: see scripts/build/sheets.ts.
import { readSheetFile } from '../../../scripts/files/sheet-file.ts';

export default await readSheetFile(`${import.meta.dirname}/casts.csv`);
