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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: |-
            The images are frames of one video, in order. You are writing the wrong options of a multiple-choice question about it.

            Question: What is the rabbit doing?
            Correct answer: The rabbit is standing on the grass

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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' The answer is The rabbit is sitting on the grass.'}
      created: 1798178036
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 308, total_tokens: 320, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-nsnirRQ11cIH9pyxX9sy1JRvI5X0MmdC
      timings:
        cache_n: 141
        prompt_n: 167
        prompt_ms: 3506.479
        prompt_per_token_ms: 20.99688023952096
        prompt_per_second: 47.626122956960536
        predicted_n: 12
        predicted_ms: 593.672
        predicted_per_token_ms: 49.47266666666667
        predicted_per_second: 20.21318168955248
