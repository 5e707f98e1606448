import { bundledScaffolds, CIP, CipError, type Finding, fallback, GroundedCIP, verify } from "cip-feed";
import { anthropic } from "cip-feed/anthropic";
import { openai } from "cip-feed/openai";
import { redisStore } from "cip-feed/redis";

export async function findingsFor(question: string, url: string): Promise<readonly Finding[] | string> {
  try {
    const cip = await CIP.fromDirectory(bundledScaffolds(), fallback([anthropic(), openai()]));
    const conversation = new GroundedCIP(cip).conversation({ store: redisStore({ url }) });
    const answer = await conversation.say(question, { dataContext: [], onUncertain: "remove" });
    // @ts-expect-error: the types are real, not `any`
    answer.document.render("pdf");
    return verify(answer.response.content, answer.document).findings;
  } catch (error) {
    if (error instanceof CipError) return error.code;
    throw error;
  }
}
