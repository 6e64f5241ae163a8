import { z } from "zod";
import { RUN_ID } from "../../shared/protocol/runs.ts";

/** A keyset pagination cursor: the sort keys of a page's last row, and how many rows come up to and including it. */
export interface Cursor {
  readonly passed: number;
  readonly score: number;
  readonly endedAt: string;
  readonly id: string;
}

export const cursorOf = ({ passed, score, endedAt, id }: Cursor): string =>
  Buffer.from([passed, score, endedAt, id].join()).toString("base64url");

const fields = z.tuple([z.coerce.number().int().min(0), z.coerce.number(), z.iso.datetime(), z.string().regex(RUN_ID)]);

export const cursorSchema = z.string().transform((text, context): Cursor => {
  const { data } = fields.safeParse(Buffer.from(text, "base64url").toString().split(","));
  if (data) return { passed: data[0], score: data[1], endedAt: data[2], id: data[3] };
  context.addIssue({ code: "custom", message: "Give the `next` of an earlier page" });
  return z.NEVER;
});
