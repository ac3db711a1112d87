// Throws many more seeded storms of faults at each algorithm than the tests do: npm run soak -- [CASES] [FORM…]
import { complaint, FORMS, storm } from '../test/algorithms/storms';

const [cases = '100000', ...forms] = process.argv.slice(2);

for (const form of forms.length > 0 ? forms : FORMS) {
  let failures = 0;
  let shortest: string | undefined;
  for (let seed = 1; seed <= Number(cases); seed++) {
    const text = storm(form, seed);
    const wrong = complaint(text);
    if (wrong === undefined) continue;
    failures++;
    const report = `# ${wrong}\n${text}`;
    if (shortest === undefined || report.length < shortest.length) shortest = report;
  }
  console.log(`${form}: ${failures} of ${cases} fail${shortest === undefined ? '' : `\n${shortest}\n`}`);
  if (failures > 0) process.exitCode = 1;
}
