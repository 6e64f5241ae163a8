import { request } from "node:http";

/** Resolves to an answer whose body has not been read. Unlike `fetch`, this decodes nothing. */
export const begin = (url, headers = {}, method = "GET") =>
  new Promise((resolve, reject) => request(url, { headers, method, agent: false }, resolve).on("error", reject).end());

export const bodyOf = async (response) => Buffer.concat(await response.toArray());

export async function raw(url, headers, method) {
  const response = await begin(url, headers, method);
  return { status: response.statusCode, headers: response.headers, body: await bodyOf(response) };
}
