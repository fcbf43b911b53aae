import pMap from 'p-map';

/** Works through all the items, a few at once. One that fails is reported at the end, and holds up no other. */
export async function eachOf<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  await pMap(items, work, { concurrency: 25, stopOnError: false });
}
