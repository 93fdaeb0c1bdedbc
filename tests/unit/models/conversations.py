"""One conversation, spelt for each API by hand: an image, a tool's call and result, a schema."""

import base64
import json
from copy import deepcopy

from pytest_qgen.models import HttpRequest

PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n\xfb\xff\xfe").decode()
IMAGE = f"data:image/png;base64,{PNG}"
SCHEMA = {"type": "object", "properties": {"city_name": {"type": "string"}}}
WEATHER = {"name": "weather", "description": "Forecast"}
OSLO = {"city_name": "Oslo"}
CHAT_CALL = {"name": "weather", "arguments": json.dumps(OSLO)}

URLS = {
    "chat": "https://api.openai.com/v1/chat/completions",
    "responses": "https://api.openai.com/v1/responses",
    "anthropic": "https://api.anthropic.com/v1/messages",
    "gemini": "https://generativelanguage.googleapis.com/v1beta/models/m:generateContent",
    "ollama": "http://localhost:11434/api/chat",
}
BODIES = {
    "chat": {
        "model": "m",
        "messages": [
            {"role": "system", "content": "Be brief"},
            {
                "role": "user",
                "content": [
                    {"type": "image_url", "image_url": {"url": IMAGE}},
                    {"type": "text", "text": "Rain?"},
                ],
            },
            {
                "role": "assistant",
                "content": None,
                "tool_calls": [{"id": "c", "type": "function", "function": CHAT_CALL}],
            },
            {"role": "tool", "tool_call_id": "c", "content": '{"sky": "dry"}'},
        ],
        "tools": [{"type": "function", "function": WEATHER | {"parameters": SCHEMA}}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "x", "schema": SCHEMA}},
        "max_completion_tokens": 20,
        "temperature": 0.5,
    },
    "responses": {
        "model": "m",
        "instructions": "Be brief",
        "input": [
            {
                "role": "user",
                "content": [
                    {"type": "input_image", "image_url": IMAGE},
                    {"type": "input_text", "text": "Rain?"},
                ],
            },
            {"type": "function_call", "call_id": "c", **CHAT_CALL},
            {"type": "function_call_output", "call_id": "c", "output": '{"sky": "dry"}'},
        ],
        "tools": [{"type": "function", **WEATHER, "parameters": SCHEMA}],
        "text": {"format": {"type": "json_schema", "name": "x", "schema": SCHEMA}},
        "max_output_tokens": 20,
        "temperature": 0.5,
    },
    "anthropic": {
        "model": "m",
        "system": "Be brief",
        "messages": [
            {
                "role": "user",
                "content": [
                    {
                        "type": "image",
                        "source": {"type": "base64", "media_type": "image/png", "data": PNG},
                    },
                    {"type": "text", "text": "Rain?"},
                ],
            },
            {
                "role": "assistant",
                "content": [{"type": "tool_use", "id": "c", "name": "weather", "input": OSLO}],
            },
            {
                "role": "user",
                "content": [
                    {"type": "tool_result", "tool_use_id": "c", "content": '{"sky": "dry"}'}
                ],
            },
        ],
        "tools": [WEATHER | {"input_schema": SCHEMA}],
        "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
        "max_tokens": 20,
        "temperature": 0.5,
    },
    "gemini": {
        "system_instruction": {"parts": {"text": "Be brief"}},
        "contents": [
            {
                "role": "user",
                "parts": [
                    {"inline_data": {"mime_type": "image/png", "data": "iVBORw0KGgr7__4"}},
                    {"text": "Rain?"},
                ],
            },
            {
                "role": "model",
                "parts": [{"functionCall": {"id": "c", "name": "weather", "args": OSLO}}],
            },
            {
                "role": "user",
                "parts": [
                    {"functionResponse": {"id": "c", "name": "weather", "response": {"sky": "dry"}}}
                ],
            },
        ],
        "tools": [{"functionDeclarations": [WEATHER | {"parametersJsonSchema": SCHEMA}]}],
        "generationConfig": {
            "responseMimeType": "application/json",
            "responseSchema": {"type": "OBJECT", "properties": {"city_name": {"type": "STRING"}}},
            "maxOutputTokens": 20,
            "temperature": 0.5,
        },
    },
    "ollama": {
        "model": "m",
        "messages": [
            {"role": "system", "content": "Be brief"},
            {"role": "user", "content": "Rain?", "images": [PNG]},
            {
                "role": "assistant",
                "tool_calls": [{"id": "c", "function": {"name": "weather", "arguments": OSLO}}],
            },
            {"role": "tool", "tool_call_id": "c", "content": '{"sky": "dry"}'},
        ],
        "tools": [{"type": "function", "function": WEATHER | {"parameters": SCHEMA}}],
        "format": SCHEMA,
        "options": {"num_predict": 20, "temperature": 0.5},
        "stream": False,
    },
}
GONE = object()


def post(url, body, headers=()):
    return HttpRequest("POST", url, dict(headers), json.dumps(body).encode())


def request_to(api, changes=(), *, stream=False, url=None):
    """`changes` maps a path such as "messages.0.role" to its new value, or to GONE."""
    body, url = deepcopy(BODIES[api]), url or URLS[api]
    for path, value in dict(changes).items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        holder = body
        for step in steps:
            holder = holder[step]
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    if stream and api == "gemini":
        url = url.replace(":generate", ":streamGenerate") + "?alt=sse"
    elif stream:
        body["stream"] = True
    return post(url, body, {"anthropic-version": "2023-06-01"} if api == "anthropic" else {})
