export function isPostgres(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

export const POSTGRES_EXAMPLE = 'postgres://user:password@host/database';

export const PASSWORD_ENCODING = 'In a password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25.';

const PATH_OR_ADDRESS = `must be a file path, such as data/keypad.db, or an address such as ${POSTGRES_EXAMPLE}.`;

type WrongForm = [sign: RegExp, advice: string];

const IN_ANY_VALUE: WrongForm[] = [
  [/^["'`“‘]|["'`”’]$/, 'has quotes around it. Remove them: Docker and some shells keep them as part of the value.'],
  [/\s#/, 'has a comment after it. Move the comment to a line of its own.'],
  [/\$[{(]|\{\{/, 'holds a variable that was not filled in. Write its value out.'],
];

// An = after the host with no ? before it. It would become part of the database's name, which is logged.
const IN_AN_ADDRESS: WrongForm[] = [
  [
    /^[^?]*=[^?@]*(\?|$)/,
    'has a parameter with no ? before it. Write them as in /database?user=me&sslmode=verify-full.',
  ],
];

const IN_A_PATH: WrongForm[] = [
  [/^DATABASE_URL\s*=/i, 'has its own name in its value. Write DATABASE_URL= only once.'],
  [/^jdbc:/i, `is a JDBC address. Write it as ${POSTGRES_EXAMPLE}.`],
  [/^(sqlite3?|file):/i, 'must be a file path alone, such as data/keypad.db, with no sqlite: or file: before it.'],
  // A colon that is not a drive letter's, a user@host, a key=value, or a sign that no file's name is meant to hold.
  [/(?<!^[a-z]):|^[a-z]:(?![\\/])|^[^\\/]*@|[=;?*<>|"\p{Cc}]/iu, PATH_OR_ADDRESS],
  [/^~/, 'starts with ~, which only a shell understands. Write the whole path, such as /home/me/keypad.db.'],
  [/\$\w|%\w+%/, 'holds a variable that was not filled in. Write its value out.'],
  [/[\\/]$/, 'names a folder. Add the name of the file, as in data/keypad.db.'],
];

/** An unencoded #, / or ? ends an address's first part early, and the password would be taken for a host or a name. */
function isReadableAddress(url: string): boolean {
  if (/#|^\w+:\/\/[^/?]*(\/[^?]*|\?.*)@/.test(url)) return false;
  // The host may be left out, where a socket's folder follows as ?host=.
  return URL.canParse(url.replace('@/', '@localhost/'));
}

/** What is wrong with a database's path or address, as the rest of a sentence. It never repeats the value. */
export function whyUnusable(url: string): string | undefined {
  const mistakes = [...IN_ANY_VALUE, ...(isPostgres(url) ? IN_AN_ADDRESS : IN_A_PATH)];
  const advice = mistakes.find(([sign]) => sign.test(url))?.[1];
  if (advice || !isPostgres(url) || isReadableAddress(url)) return advice;
  return `cannot be read as ${POSTGRES_EXAMPLE}. ${PASSWORD_ENCODING}`;
}
