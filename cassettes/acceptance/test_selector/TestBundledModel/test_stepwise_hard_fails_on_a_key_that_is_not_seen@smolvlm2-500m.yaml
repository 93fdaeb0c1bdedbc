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
      created: 1798178013
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-0ExCdqMw9zQawHB0gfBiAPh192S5bZ12
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 692.818
        prompt_per_token_ms: 28.867416666666667
        prompt_per_second: 34.641132303144545
        predicted_n: 7
        predicted_ms: 252.097
        predicted_per_token_ms: 36.01385714285714
        predicted_per_second: 27.76708965199903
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
      created: 1798178013
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-zwN2ESPSOJGRB2VMB43FOrtnuI22mF60
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.585
        prompt_per_token_ms: 39.585
        prompt_per_second: 25.262094227611467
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
      created: 1798178014
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 13, prompt_tokens: 164, total_tokens: 177, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-DrkTLHVJ8LHp0wUXo0fmoEZqVdW9rSgO
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 43.038
        prompt_per_token_ms: 43.038
        prompt_per_second: 23.23528044983503
        predicted_n: 13
        predicted_ms: 523.777
        predicted_per_token_ms: 40.29053846153847
        predicted_per_second: 24.819722897339897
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
      created: 1798178014
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-MfuFfvBgKuRMMwxuco6Jq98Wrb99Qior
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 41.167
        prompt_per_token_ms: 41.167
        prompt_per_second: 24.291301285009837
        predicted_n: 7
        predicted_ms: 252.872
        predicted_per_token_ms: 36.12457142857143
        predicted_per_second: 27.681989306842986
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
      created: 1798178014
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-rbPFCp3lJT06DK6oNcezi4eiuIY6Kc6f
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 51.129
        prompt_per_token_ms: 51.129
        prompt_per_second: 19.558371961117956
        predicted_n: 9
        predicted_ms: 335.023
        predicted_per_token_ms: 37.22477777777778
        predicted_per_second: 26.86382725962098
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
      created: 1798178015
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-flTnk5z27UXcAt42IzPB0XTj7pcooKbr
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 44.976
        prompt_per_token_ms: 44.976
        prompt_per_second: 22.23408039843472
        predicted_n: 11
        predicted_ms: 477.817
        predicted_per_token_ms: 43.437909090909095
        predicted_per_second: 23.0213659204256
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
      created: 1798178015
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-BeTyZKGHdUScsauaPgbdFCJ7Twxz7sMF
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 45.07
        prompt_per_token_ms: 45.07
        prompt_per_second: 22.18770800976259
        predicted_n: 9
        predicted_ms: 343.82
        predicted_per_token_ms: 38.20222222222222
        predicted_per_second: 26.17648769705078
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
      created: 1798178016
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-JWWd3vxj4FRUN9KdK96evqbtz5ETnPU0
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.382
        prompt_per_token_ms: 39.382
        prompt_per_second: 25.39231120816617
        predicted_n: 6
        predicted_ms: 226.763
        predicted_per_token_ms: 37.79383333333333
        predicted_per_second: 26.459343014512946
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
      created: 1798178016
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-dZxXGu3IXl9pV8SaYVgDsJCKgvoCP2Uf
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 687.815
        prompt_per_token_ms: 27.512600000000003
        prompt_per_second: 36.3469828369547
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
        - {type: text, text: 'The hand is holding a piece of tape. Is that true? Answer yes or no.'}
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
            logprob: -0.38317620754241943
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.38317620754241943}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1500123739242554}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.457150936126709}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.961516857147217}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.59591293334961}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.843235969543457}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.070249557495117}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.142562866210938}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.239261627197266}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.349162101745605}
      created: 1798178017
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-MOS8oCjscYuULBk9hqQuelYIqtKGklrC
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 576.315
        prompt_per_token_ms: 28.81575
        prompt_per_second: 34.703243885722216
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
      created: 1798178018
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-nLatxUlf1cmucKdX3kcTQ1gvBdN9MMqQ
      timings:
        cache_n: 143
        prompt_n: 23
        prompt_ms: 673.32
        prompt_per_token_ms: 29.274782608695656
        prompt_per_second: 34.15909225925266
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
        - {type: text, text: 'The hand is swimming in the sea. Is that true? Answer yes or no.'}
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
            logprob: -0.028822066262364388
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.028822066262364388}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.658346176147461}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.295656204223633}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.378035545349121}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.936151504516602}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.30437183380127}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.132461547851562}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.166705131530762}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.389899253845215}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.614374160766602}
      created: 1798178018
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-H65d5MN99haAYAp2ILrqjOeKmOAEpiaT
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 568.969
        prompt_per_token_ms: 29.945736842105266
        prompt_per_second: 33.39373498380404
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
      created: 1798178019
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-ZHr4BxXJgvumFzuokyzgeb1kWNZfAsTU
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 731.051
        prompt_per_token_ms: 34.811952380952384
        prompt_per_second: 28.725766054625463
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
      created: 1798178020
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-65yDg09oig4WnW2r09g1rSEj44wjdpuw
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 689.116
        prompt_per_token_ms: 32.81504761904762
        prompt_per_second: 30.47382443594402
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
      created: 1798178021
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-h2wWkYGNyf1EqcW2XO8gfrtWjlmb70fE
      timings:
        cache_n: 143
        prompt_n: 27
        prompt_ms: 862.511
        prompt_per_token_ms: 31.94485185185185
        prompt_per_second: 31.303948587322367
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
      created: 1798178022
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-bQhvlKuRYMSFYebUNe28kgsm1DAH7B3U
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 684.24
        prompt_per_token_ms: 28.51
        prompt_per_second: 35.075412136092595
        predicted_n: 5
        predicted_ms: 179.003
        predicted_per_token_ms: 35.800599999999996
        predicted_per_second: 27.932492751518133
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
      seed: 2041589688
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
        message: {role: assistant, content: The hand is holding the cup with their fingers next to a marker}
      created: 1798178022
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-KzR8iY38x1yWCeh3JCx1hO3Od3Jq8hPS
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 54.116
        prompt_per_token_ms: 54.116
        prompt_per_second: 18.47882326853426
        predicted_n: 11
        predicted_ms: 416.351
        predicted_per_token_ms: 37.85009090909091
        predicted_per_second: 26.42001580397309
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
      seed: 1018365055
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
      - finish_reason: length
        index: 0
        message: {role: assistant, content: The hand is holding an empty black bucket which seems to be full of objects of its}
      created: 1798178023
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 164, total_tokens: 178, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-zR0Qpyq7N1vQAuDJE1YCr3P9zIasm6MJ
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 63.999
        prompt_per_token_ms: 63.999
        prompt_per_second: 15.625244144439757
        predicted_n: 14
        predicted_ms: 804.777
        predicted_per_token_ms: 57.48407142857143
        predicted_per_second: 17.396123398158743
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
      seed: 1221728146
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
        message: {role: assistant, content: The hand is possibly preparing for toasting}
      created: 1798178024
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 164, total_tokens: 171, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-wC8AjbtNuNrLVgYCCzWvDGEIxdJlznXE
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 64.364
        prompt_per_token_ms: 64.364
        prompt_per_second: 15.536635386240755
        predicted_n: 7
        predicted_ms: 426.576
        predicted_per_token_ms: 60.93942857142857
        predicted_per_second: 16.40973706912719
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
      seed: 920199610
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
        message: {role: assistant, content: The hand is about to put something into the cylindrical object}
      created: 1798178024
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-r4asYF8jLiinv5AIh6q5KbRER6x1uvfc
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 76.101
        prompt_per_token_ms: 76.101
        prompt_per_second: 13.140431794588771
        predicted_n: 9
        predicted_ms: 522.667
        predicted_per_token_ms: 58.074111111111115
        predicted_per_second: 17.21937677335665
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
      seed: 1519769914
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
        message: {role: assistant, content: The hand is folding down a zippered black plastic water bottle}
      created: 1798178025
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-U01j4Ku8atZ9KBx7KqgTimnDfWJhfEiZ
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 62.278
        prompt_per_token_ms: 62.278
        prompt_per_second: 16.0570345868525
        predicted_n: 11
        predicted_ms: 464.559
        predicted_per_token_ms: 42.23263636363637
        predicted_per_second: 23.678370239302218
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
      seed: 1134910777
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
        message: {role: assistant, content: The hand is grabbing onto the mug by the handle for grabbing it}
      created: 1798178025
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 164, total_tokens: 176, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-dtHNgNEzaYiJuYDFB72fezxAO0aIfu87
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.976
        prompt_per_token_ms: 38.976
        prompt_per_second: 25.6568144499179
        predicted_n: 12
        predicted_ms: 517.26
        predicted_per_token_ms: 43.105
        predicted_per_second: 23.199164830066117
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
      seed: 708845850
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The hand is holding a black object}}
      created: 1798178026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-S2jPLHlB6WCj0bqDbRFfoMIXFNoUgK5G
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 55.009
        prompt_per_token_ms: 55.009
        prompt_per_second: 18.17884346197895
        predicted_n: 5
        predicted_ms: 157.62
        predicted_per_token_ms: 31.524
        predicted_per_second: 31.7218627077782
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
      seed: 412292145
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The hand is taking out an umbrella}}
      created: 1798178026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-kuuCHZUPCXD3vI2J86memsttaIrtxgb5
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.917
        prompt_per_token_ms: 38.917
        prompt_per_second: 25.695711385769712
        predicted_n: 5
        predicted_ms: 156.472
        predicted_per_token_ms: 31.294400000000003
        predicted_per_second: 31.954598905874533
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
      seed: 980499790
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
        message: {role: assistant, content: The hand is showing the features of the cylindrical container}
      created: 1798178026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 164, total_tokens: 172, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-yM18hJZ1cRa4H2gc4yD2Sz25YTZ7qtUq
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 60.852
        prompt_per_token_ms: 60.852
        prompt_per_second: 16.433313613356997
        predicted_n: 8
        predicted_ms: 305.733
        predicted_per_token_ms: 38.216625
        predicted_per_second: 26.16662251049118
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
      seed: 837113392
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
        message: {role: assistant, content: The hand is possibly drinking from the cup}
      created: 1798178026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-RZzvRoTjsbxvdGn1EJfYUL1TUAVryZ1s
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.953
        prompt_per_token_ms: 40.953
        prompt_per_second: 24.4182355383
        predicted_n: 6
        predicted_ms: 234.569
        predicted_per_token_ms: 39.094833333333334
        predicted_per_second: 25.578827551807784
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
      seed: 282849984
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The hand is in process of emptying}}
      created: 1798178027
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-QSToLS2Nj8kVel4SB6NjDdhT1wwc3udv
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 44.375
        prompt_per_token_ms: 44.375
        prompt_per_second: 22.535211267605632
        predicted_n: 6
        predicted_ms: 204.7
        predicted_per_token_ms: 34.11666666666667
        predicted_per_second: 29.31118710307768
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
      seed: 1471783874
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
        message: {role: assistant, content: The hand is transferring something out of a cup}
      created: 1798178027
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 164, total_tokens: 172, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-ilFp2vMmT8d5FAWtIH0M6sKru3fDWNGF
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.017
        prompt_per_token_ms: 40.017
        prompt_per_second: 24.989379513706673
        predicted_n: 8
        predicted_ms: 301.046
        predicted_per_token_ms: 37.63075
        predicted_per_second: 26.57401194501837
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
      seed: 1345059627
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
        message: {role: assistant, content: The hand is selecting a bottle top for use of the bathroom}
      created: 1798178028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 164, total_tokens: 174, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-sE9Ce1UJwxyCHvh5ZvARURF4YkY0cCNw
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.822
        prompt_per_token_ms: 38.822
        prompt_per_second: 25.75859048992839
        predicted_n: 10
        predicted_ms: 386.519
        predicted_per_token_ms: 38.6519
        predicted_per_second: 25.871949373769464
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
          text: The hand is grabbing onto the mug by the handle for grabbing it. Is that true? Answer yes or no.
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
            logprob: -0.2683596909046173
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2683596909046173}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4596859216690063}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.246251583099365}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.50276517868042}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.270464897155762}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.786163330078125}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.977943420410156}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.068471908569336}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.250316619873047}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.628216743469238}
      created: 1798178028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-JrCapL83k3OtXgQQGGK7WQBY35DxI8N2
      timings:
        cache_n: 140
        prompt_n: 29
        prompt_ms: 781.563
        prompt_per_token_ms: 26.95044827586207
        prompt_per_second: 37.105134199034495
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
        - {type: text, text: 'The hand is selecting a bottle top for use of the bathroom. Is that true? Answer yes or no.'}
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
            logprob: -0.6883465051651001
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6883465051651001}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7022891640663147}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.605236530303955}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.65448522567749}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.210419654846191}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.440682411193848}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.45874309539795}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.500035285949707}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.682269096374512}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.784685134887695}
      created: 1798178029
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-ZdygNTxiR6WqYbbvl8oI3r8E4tGD3QLF
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 677.898
        prompt_per_token_ms: 28.24575
        prompt_per_second: 35.40355628722905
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
        - {type: text, text: 'The hand is transferring something out of a cup. Is that true? Answer yes or no.'}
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
            logprob: -0.6005619168281555
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6005619168281555}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8043621778488159}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.075849533081055}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.195326805114746}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.5796966552734375}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.270108222961426}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.404021263122559}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.842439651489258}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.993352890014648}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.122610092163086}
      created: 1798178030
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-QTo5VYH46tSPFvai7WDpuk1QHwOL3Sg4
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 611.437
        prompt_per_token_ms: 29.11604761904762
        prompt_per_second: 34.345320940669275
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
      created: 1798178030
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-ddXt4vo1qTk6tKDW4flX5EB8NOwpKpE9
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 521.601
        prompt_per_token_ms: 28.977833333333333
        prompt_per_second: 34.50913629383379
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
        - {type: text, text: 'The hand is taking out an umbrella. Is that true? Answer yes or no.'}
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
            logprob: -0.30325862765312195
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.30325862765312195}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.350900411605835}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.398138523101807}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.039996147155762}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.192267417907715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.71457576751709}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.842377662658691}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.16440200805664}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.177070617675781}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.214371681213379}
      created: 1798178031
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-FDnQ37jmwevqYLjL9LbpsGbqwI9V6SFZ
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 547.783
        prompt_per_token_ms: 28.830684210526318
        prompt_per_second: 34.68526770637278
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
          text: The hand is folding down a zippered black plastic water bottle. Is that true? Answer yes or no.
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
            logprob: -0.34317317605018616
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.34317317605018616}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2462836503982544}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.332062721252441}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.621309280395508}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.461496353149414}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.669971466064453}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.828559875488281}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.912238121032715}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.23836612701416}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.398524284362793}
      created: 1798178032
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-I43JTrOW9QLEndlTDQY8YQFUksMW5vdp
      timings:
        cache_n: 143
        prompt_n: 25
        prompt_ms: 836.605
        prompt_per_token_ms: 33.4642
        prompt_per_second: 29.882680595980183
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
