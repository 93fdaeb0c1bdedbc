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
            logprob: -0.20141419768333435
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.20141419768333435}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7108079195022583}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.322135925292969}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.7296905517578125}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.984254837036133}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.01600170135498}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.447171211242676}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.466136932373047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.59598445892334}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.685966491699219}
      created: 1798181985
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-4PtDnHemAvnpUR9trJGmpG4G0omUVqHp
      timings:
        cache_n: 7
        prompt_n: 155
        prompt_ms: 19737.295
        prompt_per_token_ms: 127.33738709677418
        prompt_per_second: 7.853153129646185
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
            logprob: -0.13325466215610504
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.13325466215610504}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.099483013153076}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.019773006439209}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.941539764404297}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.967841148376465}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.985357284545898}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.250150680541992}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.314733505249023}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.321783065795898}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.487897872924805}
      created: 1798181988
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-CLqaMjtnAhSG06XgRNG7rX40CfNE7Ah4
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 640.851
        prompt_per_token_ms: 32.04255
        prompt_per_second: 31.20850244440595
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
            logprob: -0.49301570653915405
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.49301570653915405}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9523204565048218}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.241962909698486}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.285938739776611}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.622409343719482}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.859872817993164}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.922943115234375}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.034093856811523}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.147513389587402}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.37412166595459}
      created: 1798182002
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-vs6O45ii6bkcNFq4yjpaVGRDLgrRdxnN
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 570.475
        prompt_per_token_ms: 30.025000000000002
        prompt_per_second: 33.30557868442964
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
            logprob: -0.5720838308334351
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5720838308334351}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8370354771614075}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.5285420417785645}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.784846782684326}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.904451847076416}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.02847671508789}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.195918083190918}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.244648933410645}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.286051750183105}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.472844123840332}
      created: 1798182003
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-3FgBBA7ib1C5bmCbrsWYgEgzcGr4BtcX
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 380.198
        prompt_per_token_ms: 16.530347826086956
        prompt_per_second: 60.49479481743724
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
            logprob: -0.500900387763977
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.500900387763977}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9353982210159302}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.590217590332031}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.870369911193848}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.665254592895508}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.861780166625977}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.006965637207031}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.120369911193848}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.387056350708008}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.417598724365234}
      created: 1798182004
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-IJcAU72lNGNHO6umneZjKmJt5f22smtT
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 412.086
        prompt_per_token_ms: 16.48344
        prompt_per_second: 60.66694816130613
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
            logprob: -0.5592765808105469
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5592765808105469}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8593044281005859}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.3097381591796875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.5001220703125}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.955986022949219}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.048283576965332}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.217687606811523}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.264179229736328}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.290369987487793}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.324175834655762}
      created: 1798182004
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-1FgLmL9BIueUJYdv9a84v76YWbCgHUxB
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 323.519
        prompt_per_token_ms: 14.705409090909091
        prompt_per_second: 68.00218843406415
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
            logprob: -0.1588527262210846
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1588527262210846}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.930909276008606}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.308625221252441}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.807490348815918}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -8.704510688781738}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.51006031036377}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.063343048095703}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.105237007141113}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.177539825439453}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.29833984375}
      created: 1798182005
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-O1npGFUUPMmBdMHxY27tBorKRwhai2w3
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 389.541
        prompt_per_token_ms: 16.936565217391305
        prompt_per_second: 59.04384904284786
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
            logprob: -0.07201715558767319
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07201715558767319}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.696223735809326}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.557296276092529}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.706096649169922}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.053786277770996}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.370205879211426}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.575860023498535}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.589737892150879}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.916767120361328}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.949664115905762}
      created: 1798182006
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-OvawE07MZeYnhs3loMzlejLzRsF7NU6b
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 481.139
        prompt_per_token_ms: 20.91908695652174
        prompt_per_second: 47.80323357699126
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
            logprob: -0.016323573887348175
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.016323573887348175}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.139435291290283}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.428328514099121}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.628985404968262}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.674712181091309}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.685891151428223}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.674410820007324}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.679986953735352}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.945048332214355}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.245558738708496}
      created: 1798182007
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-rMisWhodvs2veFANxWpXFPLdUdCvGsC0
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 440.696
        prompt_per_token_ms: 17.627840000000003
        prompt_per_second: 56.728447728139116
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
            logprob: -0.009541408158838749
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.009541408158838749}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.737982749938965}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.334258079528809}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.279799461364746}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.125517845153809}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.669188499450684}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.325371742248535}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.796355247497559}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.913464546203613}
            - {id: 3349, token: ' Not', bytes: [32, 78, 111, 116], logprob: -12.981101036071777}
      created: 1798182008
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-n1v4UbFtY5HNEjmdLcP0Xjuk5kJ3ojop
      timings:
        cache_n: 150
        prompt_n: 16
        prompt_ms: 236.428
        prompt_per_token_ms: 14.77675
        prompt_per_second: 67.6738795743313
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
            logprob: -0.30147814750671387
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.30147814750671387}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3502376079559326}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.461621284484863}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.377968788146973}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.058512687683105}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.193132400512695}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.255025863647461}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.483309745788574}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.554360389709473}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.563456535339355}
      created: 1798182009
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-nVNexlwUSGwOlRzS4JmxAgEvzvnFseJw
      timings:
        cache_n: 150
        prompt_n: 15
        prompt_ms: 213.763
        prompt_per_token_ms: 14.250866666666667
        prompt_per_second: 70.17117087615725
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
            logprob: -0.22075602412223816
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.22075602412223816}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.6249384880065918}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.306121349334717}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.450823783874512}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.62648868560791}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.984522819519043}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.276572227478027}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.746739387512207}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.389439582824707}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.431890487670898}
      created: 1798182011
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-Wv4PBv5gI2dNM5A1plrfvndTClIAkG0R
      timings:
        cache_n: 147
        prompt_n: 19
        prompt_ms: 370.341
        prompt_per_token_ms: 19.49163157894737
        prompt_per_second: 51.304068412625114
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
            logprob: -0.1876147985458374
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1876147985458374}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7735542058944702}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.752159595489502}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.926638126373291}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.60063362121582}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.84758186340332}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.11385726928711}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.295995712280273}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.321815490722656}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.647042274475098}
      created: 1798182025
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-FSpC7CzVL8OGeK7BGCyxeZ38fVCxx0sm
      timings:
        cache_n: 7
        prompt_n: 156
        prompt_ms: 13474.204
        prompt_per_token_ms: 86.37310256410257
        prompt_per_second: 11.577678354877214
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
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.6612158417701721
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6612158417701721}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.729395866394043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.421462059020996}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.544936180114746}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.035957336425781}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.080436706542969}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.328152656555176}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.33761978149414}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.496512413024902}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.929525375366211}
      created: 1798182026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-ageyppKkJsTwwrlqj14CVKcLFLYwPSHE
      timings:
        cache_n: 141
        prompt_n: 20
        prompt_ms: 275.888
        prompt_per_token_ms: 13.7944
        prompt_per_second: 72.4931856405498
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
            logprob: -0.25749102234840393
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25749102234840393}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.495247721672058}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.259285926818848}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.326395034790039}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.928011894226074}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.115504264831543}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.140575408935547}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.340158462524414}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.490365982055664}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.490614891052246}
      created: 1798182027
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-1atvkmZWfRPefXMoJPFavXZj81JW8buq
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 286.947
        prompt_per_token_ms: 13.664142857142858
        prompt_per_second: 73.18424656818158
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
            logprob: -0.07265022397041321
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07265022397041321}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.669440507888794}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.463018417358398}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.248332023620605}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.30971622467041}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.930895805358887}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.208489418029785}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.21518325805664}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.388952255249023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.728911399841309}
      created: 1798182027
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-hGQZToaBOdAcmPGVddr94Mm9pOrjog6e
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 309.357
        prompt_per_token_ms: 14.731285714285715
        prompt_per_second: 67.88273741987412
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
            logprob: -0.1832999587059021
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1832999587059021}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7948988676071167}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.784121513366699}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.243837356567383}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.906115531921387}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.911766052246094}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.930976867675781}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.01618766784668}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.14958381652832}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.15355396270752}
      created: 1798182028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-C86RBphF8TZWOGFyUuNlDa3NDjTX2Mm2
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 280.116
        prompt_per_token_ms: 14.742947368421051
        prompt_per_second: 67.82904225392338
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
            logprob: -0.4977114200592041
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4977114200592041}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9400370121002197}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.17374038696289}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.736881256103516}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.90931510925293}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.050848007202148}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.522035598754883}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.640924453735352}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.676729202270508}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.921630859375}
      created: 1798182028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-5S7x5jJfIqPPy4IbJpV05YEXWCWxyc5a
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 275.132
        prompt_per_token_ms: 13.10152380952381
        prompt_per_second: 76.32699940392247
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
            logprob: -0.14268793165683746
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.14268793165683746}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.026888847351074}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.874985694885254}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.177573204040527}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.86449909210205}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.950887680053711}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.16985034942627}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.249934196472168}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.387499809265137}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.426613807678223}
      created: 1798182029
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-kHFAeL7wKK2UFspGbYXXeT8fYoCBMrhJ
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 305.648
        prompt_per_token_ms: 13.28904347826087
        prompt_per_second: 75.24996073915091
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
            logprob: -0.6731064319610596
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6731064319610596}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7168571949005127}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.702330589294434}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.72746753692627}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.967333793640137}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.14964771270752}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.18897533416748}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.33004093170166}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.599470138549805}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.619404792785645}
      created: 1798182030
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Y55EUdOjwWkx8NCRUj2Y1yZP1SmtVTPU
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 278.897
        prompt_per_token_ms: 12.677136363636363
        prompt_per_second: 78.88216796882003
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
            logprob: -0.08456330001354218
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08456330001354218}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.5154027938842773}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.951827049255371}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.828060150146484}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.5186128616333}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.74986457824707}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.905089378356934}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.38683032989502}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.464608192443848}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.640114784240723}
      created: 1798182030
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-bYMnoiQ4vcIm6IacgesxyZjyuXhyiBAT
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 369.942
        prompt_per_token_ms: 14.228538461538461
        prompt_per_second: 70.2812873369339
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
            logprob: -0.05906879901885986
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05906879901885986}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.867382287979126}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.458259582519531}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.964872360229492}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.029468536376953}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.127740859985352}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.621099472045898}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.989177703857422}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.003637313842773}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.14252758026123}
      created: 1798182031
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-NCIqXYhKm50stPCpVV60eMA8U67Yl5IP
      timings:
        cache_n: 148
        prompt_n: 16
        prompt_ms: 222.95
        prompt_per_token_ms: 13.934375
        prompt_per_second: 71.7649697241534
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
            logprob: -0.02304811030626297
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.02304811030626297}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.7892911434173584}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.09269905090332}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.284788131713867}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.657098770141602}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.828229904174805}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.190183639526367}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -13.190391540527344}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.448723793029785}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -13.527040481567383}
      created: 1798182031
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-vhN9FckwXAnjCJHpdBngDkGiQPLKNzRZ
      timings:
        cache_n: 148
        prompt_n: 17
        prompt_ms: 284.034
        prompt_per_token_ms: 16.707882352941176
        prompt_per_second: 59.85198955054676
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
            logprob: -0.0012111245887354016
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0012111245887354016}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.834878921508789}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.520807266235352}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.615209579467773}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.905281066894531}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.55467414855957}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.598969459533691}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.923362731933594}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.275409698486328}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.506204605102539}
      created: 1798182032
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 148}}
      id: chatcmpl-UNi54PcxO3hac3Kpfl6e2g5ZnVMkAdmN
      timings:
        cache_n: 148
        prompt_n: 17
        prompt_ms: 251.496
        prompt_per_token_ms: 14.793882352941177
        prompt_per_second: 67.595508477272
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
            logprob: -0.2940657138824463
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2940657138824463}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3762248754501343}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.300583362579346}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.881340026855469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.386241912841797}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.102884292602539}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.312355995178223}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.668325424194336}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.841411590576172}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.051275253295898}
      created: 1798182044
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-zN17Syufm8fKoeuxTlYP1hrDzeV6q0at
      timings:
        cache_n: 7
        prompt_n: 155
        prompt_ms: 11299.372
        prompt_per_token_ms: 72.89917419354839
        prompt_per_second: 13.717576516641811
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
            logprob: -0.2507480978965759
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.2507480978965759}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.513411045074463}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.640469074249268}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.38140869140625}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.70177936553955}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.152300834655762}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.303512573242188}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.649860382080078}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.917560577392578}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.177877426147461}
      created: 1798182044
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-rM0uMBg03J6jRl4gTevhcOt413njaJRY
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 233.129
        prompt_per_token_ms: 12.951611111111111
        prompt_per_second: 77.21047145571765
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
            logprob: -0.09001544862985611
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.09001544862985611}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.4625606536865234}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.863039016723633}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.776788711547852}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.230716705322266}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.389060974121094}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.440797805786133}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.444723129272461}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.593729019165039}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.998556137084961}
      created: 1798182045
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-NoAKCqctlium0JMP7rFb868Ps91aZcT6
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 274.833
        prompt_per_token_ms: 12.492409090909092
        prompt_per_second: 80.04861133852192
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
            logprob: -0.27975359559059143
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.27975359559059143}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4174774885177612}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.596196174621582}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.399295806884766}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.271471977233887}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.336762428283691}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.52050495147705}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.520798683166504}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.524725914001465}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.877148628234863}
      created: 1798182045
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-nOVcFulaJdESm4Zp7EIROp0I1UB3EUFm
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 289.291
        prompt_per_token_ms: 13.775761904761904
        prompt_per_second: 72.59126623365401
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
            logprob: -0.19602492451667786
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.19602492451667786}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7381316423416138}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.1485795974731445}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.71199893951416}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.710637092590332}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.560343742370605}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.585618019104004}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.720084190368652}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.14382266998291}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.198248863220215}
      created: 1798182046
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 141}}
      id: chatcmpl-8Bvhil0dbqoE42mgSJ2kN5id2MFQZ40X
      timings:
        cache_n: 141
        prompt_n: 21
        prompt_ms: 469.635
        prompt_per_token_ms: 22.36357142857143
        prompt_per_second: 44.715576990641665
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
            logprob: -0.4857756197452545
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4857756197452545}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9582239389419556}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.642439365386963}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.698801517486572}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.826302528381348}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.189079284667969}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.341195106506348}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.911446571350098}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.944180488586426}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.345059394836426}
      created: 1798182047
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-jDXW9KbqJX0mQdL12MZfjbu5TNKBjF7o
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 529.603
        prompt_per_token_ms: 25.219190476190473
        prompt_per_second: 39.65234335908219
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
            logprob: -0.13681933283805847
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.13681933283805847}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.0706534385681152}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.069718837738037}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.135991096496582}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.09323787689209}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.646673202514648}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.077475547790527}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.274953842163086}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.329508781433105}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.723283767700195}
      created: 1798182048
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-e01yfdVZvxqCY8xzKSpoZCIN5zDJ2hvT
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 462.495
        prompt_per_token_ms: 21.0225
        prompt_per_second: 47.568081817100726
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
            logprob: -0.3983282148838043
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3983282148838043}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.12136971950531}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.217954158782959}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.766513347625732}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.223991394042969}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.887490272521973}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.996322631835938}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.239428520202637}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.312541007995605}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.5271577835083}
      created: 1798182049
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-0LUeIyK49b5AagD2DGais5P9HK7LbAx2
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 349.257
        prompt_per_token_ms: 16.631285714285713
        prompt_per_second: 60.127642395141685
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
            logprob: -0.0653652548789978
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0653652548789978}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.764618396759033}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.469635009765625}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.732170104980469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.053330421447754}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.423809051513672}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.570747375488281}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.265335083007812}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.274566650390625}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.388389587402344}
      created: 1798182050
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZSWxE5LvoRLpawuFSQY2W2fZWsLbJGOb
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 502.159
        prompt_per_token_ms: 20.08636
        prompt_per_second: 49.78502824802503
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
            logprob: -0.014923148788511753
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014923148788511753}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.238225936889648}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.132377624511719}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.769343376159668}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.164931297302246}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.556215286254883}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.741008758544922}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.00613784790039}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.357466697692871}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.486749649047852}
      created: 1798182051
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-NZYqykPbtYz9wPEKM3PzvEZSzB6AYGrB
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 361.936
        prompt_per_token_ms: 25.852571428571427
        prompt_per_second: 38.680871756332614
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
            logprob: -0.03965091332793236
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03965091332793236}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.2560510635375977}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.794085502624512}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.399441719055176}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.198798179626465}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.57249641418457}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.798065185546875}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.828082084655762}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.829483985900879}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.915739059448242}
      created: 1798182052
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-VP5A2TfzK754FbKSTMz2v5Jul5wR91al
      timings:
        cache_n: 147
        prompt_n: 18
        prompt_ms: 260.068
        prompt_per_token_ms: 14.44822222222222
        prompt_per_second: 69.21266745620376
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
            logprob: -0.012939782813191414
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.012939782813191414}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.381048679351807}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.13477897644043}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.722305297851562}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.60029411315918}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.796586036682129}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.818865776062012}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.853652000427246}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.944002151489258}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.38623046875}
      created: 1798182052
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 147}}
      id: chatcmpl-5YVY6I13BbzUYrL6HFDAZNUR9ndczPc5
      timings:
        cache_n: 147
        prompt_n: 17
        prompt_ms: 367.776
        prompt_per_token_ms: 21.63388235294118
        prompt_per_second: 46.22378839293483
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
