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
          text: |
            LIST 6 wrong answers, one a line.
            Q: What is the woman doing?
            A: The woman is walking across the grass
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Cannot be answered'}}]
      created: 1798180680
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 175, total_tokens: 180, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-MIGG8db8EbLYqATajRCRv5cuPtAaLLYj
      timings:
        cache_n: 140
        prompt_n: 35
        prompt_ms: 1400.904
        prompt_per_token_ms: 40.02582857142857
        prompt_per_second: 24.98386755980424
        predicted_n: 5
        predicted_ms: 485.838
        predicted_per_token_ms: 97.16760000000001
        predicted_per_second: 10.2914963424022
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
            RATE how well the pictures support each answer to: What is the woman doing?
            * The woman is walking across the grass
            * Cannot be answered
            Give one percentage a line.
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' 2.0.'}}]
      created: 1798180682
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 184, total_tokens: 190, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-O1FqBotGf4fNMeDS5ckAqBUOITpxmpXY
      timings:
        cache_n: 140
        prompt_n: 44
        prompt_ms: 1849.327
        prompt_per_token_ms: 42.03015909090909
        prompt_per_second: 23.79243908730041
        predicted_n: 6
        predicted_ms: 538.345
        predicted_per_token_ms: 89.72416666666668
        predicted_per_second: 11.145269297569403
