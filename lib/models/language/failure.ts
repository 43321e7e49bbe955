const CAUSES = {
  address: "The address is not an http or https address without a password or query.",
  permission: "The browser has not allowed requests to the server.",
  unreachable: "The server could not be reached.",
  redirect: "The server redirects to another address.",
  timeout: "The model did not answer in time.",
  key: "The key is missing or was not accepted.",
  origin: "The server does not allow requests from this origin.",
  model: "The server has no such model, or nothing at this path.",
  credit: "The account has no credit left.",
  rateLimit: "The server is limiting requests.",
  server: "The server failed.",
  tooLong: "The request is longer than the model can take.",
  refused: "The server refused the request.",
  nonsense: "The reply was not what was asked for.",
  unavailable: "The browser's own model is not available.",
};

export type FailureKind = keyof typeof CAUSES;
export const FAILURE_KINDS = Object.keys(CAUSES) as FailureKind[];

export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly kind: FailureKind;
  /** What the server said, with no key in it. */
  readonly detail: string;
  readonly retryAfterMs?: number;

  constructor(kind: FailureKind, detail = "", retryAfterMs?: number) {
    super(`${CAUSES[kind]} ${detail}`.trim());
    this.kind = kind;
    this.detail = detail;
    this.retryAfterMs = retryAfterMs;
  }
}
