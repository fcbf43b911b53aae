import type * as Rulesets from '#lib/firebase/rulesets.ts';

type Watch<Value> = (
  rulesets: typeof Rulesets,
  onChange: (value: Value) => void,
  onError: (error: unknown) => void,
) => (() => void) | undefined;

/** Follows a document for as long as the calling component lives. The SDK is loaded after the first paint. */
export class Watched<Value> {
  /** `undefined` until the server has answered. */
  current: Value | undefined = $state.raw();
  failed = $state(false);

  constructor(watch: Watch<Value>) {
    $effect(() => {
      const fail = (error: unknown): void => {
        console.warn(error);
        this.failed = true;
      };
      const watching = import('#lib/firebase/rulesets.ts').then(
        (rulesets) => watch(rulesets, (value) => (this.current = value), fail),
        fail,
      );
      return () => void watching.then((stop) => stop?.());
    });
  }
}
