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
        - {type: text, text: 'The hand is writing a letter. Is that true? Answer yes or no.'}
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
            logprob: -0.026764685288071632
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.026764685288071632}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.7298266887664795}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.721257209777832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.416135787963867}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.599831581115723}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.888586044311523}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.2647066116333}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -9.734095573425293}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.771967887878418}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.886354446411133}
      created: 1798177989
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-MafmoMVi5Tk03sMHgbicmlwQjtEwDy2N
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 510.276
        prompt_per_token_ms: 28.348666666666666
        prompt_per_second: 35.27502763210498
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
      created: 1798177989
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-WIoGGmaY5ZaLf0JDF4blum9wfDnhHGHM
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 541.211
        prompt_per_token_ms: 28.484789473684213
        prompt_per_second: 35.106455707663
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
        - {type: text, text: 'The hand is pouring a drink. Is that true? Answer yes or no.'}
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
            logprob: -0.3299773335456848
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3299773335456848}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.2814487218856812}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.0914130210876465}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.92268705368042}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.217890739440918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.244508743286133}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.433366775512695}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.697297096252441}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.003667831420898}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.043733596801758}
      created: 1798177990
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-kZh0ylQZyaGSJVW4eLZzmo0bal36MVB2
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 516.8
        prompt_per_token_ms: 28.71111111111111
        prompt_per_second: 34.82972136222911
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
        - {type: text, text: 'The hand is tilting a bottle. Is that true? Answer yes or no.'}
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
            logprob: -0.33417797088623047
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.33417797088623047}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2692632675170898}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.174176216125488}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.288470268249512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.980088233947754}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.80756664276123}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.006830215454102}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.098750114440918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.515114784240723}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.606192588806152}
      created: 1798177991
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Pa0lp2Zn9JeueFIIj8KHI33SNdIKDdFQ
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 547.236
        prompt_per_token_ms: 28.801894736842105
        prompt_per_second: 34.71993801577382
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
        - {type: text, text: 'The hand is lifting a flask. Is that true? Answer yes or no.'}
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
            logprob: -0.3064824044704437
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3064824044704437}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3471547365188599}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.748258590698242}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.100275039672852}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.672671318054199}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.505938529968262}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.876039505004883}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.213290214538574}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.386335372924805}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.4109468460083}
      created: 1798177991
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-4HqUOe5mUtCLpLfJinJVCafpEz23HPK6
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 538.944
        prompt_per_token_ms: 29.941333333333333
        prompt_per_second: 33.39864624153901
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
