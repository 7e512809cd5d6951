// An agent built with Vercel's AI SDK, on a scripted model. The user's last message names the scene.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { convertToModelMessages, simulateReadableStream, stepCountIs, streamText, tool, validateUIMessages } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const usage = { inputTokens: { total: 7 }, outputTokens: { total: 3 } };
const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });
const say = (id, ...pieces) => [
  { type: "text-start", id },
  ...pieces.map((delta) => ({ type: "text-delta", id, delta })),
  { type: "text-end", id },
];
const call = { type: "tool-call", toolCallId: "c", toolName: "refund", input: '{"order":2}' };

const STEPS = {
  hello: [[...say("t", "こんに", "ちは"), finish("stop")]],
  refund: [
    [...say("t", "確認します"), call, finish("tool-calls")],
    [...say("u", "返金しました"), finish("stop")],
  ],
  silent: [[...say("t", "確認します"), call, finish("tool-calls")], [finish("stop")]],
  stopped: [[...say("t", "こんに"), finish("content-filter")]],
  broken: [[...say("t", "こんに"), { type: "error", error: new Error("the model is gone") }]],
};

createServer(async (request, response) => {
  if (request.method === "GET") return response.end();
  const messages = await validateUIMessages(await json(request));
  const steps = [...STEPS[messages.at(-1).parts[0].text]];
  const doStream = async () => ({ stream: simulateReadableStream({ chunks: steps.shift() }) });
  streamText({
    model: new MockLanguageModelV3({ doStream }),
    messages: await convertToModelMessages(messages),
    tools: { refund: tool({ inputSchema: z.object({ order: z.number() }), execute: async () => "done" }) },
    stopWhen: stepCountIs(2),
    onError: () => {},
  }).pipeUIMessageStreamToResponse(response);
}).listen(process.argv[2], "127.0.0.1");
