<?php
// Gives PHPUnit's arguments with the requested files and tags in them, or null if this call has none of the files.

return static function (array $words, array $settings): ?array {
    $takesPath = '/^(-[cd]|--(configuration|bootstrap|prepend|whitelist|include-path|(exclude-)?(testsuite|group|filter)|test-suffix'
        . '|(log|cache|testdox)-(?!result$|summary$).*|coverage-(?!text$).*|(use|generate)-baseline))$/';
    // From 11.1 a list with commas fails the run, and before that an option that is repeated replaces itself.
    $repeats = static function () use ($words): bool {
        $said = (string) shell_exec(escapeshellarg(PHP_BINARY) . ' ' . escapeshellarg($words[0]) . ' --version');
        preg_match('/(PHPUnit|Pest)\D*(\d+\.\d+)/', preg_replace('/\e\[[\d;]*m/', '', $said), $found);
        return $found && version_compare($found[2], $found[1] === 'Pest' ? '3.0' : '11.1', '>=');
    };
    $isInside = static fn (string $file, string $path): bool => $file === $path || strpos($file, $path . DIRECTORY_SEPARATOR) === 0;

    ['files' => $files, 'tags' => $tags] = $settings;
    if ($files) {
        $isPath = static fn (int $at): bool => $at > 0 && file_exists($words[$at]) && !preg_match($takesPath, $words[$at - 1]);
        $paths = array_filter($words, $isPath, ARRAY_FILTER_USE_KEY);
        $words = array_diff_key($words, $paths);
        $isItsOwn = static fn (string $file): bool => (bool) array_filter($paths, static fn (string $path): bool => $isInside(realpath($file), realpath($path)));
        $files = array_values($paths && !$settings['soleRunner'] ? array_filter($files, $isItsOwn) : $files);
        if (!$files) {
            return null;
        }
    }
    $isRepeated = (count($files) > 1 || count($tags) > 1) && $repeats();
    foreach ($isRepeated || !$tags ? $tags : [implode(',', $tags)] as $group) {
        array_push($words, '--group', $group);
    }
    // An older PHPUnit takes one path. Given a folder, it can still tell files by the end of their names.
    if (count($files) > 1 && !$isRepeated) {
        $folder = dirname($files[0]);
        while (array_filter($files, static fn (string $file): bool => !$isInside($file, $folder))) {
            $folder = dirname($folder);
        }
        $files = ['--test-suffix', implode(',', array_map('basename', $files)), $folder];
    }
    return [...array_values($words), ...$files];
};
