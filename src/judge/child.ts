// The process that judges one submission. The judge runs here too, so that none of its work delays the bot's replies.
import { openGuest } from '../sandbox/guest.js';
import { serveJob } from '../sandbox/serve.js';
import type { Submission } from './verdict.js';

serveJob(async (job) => {
  const submission = job as Submission;
  // The interpreter starts on its own thread while the judge loads.
  const guest = openGuest(submission.language, submission.code);
  const { judgeCode } = await import('./judge-code.js');
  return judgeCode(submission, guest);
});
