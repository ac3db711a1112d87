import { CompletionItemKind } from 'vscode-languageserver';
import { canRun } from '../language/checks/assumptions';
import type { Sketch } from '../language/checks/scenario';
import { defaultProtocol, NETWORKS } from '../language/reference';
import { isKeyword, SCENARIO, STATEMENTS, type StatementWord } from '../language/vocabulary';
import { scenariosAt, type Analysis } from './analysis';
import { algorithmOf, describeTerm, markdown } from './descriptions';
import { declarationText } from './hover';
import { insertionOf, type Offer } from './insertions';
import type { Block, Sentence } from './layout';
import { processOffers } from './name-offers';
import type { Place, Wanted } from './places';
import type { Role, Term } from './terms';
import { visibleVariables } from './variables';

export interface Site {
  offset: number;
  place: Place;
  sentence?: Sentence;
  block?: Block;
  /** Something follows on the line, so a word goes in without its arguments. */
  hasMore: boolean;
}

const REQUIRED = ['topology', 'algorithm'];

const KINDS: Record<Role, CompletionItemKind> = {
  statement: CompletionItemKind.Keyword,
  connective: CompletionItemKind.Keyword,
  topology: CompletionItemKind.Class,
  algorithm: CompletionItemKind.Class,
  delay: CompletionItemKind.Class,
  choice: CompletionItemKind.EnumMember,
  violation: CompletionItemKind.EnumMember,
  parameter: CompletionItemKind.Field,
  function: CompletionItemKind.Function,
  metric: CompletionItemKind.Property,
  kind: CompletionItemKind.Event,
  resource: CompletionItemKind.Variable,
  variable: CompletionItemKind.Variable,
};

/** In the order in which they should be listed. */
export function offersAt(analysis: Analysis, site: Site, wanted: Wanted): Offer[] {
  const sketches = scenariosAt(analysis, site.offset).flatMap((scenario) => scenario.sketches);
  const offer = (term: Term): Offer => ({
    label: term.name,
    kind: KINDS[term.role],
    documentation: markdown(describeTerm(term)),
    ...(!site.hasMore && insertionOf(term)),
  });
  if (site.place.keyword === undefined) return openings(analysis, site, wanted.terms).map(offer);
  if (wanted.terms[0]?.role === 'algorithm') return byFit(wanted.terms, sketches, offer);

  const variables = wanted.variables ? variableOffers(analysis, site) : [];
  const hasRounds =
    sketches.length === 0 || sketches.some(({ algorithm }) => algorithm?.protocol.hasRounds ?? !algorithm);
  const terms = wanted.terms.filter(
    ({ name }) => (hasRounds || name !== 'rounds') && !variables.some(({ label }) => label === name),
  );
  const isGeneral = ({ role, name }: Term): boolean => role === 'function' && name !== 'random';
  return [
    ...(wanted.kinds ? kindsOf(sketches, site.place).map((name) => offer({ name, role: 'kind' })) : []),
    ...(site.place.connective === 'by' ? variables.splice(0) : []),
    ...terms.filter((term) => !isGeneral(term)).map(offer),
    ...variables,
    ...(wanted.processes ? processOffers(sketches) : []),
    ...terms.filter(isGeneral).map(offer),
  ];
}

/** What the scenario still lacks comes first, and what it may not have twice is left out. */
function openings({ layout }: Analysis, { block, sentence }: Site, terms: readonly Term[]): Term[] {
  const others = (block?.sentences ?? layout.sentences.filter((each) => !each.block)).filter(
    (each) => each !== sentence,
  );
  const own = new Set(others.map(({ keyword }) => keyword));
  const isLacking = ({ name }: Term): boolean =>
    REQUIRED.includes(name) &&
    !layout.sentences.some((each) => each !== sentence && !each.block && each.keyword === name);
  return terms
    .filter(({ name }) => {
      const word: StatementWord | undefined = isKeyword(name) ? STATEMENTS[name] : undefined;
      return name === SCENARIO ? !block?.isClosed : word?.repeats || !own.has(name);
    })
    .sort((one, other) => Number(isLacking(other)) - Number(isLacking(one)));
}

/** Those that can run on the scenario's network come first. */
function byFit(terms: readonly Term[], sketches: Sketch[], offer: (term: Term) => Offer): Offer[] {
  const networks = sketches.flatMap(({ topology }) => topology?.facts ?? []);
  const rated = terms.flatMap((term) => {
    const algorithm = algorithmOf(term);
    if (!algorithm) return [];
    const protocol = defaultProtocol(algorithm);
    const fits = networks.every((facts) => canRun(protocol, facts));
    const description = fits ? algorithm.title : `needs ${NETWORKS[protocol.needs.network]}`;
    return { fits, offer: { ...offer(term), labelDetails: { description } } };
  });
  return rated.sort((one, other) => Number(other.fits) - Number(one.fits)).map((each) => each.offer);
}

function variableOffers(analysis: Analysis, { block, sentence }: Site): Offer[] {
  return visibleVariables(analysis.layout, block)
    .filter((declaration) => declaration.sentence !== sentence)
    .map((declaration) => ({
      label: declaration.piece.text,
      kind: KINDS.variable,
      detail: declarationText(analysis, declaration),
    }));
}

function kindsOf(sketches: Sketch[], { connective }: Place): string[] {
  const kinds = sketches.flatMap(({ algorithm }) => algorithm?.protocol.kinds ?? []);
  // After `messages.` a hyphen would subtract, and announcements can always be counted.
  return [...new Set(connective === 'of' ? kinds : [...kinds.map((kind) => kind.replaceAll('-', '_')), 'leader'])];
}
