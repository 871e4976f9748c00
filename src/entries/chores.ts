import { programName } from '../frameworks/words.js';

// What a project's commands do beside testing. Such a call may be left out, so only one that is sure to be a chore counts.

const LINTERS =
  /^(eslint|prettier|biome|oxlint|standard|xo|stylelint|dprint|ruff|flake8|pylint|black|isort|rubocop|gofmt|goimports|gofumpt|golint|staticcheck|golangci-lint|php-cs-fixer|phpcs|phpstan|shellcheck|codespell|cspell|pre-commit)$|^(lint|fmt|format)(\.\w+)?$/;
const CHECKS_TYPES = /^(mypy|pyright|pyflakes|pycodestyle|pydocstyle|stubtest|bandit)$/;
/** Their next word says what they do. */
const HAS_COMMANDS =
  /^(go|cargo|deno|dart|flutter|dotnet|mix|swift|zig|terraform|ng|nx|next|turbo|npm|pnpm|yarn|bun|composer|g?make|just|task|rake|hatch|poe|tox|nox|pdm|mvnw?|gradlew?)$/;
const LINTS = /^(lint|fmt|format|vet|clippy)$/;
const INSTALLERS =
  /^(pip[\dx.]*|uv|poetry|pipenv|pdm|conda|npm|pnpm|yarn|bun|playwright|go|cargo|rustup|gem|bundle|composer|apt(-get)?|brew|setup\.py)$/;
const INSTALLS = /^(install|i|ci|add|sync|get|update|require|develop|tidy|download|venv)$/;
const FETCHES_A_TOOL = /^https?:\/\/(?!localhost|127\.)\S*(install|releases\/(latest\/)?download|\.sh$)/;
const CONTAINERS = /^(docker(-compose)?|podman(-compose)?|kind|minikube|vagrant)$/;

/** These start the program that a later word names. */
const STARTS_ANOTHER =
  /^((sudo|env|time|xargs|npx|pnpx|bunx|uvx|cross-env|python[\d.]*|py|php|node|(ba)?sh)|((uv|poetry|pipenv|pdm|pipx|hatch|go) run|go tool|uv(?= pip)|(npm|pnpm|yarn|bundle|composer) (exec|dlx)))( |$)/;

/** The names of the program that does the work, and of its other words that are no flags. */
function namesIn(words: readonly string[]): string[] {
  let names = words
    .filter((word) => !/^[-+]|^\w+=/.test(word))
    .map((word) => programName(word.replace(/\/v\d+(@|$)/, '$1')));
  const starter = (): string | undefined => STARTS_ANOTHER.exec(names.slice(0, 2).join(' '))?.[1];
  for (let found = starter(); found; found = starter()) names = names.slice(found.split(' ').length);
  return names;
}

/** For words that are not known to be a call, such as those of a line of Python. */
export const mayLint = (words: readonly string[]): boolean =>
  words
    .slice(0, 4)
    .map(programName)
    .some((name) => LINTERS.test(name) || LINTS.test(name));

function lints(words: readonly string[]): boolean {
  const [program = '', ...rest] = namesIn(words);
  const command = rest.find((word) => word !== 'run') ?? '';
  return LINTERS.test(program) || (HAS_COMMANDS.test(program) && (LINTS.test(command) || LINTERS.test(command)));
}

/** What the call does that is no job of ours, worded to follow "it". */
export function choreOf(words: readonly string[]): string | undefined {
  const [program = '', first = '', second = ''] = namesIn(words);
  if (lints(words) || CHECKS_TYPES.test(program)) return 'also lints or formats';
  if (CONTAINERS.test(program)) return 'starts a container';
  if (program === 'go' && first === 'generate') return 'also rewrites source files';
  const installs =
    /^(virtualenv|venv)$/.test(program) ||
    (/^(curl|wget)$/.test(program) && words.some((word) => FETCHES_A_TOOL.test(word))) ||
    (INSTALLERS.test(program) && INSTALLS.test(/^(mod|component|tool|playwright)$/.test(first) ? second : first));
  return installs ? 'also installs' : undefined;
}
