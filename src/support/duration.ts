/** `340ms`, `1.2s`, `3m 41s`, `1h 5m` */
export function formatDuration(ms: number): string {
  if (Math.round(ms) < 1000) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
  return `${Math.floor(seconds / 3600)}h ${Math.floor((seconds % 3600) / 60)}m`;
}

/** `300s`, `0.5s`: the form in which limits are named. */
export const formatSeconds = (ms: number): string => `${Number((ms / 1000).toFixed(3))}s`;
