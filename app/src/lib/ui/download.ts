export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves text as `name-DATE.json`. */
export function downloadJson(name: string, json: string): void {
  download(
    `${name}-${new Date().toISOString().slice(0, 10)}.json`,
    new Blob([json], { type: 'application/json' }),
  );
}
