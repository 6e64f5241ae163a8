import { request, type Agent, type IncomingMessage } from "node:http";

/** One request. It is plain data, so that it can be passed to another process. */
export interface Call {
  readonly method: string;
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** The server trusts one proxy, so a header gives each caller an address of its own. Resolves before the body is read. */
export function begin(url: string, call: Call, address: string, agent: Agent | false): Promise<IncomingMessage> {
  const headers = { "X-Forwarded-For": address, "Accept-Encoding": "gzip, br", ...call.headers };
  return new Promise((resolve, reject) => {
    request(url + call.path, { method: call.method, headers, agent }, resolve)
      .on("upgrade", (response, socket) => {
        socket.destroy();
        resolve(response);
      })
      .on("error", reject)
      .end(call.body);
  });
}

/** Reads the rest of an answer, and resolves to its status. */
export async function finish(response: IncomingMessage): Promise<number> {
  const status = response.statusCode ?? 0;
  if (status !== 101) await new Promise((resolve, reject) => response.on("end", resolve).on("error", reject).resume());
  return status;
}

export const send = (...asked: Parameters<typeof begin>): Promise<number> => begin(...asked).then(finish);
