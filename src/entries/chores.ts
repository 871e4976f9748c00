import { programName } from '../frameworks/words.js';

// What a project's commands do beside testing.

const LINTS =
  /^(eslint|prettier|biome|oxlint|standard|xo|stylelint|dprint|ruff|flake8|pylint|black|isort|rubocop|gofmt|goimports|gofumpt|golint|staticcheck|golangci-lint|php-cs-fixer|phpcs|phpstan|shellcheck|codespell|cspell|pre-commit|lint|fmt|format|vet|clippy)$/;
const CHECKS_TYPES = /^(mypy|pyright|pyflakes|pycodestyle|pydocstyle|stubtest|bandit)$/;
const INSTALLERS =
  /^(pip[\dx.]*|uv|poetry|pipenv|pdm|conda|npm|pnpm|yarn|bun|playwright|go|cargo|rustup|gem|bundle|composer|apt(-get)?|brew|setup\.py)$/;
const INSTALLS = /^(install|i|ci|add|sync|get|update|require|develop|tidy|download|generate|venv)$/;
const FETCHES = /^(curl|wget|virtualenv|venv|sudo)$/;
const CONTAINERS = /^(docker(-compose)?|podman(-compose)?|kind|minikube|vagrant)$/;

const namesIn = (words: readonly string[]): string[] => words.slice(0, 4).map(programName);

export const lints = (words: readonly string[]): boolean => namesIn(words).some((name) => LINTS.test(name));

function installs(words: readonly string[]): boolean {
  const [names, at] = [namesIn(words), namesIn(words).findLastIndex((name) => INSTALLERS.test(name))];
  const [verb = '', second = ''] = words.slice(at + 1).filter((word) => !word.startsWith('-'));
  return (
    names.some((name) => FETCHES.test(name)) ||
    (at >= 0 && INSTALLS.test(/^(mod|component)$/.test(verb) ? second : verb))
  );
}

/** What the call does that is no job of ours, worded to follow "it". */
export function choreOf(words: readonly string[]): string | undefined {
  if (lints(words) || namesIn(words).some((name) => CHECKS_TYPES.test(name))) return 'also lints or formats';
  if (namesIn(words).some((name) => CONTAINERS.test(name))) return 'starts a container';
  return installs(words) ? 'also installs' : undefined;
}
