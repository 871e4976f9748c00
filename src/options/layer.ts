/** Option values from one source, as text, by the names that users write. */
export interface Layer {
  /** Where the values come from, if that is a file. */
  file?: string;
  values: Readonly<Record<string, string | undefined>>;
}

export const givenIn = (layer: Layer, name: string): string | undefined =>
  layer.values[name]?.trim() ? layer.values[name] : undefined;
