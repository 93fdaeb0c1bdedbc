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
          text: |
            LIST 6 wrong answers, one a line.
            Q: What is the hand doing?
            A: The hand is holding a black bottle
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' Answer: Hold the bottle with the hand'}
      created: 1798180675
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 175, total_tokens: 184, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-LBQ3WIti99su9IROg7R3aJ3a8r6Nkqex
      timings:
        cache_n: 140
        prompt_n: 35
        prompt_ms: 1296.568
        prompt_per_token_ms: 37.0448
        prompt_per_second: 26.994341985919753
        predicted_n: 9
        predicted_ms: 801.281
        predicted_per_token_ms: 89.03122222222221
        predicted_per_second: 11.232014736403336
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
            RATE how well the pictures support each answer to: What is the hand doing?
            * The hand is holding a black bottle
            * Answer: Hold the bottle with the hand
            Give one percentage a line.
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Hold the bottle with the hand'}}]
      created: 1798180678
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 188, total_tokens: 195, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-68e8mWyFRLv70ACWCeLd67EzzPrJs6LZ
      timings:
        cache_n: 140
        prompt_n: 48
        prompt_ms: 2057.368
        prompt_per_token_ms: 42.86183333333333
        prompt_per_second: 23.33077990908773
        predicted_n: 7
        predicted_ms: 715.931
        predicted_per_token_ms: 102.27585714285715
        predicted_per_second: 9.777478555894353
