version: 3
model: smolvlm2-500m
test: tests/acceptance/test_whole_run.py::test_real_moments_run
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
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'What is happening? Answer in one short sentence.'}
      - {role: assistant, content: A}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A hand is holding a black cup with a blue logo}
      created: 1798556016
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 88, total_tokens: 99, prompt_tokens_details: {cached_tokens: 0}}
      id: chatcmpl-3Y41BAZMyroOZFsOf6j6SPMOAoNRu9yK
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 3369.727
        prompt_per_token_ms: 210.6079375
        prompt_per_second: 4.748159123869678
        predicted_n: 8
        predicted_ms: 775.606
        predicted_per_token_ms: 96.95075
        predicted_per_second: 10.314515359602686
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'What is happening? Answer in one short sentence.'}
      - {role: assistant, content: A}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A large grey animal is sitting on the grass}
      created: 1798556019
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 88, total_tokens: 97, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-uwQFK2y6bm0ieVJ8WppX5cNGUOn7X5tO
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1600.967
        prompt_per_token_ms: 100.0604375
        prompt_per_second: 9.993959900485144
        predicted_n: 10
        predicted_ms: 1397.622
        predicted_per_token_ms: 139.7622
        predicted_per_second: 7.15501043916023
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'What is happening? Answer in one short sentence.'}
      - {role: assistant, content: A}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A woman is walking in a park with a man}
      created: 1798556021
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 88, total_tokens: 98, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-ksCR7m30Ukn0XUnhmHydW9zEq6D5G6lc
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1563.687
        prompt_per_token_ms: 97.7304375
        prompt_per_second: 10.232226781958282
        predicted_n: 7
        predicted_ms: 794.643
        predicted_per_token_ms: 113.52042857142858
        predicted_per_second: 8.808987180406799
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'What is happening? Answer in one short sentence.'}
      - {role: assistant, content: A}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A person is holding a box of food in their hand}
      created: 1798556023
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 88, total_tokens: 99, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-fkcSmvp8935eAurjLL9bkOcivSQRNZxu
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1129.99
        prompt_per_token_ms: 70.624375
        prompt_per_second: 14.15941733997646
        predicted_n: 8
        predicted_ms: 955.306
        predicted_per_token_ms: 119.41325
        predicted_per_second: 8.374280073609922
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'What is happening? Answer in one short sentence.'}
      - {role: assistant, content: A}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - {finish_reason: stop, index: 0, message: {role: assistant, content: A parrot is being held by a person}}
      created: 1798556026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 88, total_tokens: 96, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-zxJwLmJDGhEdpvEWdNQ3RU4SSarq4Oqu
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1618.979
        prompt_per_token_ms: 101.1861875
        prompt_per_second: 9.882771796298778
        predicted_n: 14
        predicted_ms: 1432.531
        predicted_per_token_ms: 102.32364285714286
        predicted_per_second: 9.77291241864923
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'List the main things that are visible in the image, separated by commas.'}
      - {role: assistant, content: The main things are a}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message:
          role: assistant
          content: The main things are a hand holding a black cup, a white background, and a blue and black logo
      created: 1798556028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 17, prompt_tokens: 97, total_tokens: 114, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-rKCWhAx9KODnAdmcJtdzaypWBaN1LruL
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1239.321
        prompt_per_token_ms: 77.4575625
        prompt_per_second: 12.910295234245204
        predicted_n: 7
        predicted_ms: 735.488
        predicted_per_token_ms: 105.0697142857143
        predicted_per_second: 9.51749042812391
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'List the main things that are visible in the image, separated by commas.'}
      - {role: assistant, content: The main things are a}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: 'The main things are a large grey animal, a tree, a rock, and a grassy field'}
      created: 1798556031
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 15, prompt_tokens: 97, total_tokens: 112, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-q3O3K1HmexltPiasHLgYAhngaPn8RFoj
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1572.591
        prompt_per_token_ms: 98.2869375
        prompt_per_second: 10.174291980559472
        predicted_n: 11
        predicted_ms: 1366.974
        predicted_per_token_ms: 124.27036363636363
        predicted_per_second: 8.046970900690138
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'List the main things that are visible in the image, separated by commas.'}
      - {role: assistant, content: The main things are a}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message:
          role: assistant
          content: The main things are a person walking on grass, a building, a tree, a person standing on a building, a person standing on a building, a person standing on a building, a person standing on a building, a
      created: 1798556034
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 40, prompt_tokens: 97, total_tokens: 137, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-oSnYOwEzQTeLPOBkbQXfa3H0QE5i0wb0
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1353.072
        prompt_per_token_ms: 84.567
        prompt_per_second: 11.824943535894617
        predicted_n: 11
        predicted_ms: 1378.441
        predicted_per_token_ms: 125.31281818181819
        predicted_per_second: 7.980029613164437
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'List the main things that are visible in the image, separated by commas.'}
      - {role: assistant, content: The main things are a}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message:
          role: assistant
          content: The main things are a box, a hand, a table, a chair, a couch, a chair, a table, a chair, a table, a chair, a table, a chair, a table, a chair
      created: 1798556037
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 40, prompt_tokens: 97, total_tokens: 137, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-FMwmZUw7LJhQt1r9Arx4YqgSdul76Ueb
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1576.572
        prompt_per_token_ms: 98.53575
        prompt_per_second: 10.148600888510009
        predicted_n: 10
        predicted_ms: 1172.636
        predicted_per_token_ms: 117.2636
        predicted_per_second: 8.527795496641755
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'List the main things that are visible in the image, separated by commas.'}
      - {role: assistant, content: The main things are a}
      max_tokens: 40
      stop: [.]
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: 'The main things are a parrot, a window, and a blue object'}
      created: 1798556039
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 97, total_tokens: 107, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-NCQpMLy6otj3xYPrxv2GieiWKy4W2YKd
      timings:
        cache_n: 72
        prompt_n: 16
        prompt_ms: 1193.529
        prompt_per_token_ms: 74.5955625
        prompt_per_second: 13.40562315620316
        predicted_n: 8
        predicted_ms: 806.973
        predicted_per_token_ms: 100.871625
        predicted_per_second: 9.91359066536303
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.06314103305339813
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.06314103305339813}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.248666763305664}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -3.8419363498687744}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.078651428222656}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.202442169189453}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.312539100646973}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.431036949157715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.725994110107422}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.066303253173828}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.126984596252441}
      created: 1798556042
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-aDGLxai5fqfu0HJTL0Rz53axjI93Bb1V
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2772.53
        prompt_per_token_ms: 126.02409090909092
        prompt_per_second: 7.934990784590247
        predicted_n: 5
        predicted_ms: 641.83
        predicted_per_token_ms: 128.366
        predicted_per_second: 7.790224825888474
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.08796511590480804
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08796511590480804}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.4830515384674072}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.419668197631836}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.955720901489258}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.319351196289062}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.57803726196289}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.208717346191406}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.867782592773438}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.115999221801758}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.229776382446289}
      created: 1798556045
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-HDSzaRcpep78ZWmdYGrxTgEUOUwgH3Qj
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2099.182
        prompt_per_token_ms: 95.41736363636363
        prompt_per_second: 10.480272791973254
        predicted_n: 4
        predicted_ms: 455.286
        predicted_per_token_ms: 113.8215
        predicted_per_second: 8.785686359782643
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.040717341005802155
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.040717341005802155}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.3160698413848877}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.68557071685791}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.782979011535645}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.314719200134277}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.615010261535645}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.62867259979248}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.033321380615234}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.158525466918945}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.512197494506836}
      created: 1798556047
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-uTS6Y0Xah8Vr6m1jiOjpLT2laTIa61l9
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2118.78
        prompt_per_token_ms: 96.30818181818182
        prompt_per_second: 10.383333805303051
        predicted_n: 3
        predicted_ms: 256.792
        predicted_per_token_ms: 85.59733333333332
        predicted_per_second: 11.682606934795478
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.10273014008998871
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.10273014008998871}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.372826099395752}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.5774102210998535}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.5404133796691895}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.060674667358398}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.267956733703613}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.010946273803711}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.39096736907959}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.587397575378418}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.790342330932617}
      created: 1798556050
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-aZEFwtNLCoASy7iNetznsXRqSZE5fQ4G
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2021.536
        prompt_per_token_ms: 91.888
        prompt_per_second: 10.882813860351732
        predicted_n: 3
        predicted_ms: 321.33
        predicted_per_token_ms: 107.11
        predicted_per_second: 9.336196433572962
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A parrot is being held by a person"? Answer yes or no.'}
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
            logprob: -0.6784102320671082
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6784102320671082}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.782181441783905}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.893336057662964}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.231625080108643}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.382591247558594}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.726521492004395}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.21342945098877}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.912837028503418}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.442146301269531}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.451740264892578}
      created: 1798556053
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 98, total_tokens: 99, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-jA5er0qBdv8jeRkkMyaCNZjEJqkDPQF7
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2335.904
        prompt_per_token_ms: 106.17745454545455
        prompt_per_second: 9.418195268298696
        predicted_n: 7
        predicted_ms: 787.844
        predicted_per_token_ms: 112.54914285714287
        predicted_per_second: 8.885007691878087
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.056682322174310684
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.056682322174310684}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1675336360931396}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.390510082244873}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.558296203613281}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.001397132873535}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.263019561767578}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.48696517944336}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.494038581848145}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.533778190612793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.747915267944336}
      created: 1798556056
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-FEbp8SrNPtWecQVsKlqBwFwLnaVkjmU8
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2248.836
        prompt_per_token_ms: 102.21981818181817
        prompt_per_second: 9.782838766366245
        predicted_n: 7
        predicted_ms: 700.122
        predicted_per_token_ms: 100.01742857142857
        predicted_per_second: 9.998257446559315
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.04437940940260887
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04437940940260887}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.154935121536255}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.361468315124512}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.639399528503418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.914421081542969}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.830964088439941}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.407158851623535}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.552107810974121}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -12.86773681640625}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.92086410522461}
      created: 1798556059
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 83}}
      id: chatcmpl-uxbfXaLFQ3sGexBwWjCRpCaB1pl0CFu2
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2338.051
        prompt_per_token_ms: 106.27504545454545
        prompt_per_second: 9.4095466694268
        predicted_n: 3
        predicted_ms: 330.612
        predicted_per_token_ms: 110.20400000000001
        predicted_per_second: 9.074080795615403
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.04303349554538727
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04303349554538727}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.254476308822632}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.723461151123047}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.617330551147461}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.124433517456055}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.568151473999023}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.722171783447266}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.764885902404785}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.803132057189941}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.096646308898926}
      created: 1798556061
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-coUjRAT27NSJ4gAnTOc0qsGaUIpx4scz
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2059.898
        prompt_per_token_ms: 93.63172727272728
        prompt_per_second: 10.680140472974875
        predicted_n: 3
        predicted_ms: 319.395
        predicted_per_token_ms: 106.46499999999999
        predicted_per_second: 9.392758183440568
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.05487845093011856
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.05487845093011856}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.024263620376587}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.480266571044922}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.029373168945312}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.705164909362793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.902315139770508}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.118931770324707}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.311330795288086}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.374774932861328}
            - {id: 330, token: ' A', bytes: [32, 65], logprob: -11.894397735595703}
      created: 1798556064
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-9l7OckKElZQlCM38E5GMxk2qq85lp0x4
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 1979.185
        prompt_per_token_ms: 89.96295454545454
        prompt_per_second: 11.115686507324984
        predicted_n: 3
        predicted_ms: 383.965
        predicted_per_token_ms: 127.98833333333333
        predicted_per_second: 7.813212141731668
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.04552081972360611
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04552081972360611}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.2468090057373047}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.2874603271484375}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.361631393432617}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.797455787658691}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.90969181060791}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.066900253295898}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.108098983764648}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.426820755004883}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.576709747314453}
      created: 1798556066
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-oDvYWXclTIYvghMzo5adzw6P9jd2NKcq
      timings:
        cache_n: 74
        prompt_n: 22
        prompt_ms: 2364.499
        prompt_per_token_ms: 107.47722727272726
        prompt_per_second: 9.304296597291858
        predicted_n: 3
        predicted_ms: 234.413
        predicted_per_token_ms: 78.13766666666668
        predicted_per_second: 12.797925029755174
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.0069831679575145245
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0069831679575145245}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.305906772613525}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.230698108673096}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.105752944946289}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.916570663452148}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.485916137695312}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.51766300201416}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.993524551391602}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.606765747070312}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.74030876159668}
      created: 1798556069
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-bBNPFbWmtOtEuX4EebCwYhKMQvchSLcq
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2380.8
        prompt_per_token_ms: 91.56923076923077
        prompt_per_second: 10.920698924731182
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
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.03286752104759216
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03286752104759216}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.4520456790924072}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.46522331237793}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.151268005371094}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.126472473144531}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.091684341430664}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.383260726928711}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.285237312316895}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.336934089660645}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.574685096740723}
      created: 1798556071
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-gCGQ4BxVlCHQtj13SsIpWyGqwVGhQ2kp
      timings:
        cache_n: 72
        prompt_n: 28
        prompt_ms: 2632.846
        prompt_per_token_ms: 94.03021428571428
        prompt_per_second: 10.634879518209573
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.03506356105208397
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03506356105208397}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.557785749435425}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.1592698097229}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.671801567077637}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.746197700500488}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.439525604248047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.185035705566406}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.213800430297852}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.658860206604004}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.240346908569336}
      created: 1798556074
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-dLtifQ8iKBpCeTiaXA1AqavCEGLAjkJU
      timings:
        cache_n: 72
        prompt_n: 25
        prompt_ms: 2554.883
        prompt_per_token_ms: 102.19532
        prompt_per_second: 9.785183900789194
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.05254698172211647
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.05254698172211647}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.079829692840576}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.322129726409912}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.20453929901123}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.269676208496094}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.930353164672852}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.589765548706055}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.706563949584961}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.747452735900879}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.25422191619873}
      created: 1798556076
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-EziXnIdg3Fp9SuzX0duFVY6XeJIv4nWR
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2334.763
        prompt_per_token_ms: 89.79857692307692
        prompt_per_second: 11.136033935778492
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A white background"? Answer yes or no.'}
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
            logprob: -0.29719412326812744
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.29719412326812744}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3646150827407837}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.674299716949463}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.071772575378418}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.28746223449707}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.546140670776367}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.679842948913574}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -13.373552322387695}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.552741050720215}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.703252792358398}
      created: 1798556079
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-jsZVCQ3KQ5268Krd31Cx0YFNNAofBDCg
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2872.016
        prompt_per_token_ms: 110.46215384615385
        prompt_per_second: 9.052874357245921
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.022786904126405716
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.022786904126405716}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.8174684047698975}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.681753158569336}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.922657012939453}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.90106201171875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.354890823364258}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.797170639038086}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.851821899414062}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -13.314393043518066}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.507423400878906}
      created: 1798556082
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 83}}
      id: chatcmpl-kp4j1DU8Mel8jAZh1AnqvWFVdv39cWzL
      timings:
        cache_n: 72
        prompt_n: 25
        prompt_ms: 2520.004
        prompt_per_token_ms: 100.80015999999999
        prompt_per_second: 9.92061917362036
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
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A tree"? Answer yes or no.'}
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
            logprob: -0.6754312515258789
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6754312515258789}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7179955840110779}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.06884765625}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.13995361328125}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.249688148498535}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.273921012878418}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.367904663085938}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.184478759765625}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.195670127868652}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.639217376708984}
      created: 1798556084
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ileipD4npPhxK3eigGRYu4VpI7LAENUw
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2552.73
        prompt_per_token_ms: 98.18192307692308
        prompt_per_second: 10.185174303588708
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.04122709855437279
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04122709855437279}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.3413236141204834}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.398160934448242}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.29633903503418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.06204891204834}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.287304878234863}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.365849494934082}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.396543502807617}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.879413604736328}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.068622589111328}
      created: 1798556087
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-MOFlbooYytx2Gd50GRfo6NxjpqJ7HUTX
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2882.079
        prompt_per_token_ms: 110.84919230769232
        prompt_per_second: 9.021265551707637
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.022084496915340424
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.022084496915340424}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.142568111419678}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.16730260848999}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.223530769348145}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.264161109924316}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.707752227783203}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.123978614807129}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.17029094696045}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.24361801147461}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.341617584228516}
      created: 1798556090
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-IYmf5T4Fw8SzM43ABe947NrikUdobePl
      timings:
        cache_n: 72
        prompt_n: 25
        prompt_ms: 2537.992
        prompt_per_token_ms: 101.51968000000001
        prompt_per_second: 9.850306856759202
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.016033653169870377
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.016033653169870377}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.323240756988525}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.031071186065674}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.754688262939453}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.635165214538574}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.488029479980469}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.696290016174316}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.006525039672852}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.2405366897583}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.283964157104492}
      created: 1798556093
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-24X7t4XIfACw808rjNmNEitlMO5hiihM
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2648.842
        prompt_per_token_ms: 101.87853846153847
        prompt_per_second: 9.815609991082894
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.06412585824728012
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.06412585824728012}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.8191630840301514}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.152361869812012}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.7499361038208}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.078198432922363}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.630374908447266}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.907123565673828}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.24129867553711}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.620647430419922}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.624866485595703}
      created: 1798556094
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-C4PedeWapSNc24aunGPHi0ZBHTigzAaP
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 1493.709
        prompt_per_token_ms: 106.6935
        prompt_per_second: 9.372642194697896
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.03784126415848732
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03784126415848732}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.3438048362731934}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.479350566864014}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.571825981140137}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.277081489562988}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.727784156799316}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.832677841186523}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -11.855786323547363}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.882210731506348}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.889009475708008}
      created: 1798556096
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ti7n2vNMNgbLCNOJhyDukmf0FVa9A4Nd
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1696.853
        prompt_per_token_ms: 130.52715384615385
        prompt_per_second: 7.661241132850046
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.41531142592430115
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.41531142592430115}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.100152611732483}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.489739894866943}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.191014766693115}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.455580711364746}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.523859977722168}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.489608764648438}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.60823917388916}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.465688705444336}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.53888988494873}
      created: 1798556097
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-a9UYsv1q88ImAZveF4XAP47A9yPBOVKk
      timings:
        cache_n: 81
        prompt_n: 11
        prompt_ms: 1196.16
        prompt_per_token_ms: 108.74181818181819
        prompt_per_second: 9.19609416800428
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A building"? Answer yes or no.'}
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
            logprob: -0.6465261578559875
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6465261578559875}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7488478422164917}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.449308395385742}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.591718673706055}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.800054550170898}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.870667457580566}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.066296577453613}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.754520416259766}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.002988815307617}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.736839294433594}
      created: 1798556098
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-4nbpglN31ZMJkfOoaWo3FzULoejFe9Av
      timings:
        cache_n: 81
        prompt_n: 11
        prompt_ms: 1077.706
        prompt_per_token_ms: 97.97327272727271
        prompt_per_second: 10.206865323195752
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.12351500988006592
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.12351500988006592}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1996161937713623}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.5068159103393555}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.495774269104004}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.16988754272461}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.420422554016113}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.756710052490234}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.867023468017578}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.194506645202637}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.545994758605957}
      created: 1798556100
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-f4fkRYXcuCefEBZJMGNk6fRTcNIBXEFh
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1598.328
        prompt_per_token_ms: 122.9483076923077
        prompt_per_second: 8.1334995069848
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.04302410036325455
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04302410036325455}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1868419647216797}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.258707046508789}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.946008682250977}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.49545669555664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.644099235534668}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.860077857971191}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.93719482421875}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.010326385498047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.29703140258789}
      created: 1798556102
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-jkik1dderiozP5wBBBTMc99EJQaEG3zs
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1594.061
        prompt_per_token_ms: 122.62007692307692
        prompt_per_second: 8.155271347834244
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.02737843617796898
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02737843617796898}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.9374756813049316}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.0074639320373535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.216572761535645}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.774069786071777}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.341924667358398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.845093727111816}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.119604110717773}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.286149024963379}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.626686096191406}
      created: 1798556103
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-kRVtCHlxibt8irSu1JwZ2jG1GmhXIRGm
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1145.478
        prompt_per_token_ms: 95.4565
        prompt_per_second: 10.475975968111129
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.021501878276467323
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.021501878276467323}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.329189777374268}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.845037937164307}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.05732536315918}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.569671630859375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.9458646774292}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.011324882507324}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.592309951782227}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.65455150604248}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.738778114318848}
      created: 1798556104
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-Q7RnTJGQGBLpD0olFQIqz5nx6qounSuk
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 888.688
        prompt_per_token_ms: 74.05733333333333
        prompt_per_second: 13.503051689681868
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.024608708918094635
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024608708918094635}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.253253936767578}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.670690536499023}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.28879451751709}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.676838874816895}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.051162719726562}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.136434555053711}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.25223159790039}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.646635055541992}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.76087760925293}
      created: 1798556105
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-OWnoNs6XAt8ybUIqRDnCrHFeH0RwpAFa
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1111.53
        prompt_per_token_ms: 92.6275
        prompt_per_second: 10.795929934414726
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
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.041264988481998444
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.041264988481998444}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4570555686950684}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.767327785491943}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.209600448608398}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.570734024047852}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.567750930786133}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.014315605163574}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.16804313659668}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.34561824798584}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.37903118133545}
      created: 1798556106
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-lhwNfkE2xaShycosegC8GU9hJj2RfLEW
      timings:
        cache_n: 81
        prompt_n: 11
        prompt_ms: 1258.937
        prompt_per_token_ms: 114.44881818181817
        prompt_per_second: 8.737530154408045
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.015435419045388699
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015435419045388699}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.487729549407959}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.549809455871582}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.040844917297363}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.123175621032715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.622598648071289}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.62684440612793}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.709035873413086}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.890609741210938}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.266767501831055}
      created: 1798685127
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-urDxn2cl7JYtQkq9IFoGs7Q5xdRsFLep
      timings:
        cache_n: 80
        prompt_n: 15
        prompt_ms: 446.262
        prompt_per_token_ms: 29.7508
        prompt_per_second: 33.612541511488764
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.024131163954734802
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024131163954734802}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.819047451019287}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.36220121383667}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.664568901062012}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.91948413848877}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.601702690124512}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.44471549987793}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.658953666687012}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.119452476501465}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.32544231414795}
      created: 1798685128
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Sf57nAKiQoG4OLqlxYuAxOVIeR9mN21s
      timings:
        cache_n: 80
        prompt_n: 21
        prompt_ms: 616.588
        prompt_per_token_ms: 29.36133333333333
        prompt_per_second: 34.058398801144364
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A window"? Answer yes or no.'}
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
            logprob: -0.3955135941505432
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3955135941505432}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.128637433052063}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.18140983581543}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.078617095947266}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.613890647888184}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.72710132598877}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.216206550598145}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.234297752380371}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.389254570007324}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.61456298828125}
      created: 1798556110
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-4d8yUkU9LqQzFTCq1IuwD7B6WHjoip0O
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1538.271
        prompt_per_token_ms: 118.32853846153846
        prompt_per_second: 8.451046662129105
        predicted_n: 13
        predicted_ms: 1816.42
        predicted_per_token_ms: 139.7246153846154
        predicted_per_second: 7.15693507008291
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A blue and black logo"? Answer yes or no.'}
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
            logprob: -0.028708457946777344
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.028708457946777344}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.991082191467285}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.6522932052612305}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.685273170471191}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.323847770690918}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.992313385009766}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.435611724853516}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.908796310424805}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.003790855407715}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.013077735900879}
      created: 1798556113
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-FndJZLuM2y9SCbjkO2yWkbv5ASseJCKG
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1519.846
        prompt_per_token_ms: 116.91123076923077
        prompt_per_second: 8.553498183368578
        predicted_n: 13
        predicted_ms: 1569.583
        predicted_per_token_ms: 120.73715384615386
        predicted_per_second: 8.282454639225831
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A rock"? Answer yes or no.'}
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
            logprob: -0.4247206747531891
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4247206747531891}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0685652494430542}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.921384811401367}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.937070846557617}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.3251371383667}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.693465232849121}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.878362655639648}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.604757308959961}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.779398918151855}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.202739715576172}
      created: 1798556116
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-jVbrZq2wj0xw50VmTtuW3ykwit52ZSeF
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1183.065
        prompt_per_token_ms: 91.00500000000001
        prompt_per_second: 10.988407230371957
        predicted_n: 13
        predicted_ms: 1770.736
        predicted_per_token_ms: 136.21046153846154
        predicted_per_second: 7.3415799983735575
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A tree"? Answer yes or no.'}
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
            logprob: -0.6220273971557617
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6220273971557617}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7804059386253357}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.272675514221191}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.277083396911621}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.147820472717285}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -8.967906951904297}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.29244327545166}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.317736625671387}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.53612232208252}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.622293472290039}
      created: 1798556119
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-0Z0FFe4cRhRLa0qqKilUUaYeostQDr6y
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1360.659
        prompt_per_token_ms: 104.66607692307693
        prompt_per_second: 9.55419396042653
        predicted_n: 17
        predicted_ms: 1919.07
        predicted_per_token_ms: 112.88647058823528
        predicted_per_second: 8.858457482009515
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.014165119268000126
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014165119268000126}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.828234672546387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.180262565612793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.574069023132324}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.779277801513672}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.848084449768066}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.16486930847168}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.949241638183594}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.225540161132812}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.252994537353516}
      created: 1798556122
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-4hHzsD2zZX4fVSloGxr5QILOI5fO9vbB
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1410.566
        prompt_per_token_ms: 108.50507692307693
        prompt_per_second: 9.216158620014944
        predicted_n: 17
        predicted_ms: 1823.665
        predicted_per_token_ms: 107.27441176470587
        predicted_per_second: 9.32188751771844
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.0384204126894474
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0384204126894474}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.320643186569214}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.615292549133301}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.525649070739746}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.55603313446045}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.365530014038086}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.065346717834473}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.979791641235352}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.901378631591797}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.017333030700684}
      created: 1798685129
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-X7mrmV1sv1Hz3VbmMo50DMb0wjoa1sfe
      timings:
        cache_n: 80
        prompt_n: 21
        prompt_ms: 622.879
        prompt_per_token_ms: 29.660904761904764
        prompt_per_second: 33.71441323274665
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.017621856182813644
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.017621856182813644}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.196294784545898}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.074958801269531}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.876379013061523}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.961919784545898}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.055984497070312}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.128656387329102}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.356925010681152}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.406235694885254}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.495299339294434}
      created: 1798556126
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-SEbE5hyw4NkaUILPCDUmcoVL3aLqh5qv
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1186.135
        prompt_per_token_ms: 91.24115384615385
        prompt_per_second: 10.959966614255544
        predicted_n: 23
        predicted_ms: 2349.75
        predicted_per_token_ms: 102.16304347826087
        predicted_per_second: 9.788275348441323
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.018900323659181595
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.018900323659181595}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.173712253570557}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.868790149688721}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.621397972106934}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.278106689453125}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.802597999572754}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.96507740020752}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.836153030395508}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.941224098205566}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.003575325012207}
      created: 1798556130
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-clOTkLlK0iqvXjTeWdr8GiW0Yh9hcqza
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1537.477
        prompt_per_token_ms: 118.26746153846155
        prompt_per_second: 8.455411040295237
        predicted_n: 21
        predicted_ms: 2128.856
        predicted_per_token_ms: 101.37409523809525
        predicted_per_second: 9.864453020777356
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.030655216425657272
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.030655216425657272}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.545665979385376}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.726168155670166}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.761672973632812}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.955709457397461}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.52336311340332}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.200525283813477}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.480342864990234}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.494074821472168}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.555414199829102}
      created: 1798556133
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-JGAF6VXUGXJlNBueXsW1siw9WWVfjL3x
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1521.597
        prompt_per_token_ms: 117.04592307692307
        prompt_per_second: 8.543655120245374
        predicted_n: 15
        predicted_ms: 1631.004
        predicted_per_token_ms: 108.7336
        predicted_per_second: 9.19678921694858
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A table"? Answer yes or no.'}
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
            logprob: -0.17541033029556274
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.17541033029556274}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8470163345336914}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.1261091232299805}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.455414772033691}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.81832504272461}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.126862525939941}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.644519805908203}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.021580696105957}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.176650047302246}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.494263648986816}
      created: 1798556135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-BzE7OT9e5CANtHQs1T1LEVOJafLa1XpS
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 150.128
        prompt_per_token_ms: 150.128
        prompt_per_second: 6.660982628157306
        predicted_n: 13
        predicted_ms: 1608.454
        predicted_per_token_ms: 123.72723076923077
        predicted_per_second: 8.082295172880293
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.0295545794069767
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0295545794069767}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.602461099624634}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.44447135925293}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.493572235107422}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.303034782409668}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.026983261108398}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.384910583496094}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.52037239074707}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.635212898254395}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.733590126037598}
      created: 1798556136
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-e5htm0Fjj9BRKfOJLYxaCVhKIr03hc3m
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 139.368
        prompt_per_token_ms: 139.368
        prompt_per_second: 7.17524826358992
        predicted_n: 13
        predicted_ms: 1241.93
        predicted_per_token_ms: 95.53307692307693
        predicted_per_second: 10.467578688009791
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A blue object"? Answer yes or no.'}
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
            logprob: -0.19989252090454102
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.19989252090454102}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.7330117225646973}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.713892459869385}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.24807596206665}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.711444854736328}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.82652759552002}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.059117317199707}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.437599182128906}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.124531745910645}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.161426544189453}
      created: 1798556138
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-TcmHiHVvcBMEQvEjxtQJiqrL1MX50RVQ
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 134.143
        prompt_per_token_ms: 134.143
        prompt_per_second: 7.454731145121251
        predicted_n: 13
        predicted_ms: 1201.178
        predicted_per_token_ms: 92.3983076923077
        predicted_per_second: 10.822709040625119
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.09075896441936493
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.09075896441936493}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -2.4758050441741943}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.142388820648193}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -7.998691082000732}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.882692337036133}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.004473686218262}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.107305526733398}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.370509147644043}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.467142105102539}
            - {id: 551, token: ' un', bytes: [32, 117, 110], logprob: -12.527832984924316}
      created: 1798556140
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-eVCoat8Z7t5bGh413rjaHMWvxy0GUkuZ
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 150.426
        prompt_per_token_ms: 150.426
        prompt_per_second: 6.647786951723772
        predicted_n: 17
        predicted_ms: 1747.78
        predicted_per_token_ms: 102.81058823529412
        predicted_per_second: 9.726624632390804
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.0262516587972641
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0262516587972641}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.82570743560791}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.626349449157715}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.256495475769043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.1892728805542}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.349737167358398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.446495056152344}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.347230911254883}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.381325721740723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.384821891784668}
      created: 1798556142
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-3JcwBPrTm2l2MADybyWGJVz0SN8X9XCp
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 170.312
        prompt_per_token_ms: 170.312
        prompt_per_second: 5.8715768706843905
        predicted_n: 17
        predicted_ms: 1863.478
        predicted_per_token_ms: 109.61635294117647
        predicted_per_second: 9.122726428753117
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.007698169443756342
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.007698169443756342}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.101591110229492}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.542030334472656}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.166999816894531}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.705426216125488}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.367168426513672}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.4344482421875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.45853328704834}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.884660720825195}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.203014373779297}
      created: 1798556145
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-OhdMe9sO4bsv0cJSfdcEDPDeuurQuckO
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 198.424
        prompt_per_token_ms: 198.424
        prompt_per_second: 5.039712937951054
        predicted_n: 23
        predicted_ms: 2672.447
        predicted_per_token_ms: 116.19334782608696
        predicted_per_second: 8.606344672130072
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.011026030406355858
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.011026030406355858}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.696019649505615}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.418809413909912}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.830142974853516}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.453885078430176}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.621238708496094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.743861198425293}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.416263580322266}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.761238098144531}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.780384063720703}
      created: 1798685130
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-aVmQCebyRdPAdRBZIFKsb789z0yFwz7t
      timings:
        cache_n: 81
        prompt_n: 14
        prompt_ms: 419.323
        prompt_per_token_ms: 29.951642857142854
        prompt_per_second: 33.38715023979128
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.034224916249513626
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.034224916249513626}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4655871391296387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.284299373626709}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.484818458557129}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.493972778320312}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.641626358032227}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.881181716918945}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.841830253601074}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.96486759185791}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.18053913116455}
      created: 1798556148
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-wjL81jhXRgPojTTvh9NEBTXm7Fjojgbh
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1123.151
        prompt_per_token_ms: 86.39623076923077
        prompt_per_second: 11.574579019205787
        predicted_n: 20
        predicted_ms: 2016.398
        predicted_per_token_ms: 100.81989999999999
        predicted_per_second: 9.91867676916958
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.08957205712795258
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.08957205712795258}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.480679750442505}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.500359535217285}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.68371868133545}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.894192695617676}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.08434772491455}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.142146110534668}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.504759788513184}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.902238845825195}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.57133674621582}
      created: 1798685265
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-HrMHeLYBeWbAalJ6zNrJVFUmOOjiFqqS
      timings:
        cache_n: 7
        prompt_n: 85
        prompt_ms: 4742.219
        prompt_per_token_ms: 55.790811764705886
        prompt_per_second: 17.924098402034996
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.26468417048454285
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.26468417048454285}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4685015678405762}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.712977886199951}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.837491512298584}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.797070503234863}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.161008834838867}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.330900192260742}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.377575874328613}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.51370620727539}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.625286102294922}
      created: 1798685270
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-GuvoxZeJCVNLwv2WQMU7FQcMfh54sdWV
      timings:
        cache_n: 7
        prompt_n: 85
        prompt_ms: 4745.934
        prompt_per_token_ms: 55.834517647058824
        prompt_per_second: 17.91006786019359
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.045380473136901855
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.045380473136901855}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.1362714767456055}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.268073081970215}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.44309139251709}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.641242027282715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.38219165802002}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.272671699523926}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.379558563232422}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.509702682495117}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.662935256958008}
      created: 1798685275
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 0}}
      id: chatcmpl-HAZL8dk6dh0rNZ9pmFJGWRXbTzNjyhQD
      timings:
        cache_n: 7
        prompt_n: 85
        prompt_ms: 4703.198
        prompt_per_token_ms: 55.331741176470594
        prompt_per_second: 18.072809182177743
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.07455415278673172
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07455415278673172}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.6497552394866943}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.114993572235107}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.005382537841797}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.307952880859375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.145275115966797}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.381604194641113}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.658612251281738}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.735274314880371}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.9751558303833}
      created: 1798685280
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-Nb7HmpK2GsYwk1jFkElqZvkggKH0ACe4
      timings:
        cache_n: 7
        prompt_n: 85
        prompt_ms: 4740.529
        prompt_per_token_ms: 55.77092941176471
        prompt_per_second: 17.930488348452247
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.010051951743662357
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.010051951743662357}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.262195587158203}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.386692047119141}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.797367095947266}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.50210952758789}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.27116870880127}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.993356704711914}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.129952430725098}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.374267578125}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.408434867858887}
      created: 1798685285
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-wEi62jlwsqOZ7xe20FmF2CwPQ2iOUFJV
      timings:
        cache_n: 7
        prompt_n: 87
        prompt_ms: 4794.801
        prompt_per_token_ms: 55.112655172413795
        prompt_per_second: 18.144652927201772
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.02000661939382553
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02000661939382553}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.512373447418213}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.7709527015686035}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.441287994384766}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.236320495605469}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.693500518798828}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.14403247833252}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.266905784606934}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.527355194091797}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.7339506149292}
      created: 1798685289
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-mEtANxGWsF5mh63Ei92pyRa2QSX4CBs7
      timings:
        cache_n: 7
        prompt_n: 87
        prompt_ms: 4762.755
        prompt_per_token_ms: 54.74431034482759
        prompt_per_second: 18.266738473845496
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.007291850633919239
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.007291850633919239}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.379016876220703}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.990608215332031}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.118045806884766}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.18277645111084}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.139989852905273}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.462112426757812}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.959558486938477}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.11319637298584}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.34959888458252}
      created: 1798685295
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-FoKwUDCvnL0sW8IvXEcN7FfYGvtVrzdk
      timings:
        cache_n: 7
        prompt_n: 87
        prompt_ms: 4788.261
        prompt_per_token_ms: 55.0374827586207
        prompt_per_second: 18.16943562600284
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
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.011160431429743767
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.011160431429743767}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.816830158233643}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.866364002227783}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.113753318786621}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.566823959350586}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.899057388305664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.08122444152832}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.020230293273926}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.036981582641602}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.047898292541504}
      created: 1798685299
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-dSY1n4BA7VicIt3NYaSgJ8tTG8wnw4uk
      timings:
        cache_n: 7
        prompt_n: 87
        prompt_ms: 4755.247
        prompt_per_token_ms: 54.658011494252875
        prompt_per_second: 18.295579598704336
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.044213056564331055
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.044213056564331055}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2362887859344482}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.677422046661377}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.467190742492676}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.53049373626709}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.786262512207031}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.828983306884766}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.114709854125977}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.30710220336914}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.500350952148438}
      created: 1798685300
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-stgVkCBPEePr0v0euBNV7Ac9RUemRMpu
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 402.877
        prompt_per_token_ms: 28.776928571428574
        prompt_per_second: 34.750060192068545
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A large grey animal"? Answer yes or no.'}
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
            logprob: -0.03471452742815018
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03471452742815018}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.451594114303589}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.201478004455566}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.575119972229004}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.28087329864502}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.821335792541504}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.931060791015625}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.061627388000488}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.105277061462402}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.165266036987305}
      created: 1798685300
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 94, total_tokens: 95, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-8h0k2955punaY0EcGP1HlsqPXxqNJyws
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 407.433
        prompt_per_token_ms: 29.10235714285714
        prompt_per_second: 34.36147783807399
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.06348221749067307
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06348221749067307}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.818330764770508}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.463563919067383}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.004730224609375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.683576583862305}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.890803337097168}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.620142936706543}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.86709213256836}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.849740982055664}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.93565559387207}
      created: 1798685301
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-aU6K66YeyjoAZl7gxgriETHlCnKTvikX
      timings:
        cache_n: 80
        prompt_n: 15
        prompt_ms: 425.8
        prompt_per_token_ms: 28.386666666666667
        prompt_per_second: 35.227806481916396
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.08883789926767349
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.08883789926767349}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.493495225906372}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.225008964538574}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.50376033782959}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.439738273620605}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.399438858032227}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.934836387634277}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.128082275390625}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.765213966369629}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.931544303894043}
      created: 1798685301
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-XDXhQlNAhoTFf1Vl3JoU3JVeja4fFxAX
      timings:
        cache_n: 80
        prompt_n: 15
        prompt_ms: 425.602
        prompt_per_token_ms: 28.373466666666666
        prompt_per_second: 35.244195281037214
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.011026030406355858
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.011026030406355858}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.696019649505615}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.418809413909912}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.830142974853516}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.453885078430176}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.621238708496094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.743861198425293}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.416263580322266}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.761238098144531}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.780384063720703}
      created: 1798685134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 94}}
      id: chatcmpl-HXQfDl5cVvkZNrZGVeS8lt3X6ZHJ5pTq
      timings:
        cache_n: 94
        prompt_n: 1
        prompt_ms: 49.258
        prompt_per_token_ms: 49.258
        prompt_per_second: 20.301270859555807
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.007838311605155468
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.007838311605155468}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.4109697341918945}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.762148857116699}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.079367637634277}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.096264839172363}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.431574821472168}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.567602157592773}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.826621055603027}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.273100852966309}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.280776977539062}
      created: 1798556150
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-tFWqL3a0U3oV7wL93jcODFGb1pYEOhUZ
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 133.96
        prompt_per_token_ms: 133.96
        prompt_per_second: 7.46491489997014
        predicted_n: 21
        predicted_ms: 2177.29
        predicted_per_token_ms: 103.68047619047618
        predicted_per_second: 9.645017429924357
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.04854235425591469
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04854235425591469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.0915777683258057}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.424656391143799}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.311777114868164}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.934185028076172}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.133652687072754}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.380169868469238}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.55966567993164}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.579477310180664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.733819961547852}
      created: 1798685131
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-R6o3Z2AWgAoczLQIMWsDEX48HCs2aYXT
      timings:
        cache_n: 81
        prompt_n: 14
        prompt_ms: 425.327
        prompt_per_token_ms: 30.3805
        prompt_per_second: 32.91585062786985
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.014924903400242329
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014924903400242329}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.349998474121094}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.343942642211914}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.344839096069336}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.065690994262695}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.029606819152832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.73365592956543}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -13.174124717712402}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.420044898986816}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.48599624633789}
      created: 1798685132
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-wHGabiORvD3tKIMkY70qHr31q1bETVPI
      timings:
        cache_n: 80
        prompt_n: 16
        prompt_ms: 474.029
        prompt_per_token_ms: 29.6268125
        prompt_per_second: 33.75320919184269
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.020450199022889137
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.020450199022889137}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.005061626434326}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.302855968475342}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.21875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.850772857666016}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.599434852600098}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.012079238891602}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.345160484313965}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.639172554016113}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.707340240478516}
      created: 1798685132
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-TVLR0IIsLuprZTpL9iOjcGio7MM2ccZu
      timings:
        cache_n: 80
        prompt_n: 16
        prompt_ms: 471.111
        prompt_per_token_ms: 29.4444375
        prompt_per_second: 33.962272160913244
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.0067037432454526424
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0067037432454526424}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.215211391448975}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.846560955047607}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.9186429977417}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.89174747467041}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.955455780029297}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.024402618408203}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.245054244995117}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.417622566223145}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.601303100585938}
      created: 1798685133
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-TNZXfXhtIzgr0E8lxxKMJmqNEKyZaKwj
      timings:
        cache_n: 80
        prompt_n: 15
        prompt_ms: 433.302
        prompt_per_token_ms: 28.8868
        prompt_per_second: 34.61788775496074
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.01151888258755207
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01151888258755207}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.635469913482666}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.468414783477783}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.918296813964844}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.39132308959961}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.768754005432129}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.870903015136719}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.99372673034668}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.151537895202637}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.42451286315918}
      created: 1798685133
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Yly0T4RgQX29mjkLnAr65LJo532gFYFh
      timings:
        cache_n: 80
        prompt_n: 15
        prompt_ms: 432.294
        prompt_per_token_ms: 28.819599999999998
        prompt_per_second: 34.69860789185138
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.010882427915930748
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.010882427915930748}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.942713737487793}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.617829322814941}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.4841890335083}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.073664665222168}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.107185363769531}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.324423789978027}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.42387580871582}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.793488502502441}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.401444435119629}
      created: 1798556153
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-5DFAhaNruqKCGGT2kOSjEltjWAPhtla2
      timings:
        cache_n: 72
        prompt_n: 13
        prompt_ms: 1416.63
        prompt_per_token_ms: 108.97153846153847
        prompt_per_second: 9.176708103033253
        predicted_n: 18
        predicted_ms: 1882.798
        predicted_per_token_ms: 104.59988888888888
        predicted_per_second: 9.560239600849375
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.10239358991384506
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.10239358991384506}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.3997206687927246}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.14558744430542}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.3273444175720215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.836647987365723}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.439312934875488}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.370625495910645}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.610912322998047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.748676300048828}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.095829010009766}
      created: 1798556156
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ejpYMh6eV384GhF6IhoY8Vkqd287VfNd
      timings:
        cache_n: 84
        prompt_n: 1
        prompt_ms: 185.323
        prompt_per_token_ms: 185.323
        prompt_per_second: 5.39598430847763
        predicted_n: 15
        predicted_ms: 1816.144
        predicted_per_token_ms: 121.07626666666667
        predicted_per_second: 8.259256975217825
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.028310682624578476
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.028310682624578476}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.601491928100586}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.517313003540039}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.84111213684082}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.258606910705566}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.909676551818848}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.028751373291016}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.260307312011719}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.385629653930664}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.48144817352295}
      created: 1798556158
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-aXV1bJTGXQ2FlGCW7cEMXF1WvkMDywKK
      timings:
        cache_n: 72
        prompt_n: 28
        prompt_ms: 2506.44
        prompt_per_token_ms: 89.51571428571428
        prompt_per_second: 11.171222929733007
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.19770434498786926
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.19770434498786926}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.7357903718948364}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.012607574462891}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.515571594238281}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.828449249267578}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.954632759094238}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.185933113098145}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.655611038208008}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.861076354980469}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.677209854125977}
      created: 1798556161
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-aJ56wfWxmmv9AorlnBqqSM2WUwHyP2Ky
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2652.473
        prompt_per_token_ms: 102.0181923076923
        prompt_per_second: 9.80217329262164
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.01654909737408161
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01654909737408161}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.718756675720215}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.979331016540527}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.668807029724121}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.44839859008789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.53324031829834}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.617103576660156}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.870161056518555}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.68363094329834}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.964872360229492}
      created: 1798556164
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-WKW9Y8vjbVI7Cj7c5iEllbUrik8o9AGS
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2945.85
        prompt_per_token_ms: 113.30192307692307
        prompt_per_second: 8.825975524890948
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.04552743211388588
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04552743211388588}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.19126033782959}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.816679954528809}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.706812858581543}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.09096622467041}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.227940559387207}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.749521255493164}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.229940414428711}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.27776050567627}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.663748741149902}
      created: 1798556167
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-7VPIJlzDinys9kwMnO7HiyuQ3TEE7BCq
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2711.367
        prompt_per_token_ms: 104.28334615384617
        prompt_per_second: 9.589258849871669
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.0563570037484169
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0563570037484169}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.0179734230041504}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.262899875640869}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.180462837219238}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.310688972473145}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.246637344360352}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.454617500305176}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.7368803024292}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.391884803771973}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.392745971679688}
      created: 1798556169
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Oe3FucQum1iheZVawZP9xq7CTtKxM6vq
      timings:
        cache_n: 72
        prompt_n: 26
        prompt_ms: 2565.845
        prompt_per_token_ms: 98.68634615384615
        prompt_per_second: 10.133114042352519
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.00854977685958147
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.00854977685958147}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.067133903503418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.211068153381348}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.1910982131958}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.971712112426758}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.016589164733887}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.093750953674316}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.105646133422852}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.397856712341309}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.835521697998047}
      created: 1798556170
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Y11lIVlFqFPIpp7hwXkxX25043fmVVYn
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1126.283
        prompt_per_token_ms: 93.85691666666666
        prompt_per_second: 10.65451578333332
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A hand"? Answer yes or no.'}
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
            logprob: -0.1281377524137497
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1281377524137497}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1467344760894775}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.864309310913086}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.818235397338867}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.730168342590332}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.719910621643066}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.292686462402344}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.381113052368164}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.498496055603027}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.021719932556152}
      created: 1798556173
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-f09EURCoKwZmraYBBZ8168mHHmJZDmId
      timings:
        cache_n: 72
        prompt_n: 22
        prompt_ms: 2394.288
        prompt_per_token_ms: 108.83127272727273
        prompt_per_second: 9.188535380873144
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.039221733808517456
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.039221733808517456}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.310072898864746}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.340451240539551}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.45694637298584}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.766297340393066}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.227113723754883}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.49448013305664}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.228333473205566}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.832676887512207}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.97363567352295}
      created: 1798556175
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ORv9eU6ZTIOnKyAGX80kxYkUK3Zrz2HX
      timings:
        cache_n: 72
        prompt_n: 22
        prompt_ms: 2248.866
        prompt_per_token_ms: 102.22118181818182
        prompt_per_second: 9.782708262742199
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.042902395129203796
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.042902395129203796}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4613327980041504}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.6002583503723145}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.750851154327393}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.264497756958008}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.56895923614502}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.22707748413086}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.782529830932617}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.002029418945312}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.175025939941406}
      created: 1798556177
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-HiqzUpJ08o7nIQrItaPb0xtPUqRL6r9i
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 1391.801
        prompt_per_token_ms: 99.41435714285714
        prompt_per_second: 10.058909283726624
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
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A woman is walking in a park"? Answer yes or no.'}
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
            logprob: -0.04169144108891487
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04169144108891487}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2536227703094482}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.232443332672119}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.318833351135254}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.450518608093262}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.18836784362793}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.219679832458496}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.088213920593262}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.366693496704102}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.501976013183594}
      created: 1798556178
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-GcY1bY0SUNOkjT9Z1oJLYjwKDUubBR04
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 1375.873
        prompt_per_token_ms: 98.27664285714286
        prompt_per_second: 10.175357754676485
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.03898496553301811
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03898496553301811}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4667251110076904}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.061079502105713}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.564925193786621}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.657543182373047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.53579044342041}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.42101764678955}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.526716232299805}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.63013744354248}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.65389633178711}
      created: 1798556181
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-fZd0WBTMDpDBTiK4ZGyH3I8BxSOSs78M
      timings:
        cache_n: 72
        prompt_n: 22
        prompt_ms: 2657.704
        prompt_per_token_ms: 120.80472727272728
        prompt_per_second: 8.277821758931768
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.005484513472765684
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.005484513472765684}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.4274187088012695}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.991101264953613}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.034092903137207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.683501243591309}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.408726692199707}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.755983352661133}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.91834831237793}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.954651832580566}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.961126327514648}
      created: 1798556182
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-b1YSIeMdhLZIQUVYkxP9W2doxxdPJwNW
      timings:
        cache_n: 80
        prompt_n: 14
        prompt_ms: 1420.192
        prompt_per_token_ms: 101.44228571428572
        prompt_per_second: 9.857822040963475
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.14991223812103271
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.14991223812103271}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.065696954727173}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.5571064949035645}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.4816575050354}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.550698280334473}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.090459823608398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.3045654296875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.366662979125977}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.817474365234375}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.25355339050293}
      created: 1798556184
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Nr049N2RKMTKtPzX3qjKtC2pUr8Pi2Pb
      timings:
        cache_n: 72
        prompt_n: 22
        prompt_ms: 2195.154
        prompt_per_token_ms: 99.77972727272727
        prompt_per_second: 10.022075899914084
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A large grey animal is sitting on the grass"? Answer yes or no.'}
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
            logprob: -0.015509452670812607
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015509452670812607}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.255305290222168}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.895867347717285}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.796948432922363}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.163182258605957}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.411470413208008}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.58002758026123}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.692973136901855}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.336159706115723}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.433255195617676}
      created: 1798556187
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-8sW29vJbZ5Qeheue8bv9IH5u8yqOxkJX
      timings:
        cache_n: 72
        prompt_n: 22
        prompt_ms: 2548.784
        prompt_per_token_ms: 115.85381818181818
        prompt_per_second: 8.63156705315162
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.045927248895168304
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.045927248895168304}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2208139896392822}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.400049686431885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.199441909790039}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.033121109008789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.131969451904297}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.643659591674805}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.967400550842285}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.791560173034668}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.945026397705078}
      created: 1798556189
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 81}}
      id: chatcmpl-U78Q2qCW7By4Wvt8bnjCIvivSHEwTy6D
      timings:
        cache_n: 80
        prompt_n: 18
        prompt_ms: 1861.723
        prompt_per_token_ms: 103.42905555555555
        prompt_per_second: 9.66846303128876
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.036038901656866074
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.036038901656866074}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.3709864616394043}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.0815958976745605}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.485166549682617}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.768373489379883}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.655433654785156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.470330238342285}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.714872360229492}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.325003623962402}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.677541732788086}
      created: 1798556191
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-8Mv2HQPhn1ociCLCCQedn4mtq2KELxth
      timings:
        cache_n: 80
        prompt_n: 18
        prompt_ms: 1882.142
        prompt_per_token_ms: 104.56344444444444
        prompt_per_second: 9.563571717755622
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.009225834161043167
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.009225834161043167}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.106969833374023}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.808008193969727}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.413965225219727}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.863487243652344}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.061853408813477}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.15575122833252}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.11593246459961}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.204292297363281}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.20889949798584}
      created: 1798556193
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-3V4ijrbAndj7QGId2HATJsl4kmkEYJet
      timings:
        cache_n: 80
        prompt_n: 20
        prompt_ms: 2181.636
        prompt_per_token_ms: 109.0818
        prompt_per_second: 9.167432147250963
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a black cup"? Answer yes or no.'}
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
            logprob: -0.09163268655538559
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.09163268655538559}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.4468133449554443}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.256374359130859}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.02099609375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.766067504882812}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.272034645080566}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.917523384094238}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.334392547607422}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.911698341369629}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.211251258850098}
      created: 1798556195
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Y3PlQGBVPvIBshHbyPxJBGR39koKQuIg
      timings:
        cache_n: 80
        prompt_n: 20
        prompt_ms: 1868.562
        prompt_per_token_ms: 93.4281
        prompt_per_second: 10.703417922445176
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
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.032563406974077225
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.032563406974077225}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.5365498065948486}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.902876853942871}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.392064094543457}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.538207054138184}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.51388931274414}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.710487365722656}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.725279808044434}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.997838973999023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.028401374816895}
      created: 1798556197
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-RwBKMiDEBwAASUAe5syM4pA1WZcKjPIR
      timings:
        cache_n: 80
        prompt_n: 20
        prompt_ms: 2308.791
        prompt_per_token_ms: 115.43955000000001
        prompt_per_second: 8.662542430215641
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.041712384670972824
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.041712384670972824}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.5922722816467285}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.357861042022705}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.164582252502441}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.260754585266113}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.362082481384277}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.94878101348877}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.328545570373535}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.611703872680664}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.142733573913574}
      created: 1798556199
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ptUJFBIqgf3DEpHvm5plawNkIZLSon8z
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1065.3
        prompt_per_token_ms: 88.77499999999999
        prompt_per_second: 11.264432554210082
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.018604189157485962
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.018604189157485962}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.401586532592773}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.124351501464844}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.247503280639648}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.34528923034668}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.76365852355957}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.838573455810547}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.780964851379395}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.836176872253418}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.8528470993042}
      created: 1798556200
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-SjxkkcHrpQeKIDhpQe1klTjHdNA7wdhC
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1270.312
        prompt_per_token_ms: 105.85933333333332
        prompt_per_second: 9.446498183123516
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.03898496553301811
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03898496553301811}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4667251110076904}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.061079502105713}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.564925193786621}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.657543182373047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.53579044342041}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.42101764678955}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.526716232299805}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.63013744354248}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.65389633178711}
      created: 1798556201
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-R6X3vSLGNZrHOYRjApCVo7QME0gL6g3Z
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1230.585
        prompt_per_token_ms: 102.54875
        prompt_per_second: 9.751459671619594
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.01654909737408161
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01654909737408161}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.718756675720215}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.979331016540527}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.668807029724121}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.44839859008789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.53324031829834}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.617103576660156}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.870161056518555}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.68363094329834}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.964872360229492}
      created: 1798556202
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-z0JTgYg4T4tyVYLEVwsn9tJmz82s11iu
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1172.356
        prompt_per_token_ms: 97.69633333333333
        prompt_per_second: 10.235798682311517
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.04854235425591469
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04854235425591469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.0915777683258057}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.424656391143799}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.311777114868164}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.934185028076172}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.133652687072754}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.380169868469238}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.55966567993164}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.579477310180664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.733819961547852}
      created: 1798685135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 94}}
      id: chatcmpl-eus7PazTetlm6rg1R4sYSmcOE6RYjPlD
      timings:
        cache_n: 94
        prompt_n: 1
        prompt_ms: 45.319
        prompt_per_token_ms: 45.319
        prompt_per_second: 22.065800216244842
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - type: text
          text: 'Do the images show this: "A person is holding a box of food in their hand"? Answer yes or no.'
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
            logprob: -0.10885782539844513
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.10885782539844513}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.667562246322632}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.443471670150757}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.4403395652771}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.423393249511719}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.581460952758789}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.898209571838379}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.13015079498291}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.163846969604492}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.21594524383545}
      created: 1798556204
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-8mx2QiSl65DtRH5F7RZ2SfxuXjZotNAU
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1138.185
        prompt_per_token_ms: 94.84875
        prompt_per_second: 10.543101516888733
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.14991223812103271
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.14991223812103271}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.065696954727173}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.5571064949035645}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.4816575050354}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.550698280334473}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.090459823608398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.3045654296875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.366662979125977}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.817474365234375}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.25355339050293}
      created: 1798556205
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-flqERRycbIyRtUk53V7P3ZLk0ndmIeUx
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1283.683
        prompt_per_token_ms: 106.97358333333334
        prompt_per_second: 9.348102296283429
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.0563570037484169
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0563570037484169}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.0179734230041504}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.262899875640869}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.180462837219238}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.310688972473145}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.246637344360352}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.454617500305176}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.7368803024292}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.391884803771973}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.392745971679688}
      created: 1798556206
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-miURP5B8s7royUfd54Zn8VMMN2XfcTja
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1272.296
        prompt_per_token_ms: 106.02466666666668
        prompt_per_second: 9.431767450341743
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9438 bytes, sha256 314dc0d9e2ea5df08f5a12b934e407c45cc5155e1441a78bc02735e02491da96>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.01378160621970892
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01378160621970892}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4174604415893555}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.5862932205200195}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.530308723449707}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.481738090515137}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.935306549072266}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.306358337402344}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.588939666748047}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.714174270629883}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.928251266479492}
      created: 1798685141
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-yoeS8rpOVJu7l2Qtp9FoEHvRG66yveDl
      timings:
        cache_n: 7
        prompt_n: 88
        prompt_ms: 5159.884
        prompt_per_token_ms: 58.635045454545455
        prompt_per_second: 17.05464696493177
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A hand holding a black cup"? Answer yes or no.'}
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
            logprob: -0.019802140071988106
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.019802140071988106}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.355710983276367}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.02800178527832}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.30914306640625}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.314386367797852}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.044448852539062}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.139557838439941}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.595687866210938}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.643723487854004}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.671916961669922}
      created: 1798556208
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-UPoBacZnF4Ih1cHuEaL0qA0hdag4temE
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1163.864
        prompt_per_token_ms: 96.98866666666667
        prompt_per_second: 10.310483011760823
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
          image_url: {url: '<image/jpeg, 9438 bytes, sha256 314dc0d9e2ea5df08f5a12b934e407c45cc5155e1441a78bc02735e02491da96>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.18026040494441986
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.18026040494441986}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.87230384349823}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.7382612228393555}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.546268939971924}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.65173625946045}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.655477523803711}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.348061561584473}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.53538703918457}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.566473007202148}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.030291557312012}
      created: 1798556209
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-hoxsZmHjN47zFP65zUehrDn3XtXkM37C
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1315.572
        prompt_per_token_ms: 109.63099999999999
        prompt_per_second: 9.121507602776587
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9438 bytes, sha256 314dc0d9e2ea5df08f5a12b934e407c45cc5155e1441a78bc02735e02491da96>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.01562169287353754
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01562169287353754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.45107889175415}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.728720188140869}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.39375114440918}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.735187530517578}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.771528244018555}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.86124324798584}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.214401245117188}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.590473175048828}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.922992706298828}
      created: 1798556211
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-qyyxwm4PfureeddJsKZYCr9odvQ4Jfsk
      timings:
        cache_n: 80
        prompt_n: 17
        prompt_ms: 1866.688
        prompt_per_token_ms: 109.80517647058824
        prompt_per_second: 9.107038776699694
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8619 bytes, sha256 bb6ed25eca9b42a5c45aaead558811d955ff57dd337369090e7ef33f1999ee21>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.023040425032377243
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.023040425032377243}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.8513715267181396}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.627137660980225}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.766534805297852}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.965727806091309}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.275485038757324}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.605781555175781}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.648017883300781}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.97836685180664}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.018744468688965}
      created: 1798685146
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-7vjLdoVZ4mIM4YsR8vFX3SrzuEe6G5g5
      timings:
        cache_n: 7
        prompt_n: 88
        prompt_ms: 4867.809
        prompt_per_token_ms: 55.31601136363636
        prompt_per_second: 18.07794841580678
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A person walking on grass"? Answer yes or no.'}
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
            logprob: -0.014845832251012325
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014845832251012325}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.544829368591309}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.525393486022949}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.45717716217041}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.176602363586426}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.80191421508789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.101408004760742}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.497221946716309}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.742212295532227}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.744025230407715}
      created: 1798556212
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 95, total_tokens: 96, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-kxeaE6JkTJ4DZgr0TR8rkYKsneHxmVRE
      timings:
        cache_n: 85
        prompt_n: 12
        prompt_ms: 1249.717
        prompt_per_token_ms: 104.14308333333334
        prompt_per_second: 9.602173932178244
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8619 bytes, sha256 bb6ed25eca9b42a5c45aaead558811d955ff57dd337369090e7ef33f1999ee21>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.38817745447158813
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.38817745447158813}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.1633639335632324}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.1242499351501465}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.038680553436279}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.45903491973877}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.759980201721191}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.136282920837402}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.413945198059082}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.902998924255371}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.6488037109375}
      created: 1798556214
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-69YL7hHj1WLEr6pGxrJL3jUwDCg58X8y
      timings:
        cache_n: 80
        prompt_n: 17
        prompt_ms: 1961.997
        prompt_per_token_ms: 115.41158823529412
        prompt_per_second: 8.664641179369795
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8619 bytes, sha256 bb6ed25eca9b42a5c45aaead558811d955ff57dd337369090e7ef33f1999ee21>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.024301964789628983
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024301964789628983}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.010962009429932}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.233364582061768}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.263278007507324}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.164833068847656}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.252360343933105}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.525994300842285}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.704178810119629}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.140388488769531}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.163355827331543}
      created: 1798556216
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-2dUy1qm08P4wvn7bbDwjafOH24VgXVMH
      timings:
        cache_n: 80
        prompt_n: 18
        prompt_ms: 1823.94
        prompt_per_token_ms: 101.33
        prompt_per_second: 9.868745682423764
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.0882590189576149
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0882590189576149}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.486236810684204}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.12816858291626}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.874553680419922}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.08902645111084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.219959259033203}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.442313194274902}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.581633567810059}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.866683006286621}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.945237159729004}
      created: 1798556218
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-zZ8r2nVIZVJsnF1GuiyCIJBDYrC2aqok
      timings:
        cache_n: 80
        prompt_n: 18
        prompt_ms: 2318.501
        prompt_per_token_ms: 128.80561111111112
        prompt_per_second: 7.763636936106561
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.0882590189576149
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0882590189576149}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.486236810684204}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.12816858291626}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.874553680419922}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.08902645111084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.219959259033203}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.442313194274902}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.581633567810059}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.866683006286621}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.945237159729004}
      created: 1798687134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-Jsud7shn6aaikbSIQ8ixJie3hEq5Ts1V
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 364.394
        prompt_per_token_ms: 30.36616666666667
        prompt_per_second: 32.93138745423909
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.09207601100206375
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.09207601100206375}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.4575183391571045}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.426783084869385}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.609786987304688}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.88085651397705}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.665292739868164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.722196578979492}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.206665992736816}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.362857818603516}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.50067138671875}
      created: 1798556220
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-019xcreTBKiZIXuwV1H9criDxGtJ2ENs
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1601.084
        prompt_per_token_ms: 123.1603076923077
        prompt_per_second: 8.119499039400806
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37164 bytes, sha256 05549f9054beed7205081c42e3fb4378c1a702d7d3ebf503c6c374b3146405b1>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.09207601100206375
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.09207601100206375}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.4575183391571045}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.426783084869385}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.609786987304688}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.88085651397705}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.665292739868164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.722196578979492}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.206665992736816}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.362857818603516}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.50067138671875}
      created: 1798687134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-jRtTuhb7xSBQGjf4wRVyIi5tYtdhZmRl
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 361.248
        prompt_per_token_ms: 30.104
        prompt_per_second: 33.218176986446984
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.13222578167915344
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.13222578167915344}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1021525859832764}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.989729881286621}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.495309829711914}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.865924835205078}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.581793785095215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.85806655883789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.996735572814941}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.058077812194824}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.27578353881836}
      created: 1798556222
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-GIwanc0FlpM4UkBGMYYUlLgm8QLP7Xwl
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1406.026
        prompt_per_token_ms: 108.15584615384616
        prompt_per_second: 9.24591721632459
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.13222578167915344
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.13222578167915344}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1021525859832764}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.989729881286621}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.495309829711914}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.865924835205078}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.581793785095215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.85806655883789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.996735572814941}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.058077812194824}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.27578353881836}
      created: 1798687135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-ZzL97gIQkDSVERgp9KuZyzyUZfB6T0vu
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 368.665
        prompt_per_token_ms: 30.722083333333334
        prompt_per_second: 32.549875903598114
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.03670221194624901
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03670221194624901}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.375149726867676}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.6138200759887695}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.89893913269043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.708033561706543}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.055809020996094}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.249208450317383}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.287263870239258}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.37344741821289}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.438271522521973}
      created: 1798556223
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-JZvRhfSGv16t3gwzBdtV9G5wtPIBBd0X
      timings:
        cache_n: 80
        prompt_n: 13
        prompt_ms: 1315.007
        prompt_per_token_ms: 101.15438461538461
        prompt_per_second: 9.885878934484758
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.03670221194624901
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03670221194624901}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.375149726867676}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.6138200759887695}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.89893913269043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.708033561706543}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.055809020996094}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.249208450317383}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.287263870239258}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.37344741821289}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.438271522521973}
      created: 1798687135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-9gANKuzxZwrTseSEOqojXPsehVntX6n4
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 369.623
        prompt_per_token_ms: 30.801916666666667
        prompt_per_second: 32.465512156981575
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.0262516587972641
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0262516587972641}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.82570743560791}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.626349449157715}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.256495475769043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.1892728805542}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.349737167358398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.446495056152344}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.347230911254883}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.381325721740723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.384821891784668}
      created: 1798556224
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 91}}
      id: chatcmpl-EKsMMJVuRdWinByCw5mAXUcQWv8g7y78
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1287.349
        prompt_per_token_ms: 107.27908333333333
        prompt_per_second: 9.3214815873551
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.014165119268000126
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014165119268000126}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.828234672546387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.180262565612793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.574069023132324}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.779277801513672}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.848084449768066}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.16486930847168}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.949241638183594}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.225540161132812}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.252994537353516}
      created: 1798556226
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-pok3l7nHbZtr5OMjgKU6cvNAdCn7FwlX
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1353.161
        prompt_per_token_ms: 112.76341666666667
        prompt_per_second: 8.86812433997137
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
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A box"? Answer yes or no.'}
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
            logprob: -0.034224916249513626
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.034224916249513626}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4655871391296387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.284299373626709}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.484818458557129}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.493972778320312}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.641626358032227}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.881181716918945}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.841830253601074}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.96486759185791}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.18053913116455}
      created: 1798556227
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 91}}
      id: chatcmpl-qoRHJ5X56cruEDHd0HcwiZZyKLg9roqZ
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1426.002
        prompt_per_token_ms: 118.8335
        prompt_per_second: 8.41513546264311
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
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.018900323659181595
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.018900323659181595}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.173712253570557}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.868790149688721}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.621397972106934}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.278106689453125}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.802597999572754}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.96507740020752}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.836153030395508}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.941224098205566}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.003575325012207}
      created: 1798556229
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-yOgIuyoPE7yEZe2EswAB0vgWO6MUnWdx
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1385.257
        prompt_per_token_ms: 115.43808333333334
        prompt_per_second: 8.662652489754608
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.02737843617796898
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02737843617796898}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.9374756813049316}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.0074639320373535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.216572761535645}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.774069786071777}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.341924667358398}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.845093727111816}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.119604110717773}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.286149024963379}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.626686096191406}
      created: 1798556230
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-CBMpk3rJG70sgn66z1KGo0EPZX13yQoU
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 1441.798
        prompt_per_token_ms: 120.14983333333333
        prompt_per_second: 8.322941216453346
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
    layout: compact
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A parrot"? Answer yes or no.'}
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
            logprob: -0.024608708918094635
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024608708918094635}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.253253936767578}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.670690536499023}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.28879451751709}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.676838874816895}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.051162719726562}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.136434555053711}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.25223159790039}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.646635055541992}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.76087760925293}
      created: 1798556231
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
      id: chatcmpl-du44LnkevP4nwvUTHzbjuHbgjOicgZd2
      timings:
        cache_n: 80
        prompt_n: 12
        prompt_ms: 956.11
        prompt_per_token_ms: 79.67583333333333
        prompt_per_second: 12.550857118950749
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
