import { join } from 'node:path';
import { execaSync } from 'execa';
import { fromConda } from './conda.js';
import { missing } from './user-error.js';
import { findPrograms } from './programs.js';

/** The path of a Java that the Firebase CLI accepts. */
export async function findJava(): Promise<string> {
  const { JAVA_HOME } = process.env;
  const installed = [
    ...findPrograms('java'),
    ...findPrograms('java', JAVA_HOME ? [join(JAVA_HOME, 'bin')] : []),
  ];
  const java = installed.find((path) => majorVersion(path) >= 21) ?? (await fromConda('java', 'openjdk=21'));
  if (java) return java;
  throw missing(
    'Java 21 or later',
    {
      macOS: 'brew install --cask temurin@21',
      Windows: 'winget install EclipseAdoptium.Temurin.21.JRE',
      Linux: 'sudo apt install openjdk-21-jre-headless   (or: sudo dnf install java-21-openjdk-headless)',
    },
    'With micromamba, mamba or conda on PATH, this command fetches it by itself.',
  );
}

function majorVersion(java: string): number {
  const { stderr } = execaSync(java, ['-version'], { reject: false });
  return Number(/version "(\d+)/.exec(stderr)?.[1] ?? 0);
}
