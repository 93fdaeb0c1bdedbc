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
        - {type: text, text: 'A hand is holding a black bottle. Is that true? Answer yes or no.'}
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
            logprob: -0.21297699213027954
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.21297699213027954}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6621805429458618}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.202757358551025}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.429462909698486}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.8119478225708}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.96560287475586}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.146729469299316}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.153351783752441}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.303298950195312}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.343711853027344}
      created: 1798183364
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 0}}
      id: chatcmpl-OweTsXeY3BOExMHHxtATV1gxnkxloJIy
      timings:
        cache_n: 0
        prompt_n: 162
        prompt_ms: 40229.138
        prompt_per_token_ms: 248.328012345679
        prompt_per_second: 4.02693192183238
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
        - {type: text, text: 'A hand is pouring water into a glass. Is that true? Answer yes or no.'}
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
            logprob: -0.10734190791845322
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.10734190791845322}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.3073484897613525}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.021730422973633}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.952006340026855}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.958036422729492}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.132923126220703}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.158661842346191}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.198260307312012}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.371410369873047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.52313232421875}
      created: 1798183366
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-AoNvEeuL0hxSz1ImDaIBeLsB87JOsWmV
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 1962.502
        prompt_per_token_ms: 98.1251
        prompt_per_second: 10.191072416741488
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
        - {type: text, text: 'A hand is tilting a bottle. Is that true? Answer yes or no.'}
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
            logprob: -0.4896562695503235
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4896562695503235}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9587706327438354}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.142240524291992}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.151115417480469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.503503799438477}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.649107933044434}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.762884140014648}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.057872772216797}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.120840072631836}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.305755615234375}
      created: 1798183368
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-wqoRTCT534tRDiSuz7DyAkqfIwrRRK58
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 1836.091
        prompt_per_token_ms: 96.63636842105262
        prompt_per_second: 10.348070983409865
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
        - {type: text, text: 'Two hands are unscrewing a lid. Is that true? Answer yes or no.'}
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
            logprob: -0.4954303205013275
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4954303205013275}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9464133977890015}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.502200603485107}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.764689922332764}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.2176513671875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.052225112915039}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.133378028869629}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.229886054992676}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.399665832519531}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.399726867675781}
      created: 1798183370
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-iuUKY2JhH8GzqEeaxJjuRwn1jwGandrd
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 2382.831
        prompt_per_token_ms: 103.60134782608696
        prompt_per_second: 9.65238407591642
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
        - {type: text, text: 'An arm is reaching in front of a plain wall. Is that true? Answer yes or no.'}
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
            logprob: -0.499950647354126
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.499950647354126}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9364627003669739}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.719839572906494}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.108262062072754}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.642922401428223}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.910215377807617}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.992026329040527}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.109917640686035}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.415234565734863}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.419684410095215}
      created: 1798183373
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-mbH44FCXI5YXRz5Ajt8on2p03KeJ3cuw
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 2478.202
        prompt_per_token_ms: 99.12808000000001
        prompt_per_second: 10.08795893151567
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
        - {type: text, text: 'A person is drinking from a bottle. Is that true? Answer yes or no.'}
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
            logprob: -0.5325421094894409
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5325421094894409}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8954609036445618}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.544472694396973}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.790036201477051}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.904809951782227}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.943056106567383}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.992005348205566}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.083683013916016}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.122124671936035}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.18591594696045}
      created: 1798183375
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-TH1lCDH9z7FkSoEhv0CsOudB2ZDQvCmN
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 2040.607
        prompt_per_token_ms: 92.75486363636364
        prompt_per_second: 10.781105818023756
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
        - {type: text, text: 'Fingers are gripping a dark container. Is that true? Answer yes or no.'}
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
            logprob: -0.12287864089012146
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.12287864089012146}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.1679627895355225}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.77087926864624}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.148737907409668}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.025318145751953}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.143884658813477}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.395273208618164}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.44403076171875}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.661955833435059}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.934988975524902}
      created: 1798183377
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-L6mOklc5n8EtryF90cms6YyVKL20jk9h
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 1963.169
        prompt_per_token_ms: 85.35517391304349
        prompt_per_second: 11.715751420280169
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
        - {type: text, text: 'A bottle is lying on a wooden table. Is that true? Answer yes or no.'}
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
            logprob: -0.06543168425559998
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06543168425559998}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.78387451171875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.836038589477539}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.99748706817627}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.447507858276367}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.497321128845215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.719350814819336}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.840203285217285}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.072234153747559}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.293455123901367}
      created: 1798183379
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-oOOXrd7pbRv0CeuT6pOWBW5tFEdoFV0S
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 2122.135
        prompt_per_token_ms: 92.26673913043479
        prompt_per_second: 10.838141777031149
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
        - {type: text, text: 'Do the images show this: "A hand is holding a black bottle"? Answer yes or no.'}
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
            logprob: -0.013390145264565945
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.013390145264565945}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.33512544631958}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.644822120666504}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.287018775939941}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.861163139343262}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -13.020498275756836}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.741476058959961}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.867585182189941}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.36366081237793}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.656330108642578}
      created: 1798183382
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CjsFDSkRGF2X2TVCbT7htg9U9dIXpPOG
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 2604.976
        prompt_per_token_ms: 104.19904000000001
        prompt_per_second: 9.597017400544189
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
        - {type: text, text: 'Do the images show this: "A hand is pouring water into a glass"? Answer yes or no.'}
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
            logprob: -0.008874999359250069
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.008874999359250069}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.823705673217773}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.233419418334961}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.368824005126953}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.284868240356445}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.722810745239258}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.323556900024414}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.027050971984863}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.035228729248047}
            - {id: 3349, token: ' Not', bytes: [32, 78, 111, 116], logprob: -13.100702285766602}
      created: 1798183384
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-l2AxcWi7K27RUQxcImUpHAZRAWKQXxfC
      timings:
        cache_n: 150
        prompt_n: 16
        prompt_ms: 1846.401
        prompt_per_token_ms: 115.4000625
        prompt_per_second: 8.665506571974344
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
        - {type: text, text: 'Do the images show this: "A hand is tilting a bottle"? Answer yes or no.'}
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
            logprob: -0.38965439796447754
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.38965439796447754}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1337053775787354}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.795806884765625}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.452657699584961}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.26556396484375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.278227806091309}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.307783126831055}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.51088809967041}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.712834358215332}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.718301773071289}
      created: 1798183386
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-0RnqT8pXGPQfS997RRIM1c5rPQCaj9kU
      timings:
        cache_n: 150
        prompt_n: 15
        prompt_ms: 2144.919
        prompt_per_token_ms: 142.9946
        prompt_per_second: 6.993271074572047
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
        - {type: text, text: 'Do the images show this: "Two hands are unscrewing a lid"? Answer yes or no.'}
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
            logprob: -0.24199651181697845
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.24199651181697845}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.5440022945404053}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.191816329956055}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.204328536987305}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.282496452331543}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.876622200012207}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.923816680908203}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.452699661254883}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.97144603729248}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.064387321472168}
      created: 1798183389
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-hByUIk06cV3W8uMvZ0zsa6BA0ENU7EUv
      timings:
        cache_n: 147
        prompt_n: 19
        prompt_ms: 2613.604
        prompt_per_token_ms: 137.5581052631579
        prompt_per_second: 7.269655234687428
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A big rabbit is standing on the grass. Is that true? Answer yes or no.'}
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
            logprob: -0.2167969048023224
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2167969048023224}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6435718536376953}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.529611587524414}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.832048416137695}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.296431541442871}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.553577423095703}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.929903030395508}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.089126586914062}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.308350563049316}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.45473861694336}
      created: 1798183438
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-cpxfJZchoUjI1Q2RucpQJRv5RJJE2vSo
      timings:
        cache_n: 7
        prompt_n: 156
        prompt_ms: 48645.217
        prompt_per_token_ms: 311.8283141025641
        prompt_per_second: 3.2068928791087523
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A rabbit is eating a carrot. Is that true? Answer yes or no.'}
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
            logprob: -0.6076725721359253
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6076725721359253}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7904843091964722}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.370140075683594}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.654786109924316}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.74238109588623}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.978652954101562}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.229351043701172}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.232888221740723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.408477783203125}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.776680946350098}
      created: 1798183439
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-twbNBtBVXZ1kkWUilxxbD2RJ2Mr8XBbe
      timings:
        cache_n: 141
        prompt_n: 20
        prompt_ms: 1778.654
        prompt_per_token_ms: 88.9327
        prompt_per_second: 11.244457887818541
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A cartoon animal is beside a burrow. Is that true? Answer yes or no.'}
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
            logprob: -0.2691538631916046
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2691538631916046}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4574167728424072}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.176158428192139}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.277552604675293}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.873888969421387}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.88132095336914}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.921542167663574}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.19221305847168}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.22555160522461}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.318724632263184}
      created: 1798183441
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-bE2I7AJoxebJzO5EvLoKTHt6JHs1IUaN
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 1843.653
        prompt_per_token_ms: 87.793
        prompt_per_second: 11.39042976091488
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A rabbit is swimming in a pond. Is that true? Answer yes or no.'}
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
            logprob: -0.06082285940647125
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06082285940647125}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.8453383445739746}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.422889709472656}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.050244331359863}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.290112495422363}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.735675811767578}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.029730796813965}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.214238166809082}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.331567764282227}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.379437446594238}
      created: 1798183443
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-Q6wKBsWNssyDiheb4CUe4D8prDymxCqr
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 1869.206
        prompt_per_token_ms: 89.00980952380952
        prompt_per_second: 11.234716772790158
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A rabbit is stretching out its arm. Is that true? Answer yes or no.'}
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
            logprob: -0.1772504299879074
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1772504299879074}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8261475563049316}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.738097667694092}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.22839069366455}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.820859909057617}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.850743293762207}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.868097305297852}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.895986557006836}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.121356964111328}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.150911331176758}
      created: 1798183445
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-I7Mg1PUTKh29PeLiUISEbNpUXblnHDOv
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 1870.264
        prompt_per_token_ms: 98.43494736842105
        prompt_per_second: 10.158993596625931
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Two rabbits are chasing each other. Is that true? Answer yes or no.'}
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
            logprob: -0.5276256203651428
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5276256203651428}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8950077295303345}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.308836936950684}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.566200256347656}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.773762702941895}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.179131507873535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.575160026550293}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.805479049682617}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.873307228088379}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.07768726348877}
      created: 1798183448
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-BRREBs3RHLY0FhtUEPmPUBtzqyZvLf5U
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 2448.77
        prompt_per_token_ms: 116.60809523809523
        prompt_per_second: 8.575733939896356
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Rocks are lying near a grassy mound. Is that true? Answer yes or no.'}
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
            logprob: -0.1523645669221878
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1523645669221878}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9658392667770386}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.9181976318359375}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.171928405761719}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.693720817565918}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.789156913757324}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.165205955505371}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.176507949829102}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.188425064086914}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.281869888305664}
      created: 1798183451
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-cGJKMtdg0oX9CGeY5MYCsCNnSMpISE13
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 2970.961
        prompt_per_token_ms: 129.17221739130434
        prompt_per_second: 7.741602801248486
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'A bird is sitting on a rabbit. Is that true? Answer yes or no.'}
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
            logprob: -0.509455144405365
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.509455144405365}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9217037558555603}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.630389213562012}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.903619766235352}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.22348403930664}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.258780479431152}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.450995445251465}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.661795616149902}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.668442726135254}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.92699909210205}
      created: 1798183454
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-RILXu14dKfIqsqa2QJzPi0wqCRzR4bvW
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 3296.918
        prompt_per_token_ms: 149.8599090909091
        prompt_per_second: 6.672898749680762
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "A big rabbit is standing on the grass"? Answer yes or no.'}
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
            logprob: -0.08011922240257263
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08011922240257263}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.566828966140747}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.074389457702637}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.988534927368164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.833996772766113}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.930831909179688}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.00352668762207}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.77932357788086}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.793986320495605}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.93093490600586}
      created: 1798183457
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Rg6IQTGREcMcGyQKqXNUym12M7mEnBx9
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 2992.856
        prompt_per_token_ms: 115.10984615384616
        prompt_per_second: 8.687354152688936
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "A rabbit is eating a carrot"? Answer yes or no.'}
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
            logprob: -0.06315315514802933
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06315315514802933}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.8010470867156982}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.5120267868042}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.037060737609863}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.051608085632324}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.186446189880371}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.978252410888672}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.129639625549316}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.399648666381836}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.570969581604004}
      created: 1798183459
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-Z9VWl8TPI4lGwqHKxyaaUO3JTxHy8Lv7
      timings:
        cache_n: 148
        prompt_n: 16
        prompt_ms: 1693.946
        prompt_per_token_ms: 105.871625
        prompt_per_second: 9.445401447271637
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "A cartoon animal is beside a burrow"? Answer yes or no.'}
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
            logprob: -0.027691824361681938
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.027691824361681938}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.6078004837036133}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.072344779968262}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.850180625915527}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.39003849029541}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.635788917541504}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.928646087646484}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.104166030883789}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.305559158325195}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.454533576965332}
      created: 1798183461
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-n2gDOEgNyiiLMtL8i86RYFCcmSfuHbng
      timings:
        cache_n: 148
        prompt_n: 17
        prompt_ms: 1703.52
        prompt_per_token_ms: 100.20705882352941
        prompt_per_second: 9.979336902413825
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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "A rabbit is swimming in a pond"? Answer yes or no.'}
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
            logprob: -0.0013770997757092118
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0013770997757092118}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.69947624206543}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.47833251953125}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.61020278930664}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.754456520080566}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.323692321777344}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.332639694213867}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.910421371459961}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.25809097290039}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.345610618591309}
      created: 1798183463
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-DfIRORHLOhZBQXMFwhcg924TgiSKDKbd
      timings:
        cache_n: 148
        prompt_n: 17
        prompt_ms: 2616.387
        prompt_per_token_ms: 153.90511764705883
        prompt_per_second: 6.49750973384289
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'A woman is walking across the grass. Is that true? Answer yes or no.'}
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
            logprob: -0.3257068693637848
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3257068693637848}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2901290655136108}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.095272541046143}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.737178325653076}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.049422264099121}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.93481731414795}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.164422988891602}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.522993087768555}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.685062408447266}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.814074516296387}
      created: 1798183508
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-sDmdqWInWYdQ4ZmdpmZhLrw6ZcFBczeL
      timings:
        cache_n: 7
        prompt_n: 155
        prompt_ms: 44236.479
        prompt_per_token_ms: 285.3966387096774
        prompt_per_second: 3.5038955066925648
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'A woman is riding a bicycle. Is that true? Answer yes or no.'}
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
            logprob: -0.3107619285583496
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3107619285583496}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3257174491882324}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.550689220428467}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.035941123962402}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.997530937194824}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.578219413757324}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.76266098022461}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.101780891418457}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.3921480178833}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.402896881103516}
      created: 1798183510
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-h3BBSJ0BfMOD67g8OhmEZujUcND2HipA
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 1877.231
        prompt_per_token_ms: 104.2906111111111
        prompt_per_second: 9.588590855360902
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'The sun is shining through the trees. Is that true? Answer yes or no.'}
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
            logprob: -0.06996531784534454
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.06996531784534454}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.7074241638183594}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.7469024658203125}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.856789588928223}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.346210479736328}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.373147964477539}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.540413856506348}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.797784805297852}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.853463172912598}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.126090049743652}
      created: 1798183512
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-xiNAU7jDx8I4Tfln2cPEVhHKuwvLI8k3
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 2385.681
        prompt_per_token_ms: 108.44004545454546
        prompt_per_second: 9.221685548067827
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'A woman is walking a dog. Is that true? Answer yes or no.'}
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
            logprob: -0.29694706201553345
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.29694706201553345}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3662848472595215}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.396539211273193}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.093134880065918}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.204106330871582}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.424016952514648}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.460776329040527}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.645014762878418}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.664450645446777}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.030552864074707}
      created: 1798183515
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CvyBgjCOQN20oW8QhzsrXDqZKfDLLXQK
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 2494.905
        prompt_per_token_ms: 118.805
        prompt_per_second: 8.417154160178443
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'A person is passing a small shed. Is that true? Answer yes or no.'}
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
            logprob: -0.19033196568489075
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.19033196568489075}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.763349175453186}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.289750576019287}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.958014965057373}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.877534866333008}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.677937507629395}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.849689483642578}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.859067916870117}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.207926750183105}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.245611190795898}
      created: 1798183517
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-hCBm9IVoTpAtLJUaz9lrEKGnZvqIdAaQ
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 2289.422
        prompt_per_token_ms: 109.02009523809524
        prompt_per_second: 9.172620862383607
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Rain is falling on the street. Is that true? Answer yes or no.'}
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
            logprob: -0.4528551995754242
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4528551995754242}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.013358235359192}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.668673515319824}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.762845039367676}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.750505447387695}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.204363822937012}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.271188735961914}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.789265632629395}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.86011791229248}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.13062858581543}
      created: 1798183520
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-cVt145cglpemkOQI9WBXfBDjyLfgkwOX
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 3010.126
        prompt_per_token_ms: 143.33933333333334
        prompt_per_second: 6.976452148514713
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Buildings are standing behind a lawn. Is that true? Answer yes or no.'}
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
            logprob: -0.18180151283740997
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18180151283740997}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8064086437225342}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.068130970001221}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.144974708557129}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.674051284790039}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.385310173034668}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.652918815612793}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.84044361114502}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.300497055053711}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.326401710510254}
      created: 1798183524
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-bVn7bxKI28VI8PsPSanfMdhmUQw4JBYw
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 3550.209
        prompt_per_token_ms: 161.37313636363635
        prompt_per_second: 6.196818271825687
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'A child is climbing a slide. Is that true? Answer yes or no.'}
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
            logprob: -0.3306125998497009
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3306125998497009}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2772908210754395}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.199007511138916}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.7037672996521}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.433682441711426}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.90631103515625}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.941686630249023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.293436050415039}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.30094051361084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.579377174377441}
      created: 1798183526
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-jkXHKFk07UnyFTXTCVGTWnYNUIEgS7lM
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 2073.629
        prompt_per_token_ms: 98.74423809523809
        prompt_per_second: 10.127173182859615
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Do the images show this: "A woman is walking across the grass"? Answer yes or no.'}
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
            logprob: -0.0600498728454113
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0600498728454113}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.8460588455200195}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.741972923278809}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.844462394714355}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.534989356994629}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.69133472442627}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.933984756469727}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.33828067779541}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.528223991394043}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.538101196289062}
      created: 1798183529
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-vLhWpPoZfyp7TbbSClnl3Nz7nihGpFs6
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 2591.742
        prompt_per_token_ms: 103.66968000000001
        prompt_per_second: 9.646021864830681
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Do the images show this: "A woman is riding a bicycle"? Answer yes or no.'}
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
            logprob: -0.012627058662474155
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.012627058662474155}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.406723499298096}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.152076721191406}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.87448501586914}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.41948413848877}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.993070602416992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.032524108886719}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.251199722290039}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.736783981323242}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.819777488708496}
      created: 1798183530
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-LiN6cG5qUU77JGyaDsYkyWXV2C9UmxNp
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 1445.681
        prompt_per_token_ms: 103.26292857142857
        prompt_per_second: 9.684017428464509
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Do the images show this: "The sun is shining through the trees"? Answer yes or no.'}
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
            logprob: -0.04495537653565407
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04495537653565407}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1330368518829346}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.635104179382324}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.4677095413208}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.996478080749512}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.323783874511719}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.524679183959961}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.632848739624023}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.743489265441895}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.800779342651367}
      created: 1798183532
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-b68tYnRT10T2743sZ1ZRSoTIqjwmV5vl
      timings:
        cache_n: 147
        prompt_n: 18
        prompt_ms: 1961.878
        prompt_per_token_ms: 108.99322222222222
        prompt_per_second: 9.174882434075922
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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Do the images show this: "A woman is walking a dog"? Answer yes or no.'}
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
            logprob: -0.011719806119799614
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.011719806119799614}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.485527992248535}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.013876914978027}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.701964378356934}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.955101013183594}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.739192962646484}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.761032104492188}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.765838623046875}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.992260932922363}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.415246963500977}
      created: 1798183534
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-qi83FKLdO0EGYitj6ZKcI8cX78Cy7D6n
      timings:
        cache_n: 147
        prompt_n: 17
        prompt_ms: 1887.504
        prompt_per_token_ms: 111.02964705882353
        prompt_per_second: 9.006603429714588
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
