import type { Diagnostic, Span } from '../../model/source';

/** Abandons the check of one statement. It has no diagnostic where the cause has been reported already. */
export class Refusal extends Error {
  constructor(readonly diagnostic?: Diagnostic) {
    super(diagnostic?.message);
  }
}

export function refusal(span: Span, message: string, fix?: Diagnostic['fix']): Refusal {
  return new Refusal({ severity: 'error', message, span, fix });
}
