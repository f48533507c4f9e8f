import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

/**
 * Packs a request's files and JSON into one Buffer. discord.js would copy each file into a Blob, whose memory V8 does
 * not count, so sent files would pile up between full garbage collections.
 */
export function asMultipart({ files, ...data }: RequestData): RequestData {
  if (!files?.length) return data;
  const boundary = randomUUID();
  const part = (field: string, type: string, content: Uint8Array | string): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`),
    typeof content === 'string' ? Buffer.from(content) : content,
    Buffer.from('\r\n'),
  ];
  const parts = files.flatMap(({ name, data: content, contentType = 'application/octet-stream' }, index) =>
    part(
      `name="files[${index}]"; filename="${encodeURIComponent(name)}"`,
      contentType,
      content instanceof Uint8Array ? content : String(content),
    ),
  );
  const json = part('name="payload_json"', 'application/json', JSON.stringify(data.body));
  return {
    ...data,
    body: Buffer.concat([...json, ...parts, Buffer.from(`--${boundary}--\r\n`)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
