"""One loopback service that speaks as OpenAI, Anthropic, Gemini and Bedrock. It echoes a prompt."""

import json
import re
import struct
import zlib

from pytest_qgen.models import HttpResponse
from pytest_qgen.models.apis.base import json_response


def respond(request):
    words = re.search(r"question \d+", request.body.decode())[0].partition(" ")
    streams = request.json.get("stream") or "stream" in request.url
    for sign, provider in [("/messages", _anthropic), ("ontent", _gemini), ("/converse", _bedrock)]:
        if sign in request.url:
            return provider(words, streams)
    return _openai(words, streams)


def _events(events, named=False, end=""):
    lines = (f"event: {e.get('type')}\n" * named + f"data: {json.dumps(e)}\n\n" for e in events)
    return HttpResponse(200, {"content-type": "text/event-stream"}, ("".join(lines) + end).encode())


def _openai(words, streams):
    def reply(field, text, finish_reason):
        message = {"role": "assistant", "content": text}
        choice = {"index": 0, field: message, "finish_reason": finish_reason}
        return {"id": "1", "created": 1, "model": "m", "choices": [choice]}

    if not streams:
        return json_response(reply("message", "".join(words), "stop"))
    chunks = [*(reply("delta", word, None) for word in words), reply("delta", "", "stop")]
    return _events(chunks, end="data: [DONE]\n\n")


def _anthropic(words, streams):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "1", "type": "message", "role": "assistant", "model": "m", "usage": usage}
    if not streams:
        return json_response(message | {"content": [{"type": "text", "text": "".join(words)}]})
    deltas = ({"type": "text_delta", "text": word} for word in words)
    events = [
        {"type": "message_start", "message": message | {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_stop"},
    ]
    return _events(events, named=True)


def _gemini(words, streams):
    def reply(text):
        return {"candidates": [{"content": {"role": "model", "parts": [{"text": text}]}}]}

    return _events(map(reply, words)) if streams else json_response(reply("".join(words)))


def _bedrock(words, streams):
    if not streams:
        message = {"role": "assistant", "content": [{"text": "".join(words)}]}
        return json_response({"output": {"message": message}, "stopReason": "end_turn"})
    frames = b"".join(_frame({"contentBlockIndex": 0, "delta": {"text": word}}) for word in words)
    return HttpResponse(200, {"content-type": "application/vnd.amazon.eventstream"}, frames)


def _frame(event):
    """AWS's binary event stream: two lengths, headers and a payload, with two checksums."""
    pairs = {b":message-type": b"event", b":event-type": b"contentBlockDelta"}
    headers = b"".join(
        bytes([len(name)]) + name + struct.pack(">BH", 7, len(value)) + value
        for name, value in pairs.items()
    )
    payload = json.dumps(event).encode()
    frame = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame += struct.pack(">I", zlib.crc32(frame)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))
