const JSON_VERSION = 1;

export function printJson(content: object): void {
  process.stdout.write(`${JSON.stringify({ version: JSON_VERSION, ...content }, undefined, 2)}\n`);
}
