"""An OpenAI-style bot on loopback that waits, then answers. Usage: bot_server.py SECONDS BYTES"""

import asyncio
import json
import sys

from aiohttp import web


async def main(delay, size):
    text = "承知しました。" + "あ" * (size // 3)
    body = json.dumps({"model": "bench", "choices": [{"message": {"content": text}, "finish_reason": "stop"}]})

    async def answer(request):
        await request.read()
        await asyncio.sleep(delay)
        return web.Response(text=body, content_type="application/json")

    app = web.Application()
    app.router.add_post("/v1/chat/completions", answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(runner.addresses[0][1], flush=True)
    # It ends by itself, should the benchmark die without stopping it.
    await asyncio.sleep(600)


asyncio.run(main(float(sys.argv[1]), int(sys.argv[2])))
