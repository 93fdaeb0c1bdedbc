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
      created: 1798178003
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-T2Ndw7mGtdl0QaxcYHTGj3g5aUAa9Dji
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 706.394
        prompt_per_token_ms: 29.433083333333332
        prompt_per_second: 33.9753735167626
        predicted_n: 7
        predicted_ms: 251.138
        predicted_per_token_ms: 35.87685714285714
        predicted_per_second: 27.873121550701207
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
      created: 1798178003
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-e6eBU67pr8thlYhNmBi3pDPjv9a1LMLR
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.057
        prompt_per_token_ms: 40.057
        prompt_per_second: 24.96442569338692
        predicted_n: 7
        predicted_ms: 265.216
        predicted_per_token_ms: 37.888
        predicted_per_second: 26.39358108108108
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
      created: 1798178004
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 13, prompt_tokens: 164, total_tokens: 177, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-uKfc4WNEtjIFss0e7GbpXAsrg1LDwM5J
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.719
        prompt_per_token_ms: 40.719
        prompt_per_second: 24.558559886048283
        predicted_n: 13
        predicted_ms: 494.876
        predicted_per_token_ms: 38.06738461538461
        predicted_per_second: 26.26920683161034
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
      created: 1798178004
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-hPiS4aAgYBsMKryHvAjYZpC5FF7Bakxm
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.305
        prompt_per_token_ms: 38.305
        prompt_per_second: 26.106252447461166
        predicted_n: 7
        predicted_ms: 230.352
        predicted_per_token_ms: 32.907428571428575
        predicted_per_second: 30.388275335139262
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
      created: 1798178005
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-5d8LfqOfqr6S9V8HCnt43opSOyv4ahY8
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 675.655
        prompt_per_token_ms: 28.152291666666667
        prompt_per_second: 35.52108694526053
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
      created: 1798178006
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-RUXC4j5wdMMw1otH1yzNo0NeQ6d1NAta
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 598.718
        prompt_per_token_ms: 28.51038095238095
        prompt_per_second: 35.074943462531614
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
      created: 1798178006
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-31MJhYcwxeEZLzBmb8zFpQZGHLzR5xjt
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 568.189
        prompt_per_token_ms: 29.904684210526312
        prompt_per_second: 33.43957732374263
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
      created: 1798178007
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-9lQqKjuOlcT6gaOY4yZg7hsMehpGuMPb
      timings:
        cache_n: 143
        prompt_n: 27
        prompt_ms: 822.193
        prompt_per_token_ms: 30.451592592592593
        prompt_per_second: 32.83900495382471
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
      created: 1798178008
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ciFzzAI2ugocvX0dDfuuhQV3v3eRggu2
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 752.353
        prompt_per_token_ms: 31.348041666666663
        prompt_per_second: 31.899919319787386
        predicted_n: 9
        predicted_ms: 361.044
        predicted_per_token_ms: 40.116
        predicted_per_second: 24.92770964203809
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
      created: 1798178009
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-M94cGF1T0kxlX9eQuiQQiq15Qc6FdMlA
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 48.553
        prompt_per_token_ms: 48.553
        prompt_per_second: 20.596049677671825
        predicted_n: 11
        predicted_ms: 446.931
        predicted_per_token_ms: 40.63009090909091
        predicted_per_second: 24.612300332713552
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
      created: 1798178009
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-Wtfy8MIQWdhR4UIh7jcjoPULE0yYmMZi
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 53.743
        prompt_per_token_ms: 53.743
        prompt_per_second: 18.607074409690565
        predicted_n: 9
        predicted_ms: 390.721
        predicted_per_token_ms: 43.413444444444444
        predicted_per_second: 23.034339080827497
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
      created: 1798178010
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-hrJn5zfHLsdjyoSxLqGUnfn9CepRh99I
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 49.868
        prompt_per_token_ms: 49.868
        prompt_per_second: 20.052939760968957
        predicted_n: 6
        predicted_ms: 197.048
        predicted_per_token_ms: 32.84133333333333
        predicted_per_second: 30.449433640534288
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
      created: 1798178010
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-2dvQq6w5JPnmd3RB3D1TzBtjKNbXesre
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.747
        prompt_per_token_ms: 38.747
        prompt_per_second: 25.808449686427338
        predicted_n: 5
        predicted_ms: 158.202
        predicted_per_token_ms: 31.6404
        predicted_per_second: 31.605163019430854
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
      created: 1798178011
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-vKHpChdnfygi5UVMvycTzXJZCcVlSfkz
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 734.274
        prompt_per_token_ms: 28.241307692307693
        prompt_per_second: 35.40912520394294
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
      created: 1798178011
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-7lvUchpVPNf48TIFtYHNVppj4IuUCjYj
      timings:
        cache_n: 143
        prompt_n: 22
        prompt_ms: 634.748
        prompt_per_token_ms: 28.85218181818182
        prompt_per_second: 34.65942389735769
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
      created: 1798178012
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-zaydw8JJmSMo8o3jhXX4gmFPazYZvmfT
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 552.049
        prompt_per_token_ms: 30.66938888888889
        prompt_per_second: 32.60580129662404
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
