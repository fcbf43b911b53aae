import config from '../../firebase.json' with { type: 'json' };

type Hosting = typeof config.hosting;

/** Hosting's settings, with more sources allowed in some directives of its content security policy. */
export function hostingThatAllows(...sources: Record<string, string[]>[]): Hosting {
  const hosting = structuredClone(config.hosting);
  for (const header of hosting.headers.flatMap((rule) => rule.headers)) {
    if (header.key !== 'Content-Security-Policy') continue;
    header.value = header.value
      .split('; ')
      .map((directive) => {
        const [name = '', ...allowed] = directive.split(' ');
        const added = sources.flatMap((more) => more[name] ?? []);
        return added.length > 0
          ? [name, ...allowed.filter((source) => source !== "'none'"), ...added].join(' ')
          : directive;
      })
      .join('; ');
  }
  return hosting;
}
