import { randomUUID } from 'node:crypto';
import type { RawFile, RequestData } from 'discord.js';

/**
 * Packs a request's files and JSON into one Buffer. discord.js would copy each file into a Blob, whose memory V8 does
 * not count, so sent files would pile up between full garbage collections.
 */
export function multipartOf(json: unknown, files: RawFile[]): { body: Buffer; headers: Record<string, string> } {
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
  const payload = part('name="payload_json"', 'application/json', JSON.stringify(json));
  return {
    body: Buffer.concat([...payload, ...parts, Buffer.from(`--${boundary}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}

/** A request for discord.js, with its files already packed. */
export function asMultipart({ files, ...data }: RequestData): RequestData {
  return files?.length ? { ...data, ...multipartOf(data.body, files), passThroughBody: true } : data;
}
