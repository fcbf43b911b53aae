import type { Option } from 'commander';

export interface SimulationRequest<Options> {
  readonly games: number;
  readonly seed: string;
  /** The values of the game's own options, in camel case. */
  readonly options: Options;
  /** Moves the progress bar. `total` may be any measure of the work, such as games times policies. */
  readonly onProgress: (done: number, total: number) => void;
}

/** The same findings twice: for `--json`, and for a person. */
export interface SimulationReport {
  readonly json: object;
  readonly text: string;
}

/** One game's subcommand. Its `run` throws a `UserError` for a mistake that the user can mend. */
export interface Simulation<Options = object> {
  readonly name: string;
  readonly description: string;
  readonly defaultGames: number;
  readonly options?: readonly Option[];
  run(request: SimulationRequest<Options>): SimulationReport | Promise<SimulationReport>;
}
