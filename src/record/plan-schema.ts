import * as v from 'valibot';
import { DOTNET_MODES } from '../model/plan.js';
import { PLAN_VERSION } from '../model/stored.js';
import { about, NotRun, Problem, type TypeOf } from './schema.js';

const optionalText = (description: string) => v.optional(about(description, v.string()));

const PlannedSuite = v.object({
  name: v.string(),
  framework: v.string(),
  directory: v.string(),
  command: about('A shell line, run in the directory.', v.string()),
  reason: v.string(),
  type: optionalText('In a feature gate, the type of its tests.'),
  restore: optionalText('A shell line that runs before the build step.'),
  build: optionalText('A shell line that runs before the command.'),
  dotnet_mode: v.optional(v.picklist(DOTNET_MODES)),
  container: optionalText('The image that the suite runs in.'),
  files: v.optional(about('Absent if all files are run.', v.array(v.string()))),
});

/** The source of `schemas/plan.schema.json`. */
export const PlanDocument = v.object({
  version: v.literal(PLAN_VERSION),
  suites: v.array(PlannedSuite),
  dropped: about(
    'What looked like a suite and will not run.',
    v.array(v.object({ directory: v.string(), framework: v.optional(v.string()), reason: v.string() })),
  ),
  not_run: v.optional(about('The tests that can be seen not to run.', v.array(NotRun))),
  problems: v.array(Problem),
  affected: v.optional(about('In affected mode, what was chosen and why.', v.array(v.string()))),
});

export type PlanDocument = TypeOf<typeof PlanDocument>;
