version: 1
model: smolvlm2-500m
calls:
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8148 bytes, sha256 ec5ab97a9c35d16b5ff68082c6e8755cdeab79bfceaf3f940049d66e7477e9e3>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: text
          text: |-
            The images are frames of one video, in order. You are writing the wrong options of a multiple-choice question about it.

            Question: What is the hand doing?
            Correct answer: The hand is holding a black bottle

            Subtitles:
            (none)

            Other parts of the video:
            (none)

            Write 6 near-misses. Each one must
            - be built from people, things and actions that really appear in this video, so that nobody can rule it out as absent;
            - still be a false answer to the question;
            - match the correct answer in length, grammar and detail;
            - differ from all the others.

            Reply with one JSON object and nothing else: {"distractors": ["...", "..."]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' - Hold a bottle.'}}]
      created: 1798177965
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 308, total_tokens: 314, prompt_tokens_details: {cached_tokens: 307}}
      id: chatcmpl-zCyQgi68Sqc5inPlXUFFHl0IK9u2nEza
      timings:
        cache_n: 307
        prompt_n: 1
        prompt_ms: 127.834
        prompt_per_token_ms: 127.834
        prompt_per_second: 7.82264499272494
        predicted_n: 6
        predicted_ms: 268.123
        predicted_per_token_ms: 44.68716666666666
        predicted_per_second: 22.377789298195232
