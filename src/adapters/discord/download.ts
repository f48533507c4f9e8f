import { DefaultUserAgent } from 'discord.js';
import { Agent, request } from 'undici';
import { messageOf } from '../../platform/host-error.js';
import type { Download } from '../../platform/interactions/command.js';
import type { Logger } from '../../platform/log.js';
import { TIMEOUT, withDeadline } from './http.js';

/** An attachment's address is signed, and is not the API's. So the request goes without the token. */
export function createDownload(log: Logger): Download {
  return async (url, mostBytes) => {
    const dispatcher = new Agent({ maxResponseSize: mostBytes });
    try {
      return await withDeadline(TIMEOUT, async (signal) => {
        const headers = { 'user-agent': DefaultUserAgent };
        const { statusCode, body } = await request(url, { dispatcher, signal, headers });
        const data = Buffer.from(await body.arrayBuffer());
        if (statusCode !== 200) throw new Error(`Status ${statusCode}`);
        return data;
      });
    } catch (error) {
      log.warn({ cause: messageOf(error) }, 'Could not download an attachment');
      return undefined;
    } finally {
      await dispatcher.destroy();
    }
  };
}
