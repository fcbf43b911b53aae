// `node --import` this to run the functions' source, which imports CSV as text, without bundling it.
import { registerHooks } from 'node:module';
import { csvModule } from './csv.ts';

registerHooks({
  load: (url, context, next) =>
    url.endsWith('.csv')
      ? { format: 'module', source: csvModule(new URL(url)), shortCircuit: true }
      : next(url, context),
});
