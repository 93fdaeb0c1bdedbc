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
            The images are frames of one video, in order. Below are a question about it and 5 possible answers, in no particular order.

            Question: What is the hand doing?

            1. The hand is writing a letter
            2. The hand is holding a black bottle
            3. The hand is pouring a drink
            4. The hand is tilting a bottle
            5. The hand is lifting a flask

            Rate each answer by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 5 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' {''scores'': [3, 0, 1, 2, 1]}'}}]
      created: 1798177970
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 19, prompt_tokens: 304, total_tokens: 323, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-CMVOr28oKOuIOwKUyj3DIjI6vRnbh7f6
      timings:
        cache_n: 141
        prompt_n: 163
        prompt_ms: 3274.554
        prompt_per_token_ms: 20.089288343558284
        prompt_per_second: 49.77777126289565
        predicted_n: 19
        predicted_ms: 894.717
        predicted_per_token_ms: 47.09036842105263
        predicted_per_second: 21.23576505196615
