// Renders docs/summary.png and docs/page.png: what the action writes for examples/shop, on a branch with a typo.
// It needs Chromium, and a font with emoji.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { marked } from 'marked';
import which from 'which';

const STYLE = `
  body { font: 15px/1.5 sans-serif; color: #1f2328; margin: 16px 24px; }
  h2 { border-bottom: 1px solid #d1d9e0; padding-bottom: 6px; margin-top: 0; }
  a { color: #0969da; text-decoration: none; }
  pre, code { font: 13px/1.45 monospace; background: #f6f8fa; border-radius: 6px; }
  pre { padding: 12px; }`;

const root = path.dirname(import.meta.dirname);
const scratch = mkdtempSync(path.join(tmpdir(), 'picture-'));
const [shop, summary, page] = ['shop', 'summary.md', 'page.html'].map((name) => path.join(scratch, name));
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd: shop });

function runAction(event) {
  writeFileSync(summary, '');
  const env = {
    PATH: process.env.PATH,
    INPUT_ARTIFACT: 'false',
    'INPUT_OUTPUT-DIR': path.join(scratch, 'out'),
    INPUT_HISTORY: path.join(scratch, 'history'),
    GITHUB_REPOSITORY: 'org/shop',
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: scratch,
    ...event,
  };
  spawnSync(process.execPath, [path.join(root, 'dist/action/index.js')], { cwd: shop, env });
}

cpSync(path.join(root, 'examples/shop'), shop, { recursive: true });
git('init', '-q', '-b', 'main');
git('add', '-A');
git('commit', '-qm', 'Add the cart');
runAction({ GITHUB_EVENT_NAME: 'push', GITHUB_REF: 'refs/heads/main' });
git('checkout', '-qb', 'change');
const cart = path.join(shop, 'cart.js');
writeFileSync(cart, readFileSync(cart, 'utf8').replace('reduce', 'reduse'));
git('commit', '-qam', 'Misspell a method');
runAction({ GITHUB_EVENT_NAME: 'pull_request', GITHUB_BASE_REF: 'main' });

writeFileSync(page, `<meta charset="utf-8"><style>${STYLE}</style>${marked(readFileSync(summary, 'utf8'))}`);
const offline = ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND'];
const browser = await chromium.launch({ executablePath: which.sync('chromium'), args: offline });
for (const [file, name, height] of [
  [page, 'summary', 520],
  [path.join(scratch, 'out/report.html'), 'page', 668],
]) {
  const tab = await browser.newPage({ viewport: { width: 860, height } });
  await tab.goto(pathToFileURL(file).href);
  await tab.screenshot({ path: path.join(root, `docs/${name}.png`) });
}
await browser.close();
rmSync(scratch, { recursive: true });
