import { type Input, keysOf } from '../keypad.js';

/**
 * Chosen by bench/diagnosis/choose-probes.ts, to expose as many mistakes as they can.
 * Their lengths differ, so outputs pasted in the wrong order are refused instead of misread.
 */
export const PROBES: readonly Input[] = [
  {
    keys: keysOf('2802087242240251259448593513630018865625160750580838736274400558041920460980525775150'),
    hand: 'left',
  },
  { keys: keysOf('0232886084205852503283540925755047288585849476482517320958807423892466005088007189'), hand: 'right' },
  { keys: keysOf('0051584818527050862770646832452324652180322320932115451562607239028587787917290'), hand: 'left' },
  { keys: keysOf('5580096263808751290382590425967693136262236578335214010506749504532012307050'), hand: 'right' },
];

/** More inputs for a solution that passes the probes, since four inputs cannot cover every opening. */
export const EXTRA_PROBES: readonly Input[] = [
  { keys: keysOf('5987062818389210818815684004811104741628020769378040363973'), hand: 'left' },
  { keys: keysOf('2081799546535236217863903606395359974398489213459823563'), hand: 'right' },
  { keys: keysOf('8986730729463128569455432550866491991875098899149281'), hand: 'left' },
  { keys: keysOf('8537441645242850155585119221442386193102788657630'), hand: 'right' },
];

/** What the snippets print before each output, with its number. */
export const SNIPPET_LABEL = 'probe';
