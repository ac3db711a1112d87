import type { Scenario } from '../../model/scenario';
import type { CheckedAlgorithm } from './assumptions';
import { soleItem } from './bodies';
import type { Checker } from './checker';
import { allInitiatorsDead, inOrder, senseless, type WrittenFaults } from './fault-sense';
import { checkDetectors, checkFault, checkLoss, DEFAULT_DETECTION } from './faults';
import { moment } from './processes';
import { checkResource } from './resources';
import type { Roster } from './roster';

/** Checks all the statements that say what goes wrong, each alone and then together. */
export function checkAdversity(
  checker: Checker,
  roster: Roster | undefined,
  algorithm: CheckedAlgorithm | undefined,
  initiators: Scenario['initiators'] | undefined,
  search: boolean,
): { written: WrittenFaults; faults: Scenario['faults'] } {
  const { scope } = checker;
  const protocol = algorithm?.protocol;
  const keywords = ['crash', 'recover', 'partition', 'heal'] as const;
  const faults =
    roster === undefined
      ? []
      : checker.each(keywords, (statement) => checkFault(scope, roster, protocol?.kinds, statement)).flat();
  const resources = checker.each(['resource'], (statement) => ({
    ...checkResource(scope, statement),
    span: statement.span,
  }));
  const loss = checker.optional('loss', (statement) => ({ chance: checkLoss(scope, statement), span: statement.span }));
  const until = checker.optional('until', (statement) => moment(scope, soleItem(statement)));
  const usual = protocol?.periodic === undefined ? DEFAULT_DETECTION : null;
  const detection =
    roster && checker.optional('detectors', (statement) => checkDetectors(scope, roster, statement), usual);

  const written = { faults, resources, loss, until };
  if (!checker.refused) checker.report(senseless(written));
  if (algorithm !== undefined && protocol?.periodic !== undefined && !checker.has('until') && !search) {
    const example = `until ${5 * protocol.periodic.every}`;
    const message = `A periodic election never ends by itself. Say when its ticks stop, as in \`${example}\`.`;
    checker.report([{ severity: 'error', message, span: algorithm.span, fix: checker.adding(example) }]);
  }
  if (checker.has('initiators') && protocol?.periodic !== undefined) {
    const message = 'This has no effect: in a periodic election every live process starts at each tick.';
    checker.report([
      { severity: 'warning', message, span: checker.spanOf('initiators'), fix: checker.removing('initiators') },
    ]);
  } else if (initiators !== undefined && allInitiatorsDead(initiators, faults)) {
    checker.report([
      { severity: 'warning', message: 'Every initiator is dead from the start.', span: checker.spanOf('initiators') },
    ]);
  }

  return {
    written,
    faults: {
      timed: inOrder(faults).filter(({ at }) => at <= (until ?? Infinity)),
      onSend: faults.filter((fault) => fault.type === 'crash-on-send'),
      loss: loss?.chance ?? 0,
      detection: detection ?? undefined,
      resources,
      until,
    },
  };
}
