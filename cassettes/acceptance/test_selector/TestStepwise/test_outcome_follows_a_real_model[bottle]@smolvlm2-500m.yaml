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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1506248500
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is adjusting the grip of the cup}
      created: 1798177971
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-9AR6lWrHTgZ14eyQNgVOkq7fUDMEdmuS
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 701.916
        prompt_per_token_ms: 29.2465
        prompt_per_second: 34.19212555348503
        predicted_n: 7
        predicted_ms: 251.096
        predicted_per_token_ms: 35.87085714285714
        predicted_per_second: 27.877783795839044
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2124486618
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is either pouring liquid inside the container}
      created: 1798177972
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-viF8vdH7jgijjKcJdlJevWYv6GmWZMa7
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 56.147
        prompt_per_token_ms: 56.147
        prompt_per_second: 17.810390581865462
        predicted_n: 7
        predicted_ms: 241.218
        predicted_per_token_ms: 34.459714285714284
        predicted_per_second: 29.019393245943505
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 539918005
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is picking up a can from the ground to turn it inwards}
      created: 1798177972
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 13, prompt_tokens: 164, total_tokens: 177, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-14bqmtqCBLyLUrjdRRNBvN75isuqdtSb
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.949
        prompt_per_token_ms: 39.949
        prompt_per_second: 25.031915692507948
        predicted_n: 13
        predicted_ms: 488.969
        predicted_per_token_ms: 37.613
        predicted_per_second: 26.586552521734507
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1662928035
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is dropping the container down to earth}
      created: 1798177972
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-Zxu0On9WVDPkn3h3RLwvrXV5UazYmaU6
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.147
        prompt_per_token_ms: 39.147
        prompt_per_second: 25.544741614938566
        predicted_n: 7
        predicted_ms: 252.655
        predicted_per_token_ms: 36.09357142857143
        predicted_per_second: 27.705764778057034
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 935950272
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is showing what is being done with a vacuum}
      created: 1798177973
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-fd2rIHAHUlO6OEyfsfV9aPzaF96rsimb
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 46.119
        prompt_per_token_ms: 46.119
        prompt_per_second: 21.68303735987337
        predicted_n: 9
        predicted_ms: 327.512
        predicted_per_token_ms: 36.39022222222222
        predicted_per_second: 27.479909133100467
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1371263227
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is about to hold out the cup after carrying it upwards}
      created: 1798177973
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-2SzPNVx1MtL6huKTxBzpQpVg4EYN4Hiv
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 54.94
        prompt_per_token_ms: 54.94
        prompt_per_second: 18.201674554058975
        predicted_n: 11
        predicted_ms: 391.182
        predicted_per_token_ms: 35.562000000000005
        predicted_per_second: 28.119903267532756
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1311103712
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is putting the drinking cup into its holder}
      created: 1798177974
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-5fL43Ro0bO65NESIvPugWnM5KkXyJEhh
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 55.559
        prompt_per_token_ms: 55.559
        prompt_per_second: 17.99888406918771
        predicted_n: 9
        predicted_ms: 329.78
        predicted_per_token_ms: 36.642222222222216
        predicted_per_second: 27.290921220207416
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 17173606
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is holding a piece of tape}
      created: 1798177974
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-fqnG2AjuVat4IqE6OJpxug2QVQ8yekmf
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.002
        prompt_per_token_ms: 40.002
        prompt_per_second: 24.998750062496875
        predicted_n: 6
        predicted_ms: 221.077
        predicted_per_token_ms: 36.84616666666667
        predicted_per_second: 27.13986529580192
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
        - {type: text, text: Name one thing the hand could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1116175794
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is manipulating the object}
      created: 1798177974
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-Z6oTYxz7ifIpX7pVmuYdrgixBcN1gFqH
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.236
        prompt_per_token_ms: 39.236
        prompt_per_second: 25.486797838719546
        predicted_n: 5
        predicted_ms: 155.84
        predicted_per_token_ms: 31.168
        predicted_per_second: 32.08418891170431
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
        - {type: text, text: 'The hand is putting the drinking cup into its holder. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.28526487946510315
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.28526487946510315}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4058284759521484}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.090093612670898}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.573093414306641}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.003426551818848}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.709766387939453}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.02816390991211}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.071499824523926}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.498857498168945}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.71505355834961}
      created: 1798177975
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-UiibPoIbkp7TDrsGRmxlRjX2VKWvsp1Y
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 714.363
        prompt_per_token_ms: 28.574520000000003
        prompt_per_second: 34.996213409709064
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The hand is manipulating the object. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.0918067917227745
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0918067917227745}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.450500965118408}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.7584710121154785}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.017533302307129}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.299148559570312}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.498395919799805}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.766552925109863}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.845993041992188}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.949727058410645}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.235187530517578}
      created: 1798177976
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-MItgJkz8gXwb6GaG75tmjcGxa6xxBHN3
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 514.445
        prompt_per_token_ms: 28.58027777777778
        prompt_per_second: 34.989163078657576
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The hand is showing what is being done with a vacuum. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.6724186539649963
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6724186539649963}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.72674560546875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.6067609786987305}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.884626388549805}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -7.586513519287109}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.820137977600098}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -7.893251419067383}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.504353523254395}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.597020149230957}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.645607948303223}
      created: 1798177976
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-wtkvZAIV77Gw3f2vTi5Qt7AybIUwp8fr
      timings:
        cache_n: 143
        prompt_n: 23
        prompt_ms: 644.724
        prompt_per_token_ms: 28.031478260869566
        prompt_per_second: 35.67417995917633
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The hand is holding a black bottle. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.19610463082790375
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.19610463082790375}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7345510721206665}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.401947498321533}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.946333408355713}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.034050941467285}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.227567672729492}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.893547058105469}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.311277389526367}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.493102073669434}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.556724548339844}
      created: 1798177977
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-LrgKqKpbxdgTul2DDsdFSOtHdznzDF3y
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 559.628
        prompt_per_token_ms: 29.454105263157896
        prompt_per_second: 33.95112467567741
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The hand is dropping the container down to earth. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.34965768456459045
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.34965768456459045}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2295881509780884}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.380654811859131}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.462315082550049}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.209040641784668}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.004712104797363}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.209127426147461}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.223424911499023}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.634493827819824}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.735357284545898}
      created: 1798177977
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-PG5VwL7d8LbBRZmR9kkOxE3E9ameCLeg
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 601.865
        prompt_per_token_ms: 28.660238095238096
        prompt_per_second: 34.89154544623794
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The hand is adjusting the grip of the cup. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.07198410481214523
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.07198410481214523}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.6790072917938232}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.282719612121582}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.642507553100586}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.127362251281738}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.362343788146973}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.459284782409668}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.625388145446777}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.801494598388672}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.886453628540039}
      created: 1798177978
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-zrCq24GhACWn0uTWJ2PWsPu7ko4FVNzb
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 599.011
        prompt_per_token_ms: 28.52433333333333
        prompt_per_second: 35.05778691877111
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
          text: The hand is picking up a can from the ground to turn it inwards. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5247274041175842
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5247274041175842}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9073453545570374}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.349780559539795}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -7.615407466888428}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -7.65654993057251}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.713662624359131}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.837707042694092}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.434248924255371}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.465837478637695}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.58120346069336}
      created: 1798177979
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Bpe4KGthdWasoKJWIiXUFFtRDyrJ9rIN
      timings:
        cache_n: 143
        prompt_n: 27
        prompt_ms: 743.381
        prompt_per_token_ms: 27.53262962962963
        prompt_per_second: 36.32054088011397
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
