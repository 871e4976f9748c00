// Detection reads this too.

/** A path, written with `/`, that is named as Cypress's specs are, or lies where they do. */
export const SPEC =
  /\.cy\.[cm]?[jt]sx?$|(^|\/)cypress\/(e2e|integration|component)\/.*([._-](spec|test)\.[cm]?[jt]sx?|\.feature)$/;
