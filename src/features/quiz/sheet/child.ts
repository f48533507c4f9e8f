// The process that reads one file. Its libraries, and whatever the file unpacks to, never enter the bot's memory.
import { serveJob } from '../../../sandbox/serve.js';
import { questionsIn } from './questions.js';
import { refused } from './reading.js';

const MOST_MEMORY = 200 * 1024 * 1024;

/** Node's limit on the heap leaves out buffers, which a zip fills if it lies about its size. */
function endIfTooLarge(): void {
  if (process.memoryUsage.rss() > MOST_MEMORY) process.kill(process.pid, 'SIGKILL');
}

serveJob(async (job) => {
  setInterval(endIfTooLarge, 10);
  const file = Buffer.from(job as string, 'base64');
  const isZip = file.toString('latin1', 0, 4) === 'PK\x03\x04';
  const grids = isZip
    ? await (await import('./workbook.js')).workbookGrids(file)
    : (await import('./csv.js')).csvGrids(file);
  return typeof grids === 'string' ? refused(grids) : questionsIn(grids);
});
