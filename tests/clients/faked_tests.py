"""A user's layer A tests for each SDK. `check_clients.py` runs them in a project of their own."""

import asyncio
import base64
import json
import os

import pydantic
import pytest

from pytest_qgen.models import HttpError, tool_call

pytestmark = pytest.mark.layer_a
# A provider listens here, and must get nothing.
URL = os.environ["PROVIDER_URL"]
QUESTION = [{"role": "user", "content": "Rain in Oslo?"}]
PNG = b"\x89PNG\r\n\x1a\n\xfb\xff\xfe"
ENCODED = base64.b64encode(PNG).decode()
IMAGE = f"data:image/png;base64,{ENCODED}"
PARAMETERS = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOL = {"type": "function", "function": {"name": "weather", "parameters": PARAMETERS}}


class Place(pydantic.BaseModel):
    city: str


def weather(city: str) -> str:
    """Give the forecast for a city."""
    return f"sun over {city}"


class OpenAIChat:
    def __init__(self, url):
        import openai

        client = openai.OpenAI(base_url=f"{url}/v1", api_key="k", _strict_response_validation=True)
        self.client, self.create = client, client.chat.completions.create
        self.fixed = {"model": "gpt-4o"}

    def tool_loop(self):
        messages = list(QUESTION)
        while True:
            said = self.create(messages=messages, tools=[TOOL], **self.fixed).choices[0].message
            if not said.tool_calls:
                return said.content
            messages.append(said)
            for call in said.tool_calls:
                result = weather(**json.loads(call.function.arguments))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

    def stream(self):
        chunks = self.create(messages=QUESTION, stream=True, **self.fixed)
        return [chunk.choices[0].delta.content for chunk in chunks]

    def structured(self):
        asking = {"messages": QUESTION, "response_format": Place, **self.fixed}
        with self.client.chat.completions.stream(**asking) as stream:
            return stream.get_final_completion().choices[0].message.parsed

    def image(self):
        part = {"type": "image_url", "image_url": {"url": IMAGE}}
        self.create(messages=[{"role": "user", "content": [part]}], **self.fixed)


class OpenAIResponses:
    def __init__(self, url):
        self.responses = OpenAIChat(url).client.responses

    def tool_loop(self):
        items, tools = list(QUESTION), [{"type": "function", **TOOL["function"]}]
        while True:
            with self.responses.stream(model="gpt-4o", input=items, tools=tools) as stream:
                response = stream.get_final_response()
            calls = [item for item in response.output if item.type == "function_call"]
            if not calls:
                return response.output_text
            items += response.output
            for call in calls:
                result = {"call_id": call.call_id, "output": weather(**json.loads(call.arguments))}
                items.append({"type": "function_call_output", **result})

    def stream(self):
        events = self.responses.create(model="gpt-4o", input=QUESTION, stream=True)
        return [event.delta for event in events if event.type == "response.output_text.delta"]

    def structured(self):
        return self.responses.parse(model="gpt-4o", input=QUESTION, text_format=Place).output_parsed

    def image(self):
        part = {"type": "input_image", "image_url": IMAGE}
        self.responses.create(model="gpt-4o", input=[{"role": "user", "content": [part]}])


class Anthropic:
    def __init__(self, url):
        import anthropic

        client = anthropic.Anthropic(base_url=url, api_key="k", _strict_response_validation=True)
        self.client, self.messages = client, client.messages
        self.fixed = {"model": "claude", "max_tokens": 99}

    def tool_loop(self):
        messages, tools = list(QUESTION), [{"name": "weather", "input_schema": PARAMETERS}]
        while True:
            with self.messages.stream(messages=messages, tools=tools, **self.fixed) as stream:
                said = stream.get_final_message()
            if said.stop_reason != "tool_use":
                return said.content[0].text
            results = [
                {"type": "tool_result", "tool_use_id": call.id, "content": weather(**call.input)}
                for call in said.content
            ]
            messages.append({"role": "assistant", "content": said.content})
            messages.append({"role": "user", "content": results})

    def stream(self):
        with self.messages.stream(messages=QUESTION, **self.fixed) as stream:
            return list(stream.text_stream)

    def structured(self):
        return self.messages.parse(
            messages=QUESTION, output_format=Place, **self.fixed
        ).parsed_output

    def image(self):
        source = {"type": "base64", "media_type": "image/png", "data": ENCODED}
        message = {"role": "user", "content": [{"type": "image", "source": source}]}
        self.messages.create(messages=[message], **self.fixed)


class AnthropicRunner(Anthropic):
    def __init__(self, url):
        super().__init__(url)
        self.messages = self.client.beta.messages

    def tool_loop(self):
        from anthropic import beta_tool

        asking = {"messages": QUESTION, "tools": [beta_tool(weather)], **self.fixed}
        return self.messages.tool_runner(**asking).until_done().content[0].text


class GoogleGenai:
    def __init__(self, url):
        from google import genai

        options = {"base_url": url, "retry_options": {"attempts": 2, "initial_delay": 0.01}}
        self.client = genai.Client(api_key="k", http_options=options)

    def ask(self, contents="Rain in Oslo?", **config):
        return self.client.models.generate_content(model="gemini", contents=contents, config=config)

    def tool_loop(self):
        chat = self.client.chats.create(model="gemini", config={"tools": [weather]})
        return chat.send_message("Rain in Oslo?").text

    def stream(self):
        chunks = self.client.models.generate_content_stream(model="gemini", contents="Rain?")
        return [chunk.text for chunk in chunks]

    def structured(self):
        return self.ask(response_mime_type="application/json", response_schema=Place).parsed

    def image(self):
        from google.genai import types

        self.ask([types.Part.from_bytes(data=PNG, mime_type="image/png")])


class Ollama:
    def __init__(self, url):
        import ollama

        self.client = ollama.Client(url)

    def tool_loop(self):
        messages = list(QUESTION)
        while (said := self.client.chat("llama", messages, tools=[weather]).message).tool_calls:
            messages.append(said)
            for call in said.tool_calls:
                messages.append({"role": "tool", "content": weather(**call.function.arguments)})
        return said.content

    def stream(self):
        return [part.message.content for part in self.client.chat("llama", QUESTION, stream=True)]

    def structured(self):
        said = self.client.generate("llama", "Where?", format=Place.model_json_schema())
        return Place.model_validate_json(said.response)

    def image(self):
        self.client.chat("llama", [{"role": "user", "images": [PNG]}])


class LiteLLM(OpenAIChat):
    def __init__(self, url, model):
        import litellm

        paths = {"openai": "/v1", "gemini": "/v1beta"}
        base = url + paths.get(model.partition("/")[0], "")
        self.create, self.fixed = (
            litellm.completion,
            {"model": model, "api_base": base, "api_key": "k"},
        )

    def structured(self):
        reply = self.create(messages=QUESTION, response_format=Place, **self.fixed)
        return Place.model_validate_json(reply.choices[0].message.content)


class LangChain:
    def __init__(self, url, api):
        from langchain_anthropic import ChatAnthropic
        from langchain_openai import ChatOpenAI

        if api == "anthropic":
            self.model = ChatAnthropic(model="claude", base_url=url, api_key="k")
        else:
            where = {"base_url": f"{url}/v1", "use_responses_api": api == "responses"}
            self.model = ChatOpenAI(model="gpt-4o", api_key="k", **where)

    def tool_loop(self):
        from langchain_core.tools import tool

        messages, model = list(QUESTION), self.model.bind_tools([tool(weather)])
        while (said := model.invoke(messages)).tool_calls:
            messages += [said, *map(tool(weather).invoke, said.tool_calls)]
        return said.text

    def stream(self):
        return [chunk.text for chunk in self.model.stream(QUESTION)]

    def structured(self):
        return self.model.with_structured_output(Place).invoke(QUESTION)

    def image(self):
        part = {"type": "image", "base64": ENCODED, "mime_type": "image/png"}
        self.model.invoke([{"role": "user", "content": [part]}])


class PydanticAI:
    def __init__(self, url, api):
        from pydantic_ai.models import anthropic, google, openai
        from pydantic_ai.providers.anthropic import AnthropicProvider
        from pydantic_ai.providers.google import GoogleProvider
        from pydantic_ai.providers.openai import OpenAIProvider

        model, name, provider, path = {
            "chat": (openai.OpenAIChatModel, "gpt-4o", OpenAIProvider, "/v1"),
            "responses": (openai.OpenAIResponsesModel, "gpt-4o", OpenAIProvider, "/v1"),
            "anthropic": (anthropic.AnthropicModel, "claude-sonnet-4-5", AnthropicProvider, ""),
            "gemini": (google.GoogleModel, "gemini-2.5-flash", GoogleProvider, ""),
        }[api]
        self.model = model(name, provider=provider(base_url=url + path, api_key="k"))

    def agent(self, **options):
        from pydantic_ai import Agent

        return Agent(self.model, tools=[weather], **options)

    def tool_loop(self):
        return asyncio.run(self.agent().run("Rain in Oslo?")).output

    def stream(self):
        async def pieces():
            async with self.agent().run_stream("Rain?") as run:
                return [text async for text in run.stream_text(delta=True, debounce_by=None)]

        return asyncio.run(pieces())

    def structured(self):
        from pydantic_ai import Agent

        return asyncio.run(Agent(self.model, output_type=Place).run("Where?")).output

    def image(self):
        from pydantic_ai import BinaryContent

        asyncio.run(self.agent().run([BinaryContent(PNG, media_type="image/png")]))


class OpenAIAgents:
    def __init__(self, url):
        import agents
        import openai

        agents.set_tracing_disabled(True)
        client = openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="k")
        model = agents.OpenAIResponsesModel("gpt-4o", client)
        self.runner = agents.Runner
        self.agent = agents.Agent("a", model=model, tools=[agents.function_tool(weather)])

    def tool_loop(self):
        return asyncio.run(self.runner.run(self.agent, "Rain in Oslo?")).final_output

    def stream(self):
        async def pieces():
            events = self.runner.run_streamed(self.agent, "Rain?").stream_events()
            raw = [event.data async for event in events if event.type == "raw_response_event"]
            return [event.delta for event in raw if event.type == "response.output_text.delta"]

        return asyncio.run(pieces())

    def structured(self):
        agent = self.agent.clone(output_type=Place)
        return asyncio.run(self.runner.run(agent, "Where?")).final_output

    def image(self):
        part = {"type": "input_image", "image_url": IMAGE, "detail": "auto"}
        asyncio.run(self.runner.run(self.agent, [{"role": "user", "content": [part]}]))


SDKS = {
    "openai": [(OpenAIChat,), (OpenAIResponses,)],
    "anthropic": [(Anthropic,), (AnthropicRunner,)],
    "google_genai": [(GoogleGenai,)],
    "ollama": [(Ollama,)],
    "litellm": [
        (LiteLLM, "openai/gpt-4o"),
        (LiteLLM, "anthropic/claude-sonnet-4-5"),
        (LiteLLM, "gemini/gemini-2.5-flash"),
        (LiteLLM, "ollama_chat/llama3.1"),
    ],
    "langchain": [(LangChain, api) for api in ("chat", "responses", "anthropic")],
    "pydantic_ai": [(PydanticAI, api) for api in ("chat", "responses", "anthropic", "gemini")],
    "openai_agents": [(OpenAIAgents,)],
}


class TestSdk:
    @pytest.fixture(
        params=SDKS.get(os.environ["SDK"], ()),
        ids=lambda how: "-".join([how[0].__name__, *how[1:]]),
    )
    def sdk(self, request):
        kind, *options = request.param
        return kind(URL, *options)

    def test_tool_loop(self, sdk, fake_vlm):
        calls = [tool_call("weather", {"city": city}) for city in ("Oslo", "San Remo")]
        fake_vlm.queue(calls, "No rain.")
        assert sdk.tool_loop() == "No rain."
        first, second = fake_vlm.calls
        assert first.model
        assert list(first.tools["weather"].parameters["properties"]) == ["city"]
        assert "sun over Oslo" in second.prompt
        assert "sun over San Remo" in second.prompt

    def test_stream(self, sdk, fake_vlm):
        fake_vlm.queue("No rain today.")
        assert list(filter(None, sdk.stream())) == ["No", " rain", " today."]

    def test_structured_output(self, sdk, fake_vlm):
        fake_vlm.queue({"city": "San Remo"})
        assert sdk.structured() == Place(city="San Remo")

    def test_image(self, sdk, fake_vlm):
        fake_vlm.queue("A dot.")
        sdk.image()
        assert fake_vlm.calls[0].images == (IMAGE,)

    def test_error(self, sdk, fake_vlm):
        fake_vlm.inject(HttpError(400, "Not like that"))
        with pytest.raises(Exception, match="Not like that"):
            sdk.tool_loop()

    def test_spoiled_stream(self, sdk, fake_vlm, spoil_each_call):
        fake_vlm.queue("No rain today.")
        runs = spoil_each_call(lambda: "".join(filter(None, sdk.stream())), bool, ["cut_off"])
        # openai-agents alone refuses a reply that was cut off.
        assert runs[0].result == "No rain tod" or "incomplete" in str(runs[0].error)


FOR_A_PLACE = {"model": "m", "max_tokens": 99, "response_model": Place}


@pytest.mark.parametrize("api", ["openai", "anthropic"])
class TestInstructor:
    @pytest.fixture
    def client(self, api):
        import anthropic
        import instructor
        import openai

        if api == "anthropic":
            return instructor.from_anthropic(anthropic.Anthropic(base_url=URL, api_key="k"))
        return instructor.from_openai(openai.OpenAI(base_url=f"{URL}/v1", api_key="k"))

    def test_loop_that_mends_a_tools_arguments(self, client, fake_vlm):
        fake_vlm.queue({"town": "Oslo"}, {"city": "Oslo"})
        assert client.create(messages=list(QUESTION), **FOR_A_PLACE).city == "Oslo"
        assert "Field required" in fake_vlm.calls[1].prompt

    def test_stream(self, client, fake_vlm):
        fake_vlm.queue({"city": "San Remo"})
        places = client.create_partial(messages=list(QUESTION), **FOR_A_PLACE)
        assert [place.city for place in places][-2:] == ["San", "San Remo"]
