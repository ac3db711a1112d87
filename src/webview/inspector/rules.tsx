import type { TraceSetting } from '../../model/trace/trace';

/** The algorithm's pseudo-code, with the rule that fired lit. */
export function Rules({ rules, fired }: { rules: TraceSetting['rules']; fired: number | null }) {
  if (rules.length === 0) return null;
  return (
    <section>
      <h2>Rules</h2>
      <ul class="rules">
        {rules.map(({ name, when, then }, index) => (
          <li
            key={name}
            title={name}
            aria-current={index === fired}
            data-testid={index === fired ? 'fired' : undefined}
          >
            <span class="muted">on</span> {when} <span class="muted">→</span> <strong>{then}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
