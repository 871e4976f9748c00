import type { Explains } from '../framework.js';
import { isOfWholeClass, mavenModules, skipsDependants } from '../jvm/language.js';
import type { Project } from '../project.js';
import { flagAmong } from '../words.js';
import { descendants, type Element, elementsIn } from '../xml.js';

const LATER_GOAL = /^(package|integration-test|verify|install|deploy|site|\w[\w.-]*:[\w:.@-]+)$/;

/** Whether a plugin does more than report in the phase of the tests. */
function goesOn(execution: Element): boolean {
  const textsOf = (name: string): string[] => descendants(execution, name).map(({ text }) => text);
  return (
    [...textsOf('phase'), ...textsOf('goal')].includes('test') && textsOf('goal').some((goal) => goal !== 'report')
  );
}

function stopsEarly(args: readonly string[], project: Project): string | undefined {
  if (mavenModules(project).length > 0) return 'Maven skips the modules that depend on a failed one';
  const elements = project.upwards().flatMap((folder) => elementsIn(folder, 'pom.xml'));
  const settings = [
    ...args,
    ...project.upwards().flatMap((folder) => folder.read('.mvn/maven.config')?.split(/\s+/) ?? []),
    ...elements.map(({ name, text }) => `${name}=${text}`),
  ];
  if (flagAmong(settings, /skipAfterFailureCount$/)) return 'Surefire is set to skip tests after a failure';
  return elements.some((each) => each.name === 'execution' && goesOn(each)) ||
    args.some((word) => LATER_GOAL.test(word))
    ? 'Maven leaves out the goals that follow a failed one'
    : skipsDependants(settings.join());
}

export const explains: Explains = {
  stopsEarly,
  cutsShort: isOfWholeClass,
  secondCause(output) {
    if (/forked VM terminated|Crashed tests|There was a timeout|error in the forked process/.test(output))
      return 'the JVM that ran the tests has ended early';
    return /There (are|were) test failures/.test(output) ? undefined : 'Maven has failed for something else';
  },
};
