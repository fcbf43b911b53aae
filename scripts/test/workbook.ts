import { strToU8, zipSync } from 'fflate';

export function workbook(tabs, extra = {}) {
  const cell = (value, reference) =>
    typeof value === 'string'
      ? `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${reference}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((value, x) => cell(value, `${String.fromCharCode(65 + x)}${y + 1}`)).join('')}</row>`;
  const each = (write) => Object.keys(tabs).map(write).join('');
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${schema}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [n, rows] of Object.values(tabs).entries()) {
    parts[`xl/worksheets/sheet${n}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  }
  return zipSync(
    Object.fromEntries(Object.entries({ ...parts, ...extra }).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
