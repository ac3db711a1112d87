import type { Diagnostic, Span } from '../../model/source';

/**
 * Abandons the check of one statement. It has no diagnostic where the cause has been reported already. It is no `Error`,
 * because a half-typed default is refused in every scenario, and taking a stack each time is slow.
 */
export class Refusal {
  constructor(readonly diagnostic?: Diagnostic) {}
}

export function refusal(span: Span, message: string, fix?: Diagnostic['fix']): Refusal {
  return new Refusal({ severity: 'error', message, span, fix });
}
