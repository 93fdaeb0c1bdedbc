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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: text
          text: |-
            The images are frames of one video, in order. You are writing the wrong options of a multiple-choice question about it.

            Question: What is the woman doing?
            Correct answer: The woman is walking across the grass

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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' {''distractors'': ["...", ...]}'}}]
      created: 1798177965
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 308, total_tokens: 319, prompt_tokens_details: {cached_tokens: 307}}
      id: chatcmpl-7NkbyZKPThbtvBMm9tJoi1JdwkfhZNnX
      timings:
        cache_n: 307
        prompt_n: 1
        prompt_ms: 49.054
        prompt_per_token_ms: 49.054
        prompt_per_second: 20.385697394707872
        predicted_n: 11
        predicted_ms: 522.439
        predicted_per_token_ms: 47.494454545454545
        predicted_per_second: 21.055089685111565
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: text
          text: |-
            The images are frames of one video, in order. You are writing the wrong options of a multiple-choice question about it.

            Question: What is the woman doing?
            Correct answer: The woman is walking across the grass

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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' {''distractors'': ["...", ...]}'}}]
      created: 1798177966
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 308, total_tokens: 319, prompt_tokens_details: {cached_tokens: 307}}
      id: chatcmpl-oZujjILxaq5gUmHNuK64xwGAFXCL3aQa
      timings:
        cache_n: 307
        prompt_n: 1
        prompt_ms: 55.841
        prompt_per_token_ms: 55.841
        prompt_per_second: 17.907988753783062
        predicted_n: 11
        predicted_ms: 502.079
        predicted_per_token_ms: 45.64354545454545
        predicted_per_second: 21.908902782231483
