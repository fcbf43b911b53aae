const AT_ONCE = 25;

/** Works through all the items, a few at once. One that fails is reported at the end, and holds up no other. */
export async function eachOf<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const errors: unknown[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const results = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(work));
    errors.push(...results.flatMap((result) => (result.status === 'rejected' ? result.reason : [])));
  }
  if (errors.length > 0)
    throw new AggregateError(errors, `${errors.length} of ${items.length} failed: ${errors[0]}`);
}
