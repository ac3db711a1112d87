import { writeFile } from 'node:fs/promises';
import { GRAMMAR_PATH, textMateGrammar } from './textmate';

await writeFile(GRAMMAR_PATH, textMateGrammar());
