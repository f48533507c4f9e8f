import type { Generated, Kysely } from 'kysely';
import type { Kind } from '../../course/kinds.js';
import type { Language } from '../../i18n/language.js';
import type { Difficulty } from '../../puzzle/difficulty.js';
import type { DeliveryFailure } from '../outbox/channels.js';

// Every query runs on SQLite and on PostgreSQL. So ids are text, times are epoch milliseconds, dates are YYYY-MM-DD
// in the server's own zone, flags are 0 or 1, and structures are JSON text.
export type Flag = 0 | 1;

export function flag(isSet: boolean): Flag {
  return isSet ? 1 : 0;
}

export type Board = 'daily' | 'quiz';

export interface Tables {
  schema_version: { version: number };
  /** Deleting a server deletes all that belongs to it. */
  servers: { guild_id: string; bot_id: string; language: Language | null; removed_at: number | null };
  /** Servers that are being erased. */
  erasures: {
    guild_id: string;
    /** Set as the server's own row is deleted. From then on the server may start afresh. */
    erased: Flag;
    /** JSON: how to edit the reply that says that it is running, if there is one. */
    reply: string | null;
    /** These two are for retrying that edit. */
    due_at: number;
    failures: number;
  };
  /** Deleting a member deletes all that belongs to them. */
  members: { guild_id: string; user_id: string; name: string };
  schedules: {
    guild_id: string;
    channel_id: string;
    /** Set if that is a thread or a forum post, in which no thread can be opened. */
    in_thread: Flag;
    /** Minutes after local midnight. */
    minute: number;
    timezone: string;
    /** One bit a day, from Monday in the lowest. */
    days: number;
    role_id: string | null;
    /** `own` posts only the group's own problems. */
    kind: Kind | 'mixed' | 'course' | 'own';
    /** JSON: its `ServerPlace` in the course, kept while it uses another kind. */
    place: string;
    difficulty: Difficulty;
    thread: Flag;
    paused: Flag;
    /** The date on which the latest pause was to end, if it was given one. */
    paused_until: string | null;
    /** It skips pauses and holidays. Null if one of them has no end, or if the channel is gone. */
    next_at: number | null;
    error: DeliveryFailure | 'thread' | 'groupPost' | null;
    error_at: number | null;
  };
  challenges: {
    guild_id: string;
    date: string;
    created_at: number;
    /** `own` is a problem of the group's own. */
    kind: Kind | 'own';
    question: string;
    /** JSON: its `CourseItem`. Null outside the course. */
    course_item: string | null;
    /** These two are set just before the post is sent. */
    opened_at: number | null;
    closes_at: number | null;
    /** These two are set once Discord is known to have it. */
    channel_id: string | null;
    message_id: string | null;
    /** How long the bot was down while it was open. */
    down_ms: Generated<number>;
    /** Set once its answer may be known, from a later post or an unranked try. That closes it, whatever the clock says. */
    revealed: Generated<Flag>;
    /** Set once its reminder has been queued, or found needless. */
    reminded: Generated<Flag>;
    /** The same for the summary of its week. One challenge of the week has it. */
    summarised: Generated<Flag>;
    /** Set if nobody is held to it, as with a post outside the schedule. Its points count, but it is never due. */
    optional: Generated<Flag>;
    /** Set while an organiser has it count for nothing. Its results are kept, so that this can be undone. */
    cancelled: Generated<Flag>;
    /** Set on a week's challenges once an organiser has changed the week's figures after it was settled. */
    corrected: Generated<Flag>;
  };
  /** Pauses that are booked ahead. `until` is the date on which posts start again, or null for a pause with no end. */
  holidays: { guild_id: string; first_date: string; until: string | null };
  /** A server has a row from its first rule or roster member. 0 turns a rule off. */
  study_groups: {
    guild_id: string;
    /** Days a week. */
    goal: number;
    /** For each member, a month. */
    passes: number;
    /** For each day short. */
    fine: number;
    /** Hours before the deadline. */
    reminder: number;
    summary: Flag;
    /** Whether a missed challenge counts as attended if it is answered before its week is settled. */
    catchup: Generated<Flag>;
    /** When a reminder or a summary may next be due. Null if none is waiting. */
    check_at: number | null;
  };
  /** Rules that have since been changed. They hold for the weeks before the Monday `until`, back to the previous row. */
  past_rules: { guild_id: string; until: string; goal: number; fine: number; catchup: Flag };
  /** A row for each stay on a roster. The dates are those of the first and last challenge that count. */
  roster: {
    guild_id: string;
    /** Counts up in order of joining. */
    seat: number;
    user_id: string;
    first_date: string;
    /** Null while the member is on the roster. */
    last_date: string | null;
    /** The date of an earlier challenge that was still open when the member joined. It counts only if they answer it. */
    open_date: string | null;
  };
  /** Challenges that a roster member answered after the deadline, but before the week was settled. */
  late_answers: { guild_id: string; user_id: string; date: string };
  /** Challenges that a member solved after they had closed, for no points. */
  past_solves: { guild_id: string; user_id: string; date: string };
  /** Fines given by hand, and payments. The fines for days short are not stored: they follow from the attendance. */
  entries: {
    guild_id: string;
    id: string;
    user_id: string;
    date: string;
    kind: 'fine' | 'paid';
    amount: number;
    note: string | null;
  };
  excuses: { guild_id: string; user_id: string; date: string; source: 'organiser' | 'pass' };
  /** A group's own problems, until they are posted. With no date, they go out in order of `place`. */
  problems: {
    guild_id: string;
    id: string;
    place: number;
    title: string;
    link: string | null;
    answer: string | null;
    date: string | null;
  };
  results: {
    guild_id: string;
    user_id: string;
    date: string;
    guesses: string;
    /** What the guesses earned. While the challenge is cancelled, these points are not in `totals`. */
    points: number;
    finished: Flag;
    /** How many of the last guesses at an own problem are stored as typed. Format 8 stored them without spacing. */
    as_typed: Generated<number>;
  };
  /** Points summed as they are scored, so that a board never reads a year of results. */
  totals: { guild_id: string; board: Board; period: string; user_id: string; points: number };
  /** Keys on which a public /keypad would give away an open question. */
  spoilers: { guild_id: string; keys: string; source: string; until: number; guarded_at: number };
  outbox: {
    key: string;
    kind: string;
    guild_id: string;
    subject: string;
    priority: number;
    /** When it may next be taken: the end of a lease, or of a back-off. */
    due_at: number;
    expires_at: number;
    failures: Generated<number>;
    refused: Generated<Flag>;
    /** JSON, set from just before a post is sent until its outcome is known. */
    unsure: string | null;
    /** Set if its post may have gone out already without this database knowing, as after a restore. */
    late: Generated<Flag>;
  };
  quizzes: {
    id: string;
    guild_id: string;
    channel_id: string;
    /** Null once the host has erased their data. */
    host_id: string | null;
    language: Language;
    rounds: number;
    seconds: number;
    kind: Kind | 'mixed';
    /** JSON: the units that it draws on. Null if it was given none, in a server with no lesson out. */
    units: string | null;
    difficulty: Difficulty;
    pace: 'timer' | 'host';
    /** Set if it plays a member's file. Then each question has its own seconds, and no kind, unit or difficulty. */
    from_file: Generated<Flag>;
    round: number;
    phase: 'postingQuestion' | 'open' | 'postingResult' | 'between' | 'ended';
    /** When the phase is over, or is given up on. */
    due_at: number | null;
    silent_rounds: Generated<number>;
    ending: 'finished' | 'stopped' | 'silent' | 'idle' | 'outage' | 'blocked' | 'erased' | null;
    ended_at: number | null;
  };
  /** Whose file a quiz plays. That is not its host if another member pressed Play again. */
  quiz_authors: { quiz_id: string; guild_id: string; user_id: string };
  /** How to reach a quiz's host privately, and in which language. `fault` is the refusal that they are told of. */
  quiz_tokens: {
    quiz_id: string;
    token: string;
    language: Language;
    expires_at: number;
    fault: DeliveryFailure | null;
  };
  quiz_rounds: {
    quiz_id: string;
    round: number;
    question: string;
    /** What answers are timed from. An outage moves it on. */
    opened_at: number | null;
    closes_at: number | null;
    message_id: string | null;
    result_id: string | null;
  };
  quiz_answers: {
    quiz_id: string;
    round: number;
    guild_id: string;
    user_id: string;
    interaction_id: string;
    choice: number;
    correct: number;
    elapsed: number;
  };
  /** What /stats needs of ranked quizzes, after the quizzes themselves are gone. */
  quiz_tallies: { guild_id: string; user_id: string; kind: Kind; answered: number; correct: number };
  /** How many ranked quizzes a member played on a date, for the attendance sheet. Format 8's have an empty date. */
  quiz_counts: { guild_id: string; user_id: string; date: string; played: number };
  /** Practice belongs to the member, and to no server. */
  learners: { user_id: string; profile: string; practised_at: number };
  practice_questions: {
    id: string;
    user_id: string;
    asked_at: number;
    question: string;
    /** The name of its lesson, if it has one. */
    lesson: string | null;
    given: string | null;
  };
  heartbeats: { shard_count: number; shard_id: number; seen_at: number };
  /** One row: the first moment that no process has reserved for a request to Discord. */
  pace: { id: number; next_at: number };
}

/** The database, or a transaction on it. Inside a transaction use only its own handle: SQLite has one connection. */
export type Db = Kysely<Tables>;
