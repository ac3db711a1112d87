import { planJob } from '../../src/jobs/plan';
import type { Scenario } from '../../src/model/scenario';

export function scenarioOf(text: string): Scenario {
  const { studies, diagnostics } = planJob({ text, fileName: 'case.elect' });
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new Error(`${text}: ${error.message}`);
  return studies[0].points[0];
}
