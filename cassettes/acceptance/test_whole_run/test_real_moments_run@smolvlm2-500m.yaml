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
      max_tokens: 24
      stop: [., ',']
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
      usage: {completion_tokens: 11, prompt_tokens: 88, total_tokens: 99, prompt_tokens_details: {cached_tokens: 74}}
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
      max_tokens: 24
      stop: [., ',']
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
      usage: {completion_tokens: 9, prompt_tokens: 88, total_tokens: 97, prompt_tokens_details: {cached_tokens: 72}}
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
      max_tokens: 24
      stop: [., ',']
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
      usage: {completion_tokens: 10, prompt_tokens: 88, total_tokens: 98, prompt_tokens_details: {cached_tokens: 72}}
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
      max_tokens: 24
      stop: [., ',']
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
        message: {role: assistant, content: A hand is holding a box with a picture on it}
      created: 1798556023
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 88, total_tokens: 99, prompt_tokens_details: {cached_tokens: 72}}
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
      max_tokens: 24
      stop: [., ',']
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
        message: {role: assistant, content: A parrot is being held by a person in a room}
      created: 1798556026
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 88, total_tokens: 99, prompt_tokens_details: {cached_tokens: 72}}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 24
      stop: [., ',']
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The main object is a black cup}}]
      created: 1798556028
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 96, total_tokens: 100, prompt_tokens_details: {cached_tokens: 74}}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 24
      stop: [., ',']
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
        message: {role: assistant, content: The main object is a large grey animal}
      created: 1798556031
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 96, total_tokens: 101, prompt_tokens_details: {cached_tokens: 74}}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 24
      stop: [., ',']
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
        message: {role: assistant, content: The main object is a person walking on the grass}
      created: 1798556034
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 96, total_tokens: 103, prompt_tokens_details: {cached_tokens: 74}}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 24
      stop: [., ',']
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The main object is a box}}]
      created: 1798556037
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 96, total_tokens: 99, prompt_tokens_details: {cached_tokens: 74}}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 24
      stop: [., ',']
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The main object is a parrot}}]
      created: 1798556039
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 96, total_tokens: 99, prompt_tokens_details: {cached_tokens: 74}}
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
            logprob: -0.060074370354413986
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.060074370354413986}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.2596192359924316}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -3.9605603218078613}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.142109394073486}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.572566986083984}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.360047340393066}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.416162490844727}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.648021697998047}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.949250221252441}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.09813117980957}
      created: 1798556042
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.09350061416625977
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.09350061416625977}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.4227490425109863}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.683271884918213}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.02879810333252}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.12739372253418}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.587324142456055}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.212212562561035}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.878181457519531}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.172539710998535}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.252656936645508}
      created: 1798556045
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 99, total_tokens: 100, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.03930114582180977
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03930114582180977}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.3805296421051025}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.4575958251953125}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.55003547668457}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.47480583190918}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.414262771606445}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.616342544555664}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.852621078491211}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.226747512817383}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.43521499633789}
      created: 1798556047
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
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
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.00836415495723486
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.00836415495723486}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.006811618804932}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.434378147125244}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.995515823364258}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.751031875610352}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.094428062438965}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.734150886535645}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.103067398071289}
            - {id: 12987, token: ' Ye', bytes: [32, 89, 101], logprob: -14.53647518157959}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.685818672180176}
      created: 1798556050
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
        - {type: text, text: 'Do the images show this: "A parrot is being held by a person in a room"? Answer yes or no.'}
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
            logprob: -0.576238214969635
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.576238214969635}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8559394478797913}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.000232219696045}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.1078619956970215}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.229986190795898}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.412178039550781}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.673477172851562}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.819093704223633}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -12.229889869689941}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.232095718383789}
      created: 1798556053
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 101, total_tokens: 102, prompt_tokens_details: {cached_tokens: 80}}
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
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.18382617831230164
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18382617831230164}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8371864557266235}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.000556468963623}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.563399791717529}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.364925384521484}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.3253173828125}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.38188648223877}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.435640335083008}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.186328887939453}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.200557708740234}
      created: 1798556056
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.040387555956840515
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.040387555956840515}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.2455592155456543}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.581552028656006}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.613631248474121}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.306441307067871}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.951451301574707}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.427014350891113}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.480265617370605}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -12.820372581481934}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.901884078979492}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.0478796549141407
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0478796549141407}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.12404203414917}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.971368312835693}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.766388893127441}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.237205505371094}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.445079803466797}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.562859535217285}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.578377723693848}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.666635513305664}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.275754928588867}
      created: 1798556061
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.04671100154519081
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04671100154519081}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1680965423583984}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.761558532714844}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.586084365844727}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.043648719787598}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.250627517700195}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.451604843139648}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.724915504455566}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.74927043914795}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.265850067138672}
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
            logprob: -0.037008825689554214
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.037008825689554214}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.421398878097534}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.712112903594971}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.999175071716309}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.019773483276367}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.309263229370117}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.446623802185059}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.518223762512207}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.748086929321289}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.827071189880371}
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
            logprob: -0.007614141795784235
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.007614141795784235}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.487262725830078}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.679042816162109}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.183830261230469}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.640810012817383}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.402656555175781}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.690650939941406}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.909311294555664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.713480949401855}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.720820426940918}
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
            logprob: -0.03205041214823723
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03205041214823723}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.476783037185669}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.480574607849121}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.38952922821045}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.176864624023438}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.862933158874512}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.486857414245605}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.028909683227539}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.353407859802246}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.647701263427734}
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
            logprob: -0.038522619754076004
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.038522619754076004}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.425800085067749}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.285623550415039}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.705293655395508}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.70722770690918}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.613945960998535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.044812202453613}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.267820358276367}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.538329124450684}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.453405380249023}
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
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.007726400624960661
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.007726400624960661}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.991343975067139}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.040965557098389}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.04901123046875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.302746772766113}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.52996826171875}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -14.01809310913086}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.441125869750977}
            - {id: 12987, token: ' Ye', bytes: [32, 89, 101], logprob: -14.9830322265625}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.044892311096191}
      created: 1798556076
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 72}}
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
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.08687195181846619
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08687195181846619}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.558187246322632}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.3228912353515625}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.86236572265625}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.392831802368164}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.304702758789062}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.480658531188965}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.624773025512695}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.055471420288086}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.165130615234375}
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
            logprob: -0.02870759926736355
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.02870759926736355}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.5841121673583984}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.695383071899414}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.984634399414062}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.647167205810547}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.148698806762695}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.839346885681152}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.896245956420898}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -13.356708526611328}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.482335090637207}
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
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.08585090935230255
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08585090935230255}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.553950548171997}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.508578300476074}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.907219886779785}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.150349617004395}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.647737503051758}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.133328437805176}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.690348625183105}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.068385124206543}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.433398246765137}
      created: 1798556084
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.03380323946475983
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.03380323946475983}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.50920033454895}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.8141279220581055}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.548754692077637}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.55335521697998}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.683341026306152}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.785564422607422}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.954622268676758}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.43221664428711}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.434130668640137}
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
            logprob: -0.0182273481041193
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0182273481041193}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.4002861976623535}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.186732292175293}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.512944221496582}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.558365821838379}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.234665870666504}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.375855445861816}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.37923526763916}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.457039833068848}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.487836837768555}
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
            logprob: -0.01909666135907173
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01909666135907173}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.12356424331665}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.993278980255127}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.765787124633789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.348624229431152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.869625091552734}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.996622085571289}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.250612258911133}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.588937759399414}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.718332290649414}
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
            logprob: -0.0533212274312973
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0533212274312973}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.991633892059326}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.549808025360107}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.835015296936035}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.348986625671387}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.61551284790039}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.792363166809082}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.225975036621094}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.53080940246582}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.652819633483887}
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
            logprob: -0.027381498366594315
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.027381498366594315}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.696298122406006}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.243255138397217}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.78366470336914}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.213130950927734}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.719539642333984}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -11.996970176696777}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.069266319274902}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.083578109741211}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.200541496276855}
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
            logprob: -0.318210244178772
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.318210244178772}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3201099634170532}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.691829204559326}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.720019817352295}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.41137409210205}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.770071029663086}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.434993743896484}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.469425201416016}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.389875411987305}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.477458953857422}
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
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.012035383842885494
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.012035383842885494}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.739109039306641}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.769458770751953}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.979850769042969}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.171340942382812}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.774025917053223}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.286014556884766}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.582456588745117}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.600227355957031}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.159687995910645}
      created: 1798556098
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.12947499752044678
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.12947499752044678}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1588785648345947}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.335503101348877}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.459667682647705}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.232154846191406}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.64405345916748}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.171083450317383}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.267133712768555}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.611284255981445}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.867335319519043}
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
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.06283829361200333
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06283829361200333}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.8455817699432373}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.002110004425049}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.63206958770752}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.41617488861084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.999577522277832}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.501791000366211}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.626840591430664}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.664142608642578}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.97314739227295}
      created: 1798556102
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.022102778777480125
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.022102778777480125}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.2819390296936035}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.9084649085998535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.439249038696289}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.995345115661621}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.477184295654297}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.906286239624023}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.361971855163574}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.661998748779297}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.773590087890625}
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
            logprob: -0.02231443300843239
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02231443300843239}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.441345691680908}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.600292682647705}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.924921035766602}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.663351058959961}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.006315231323242}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.146225929260254}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.529972076416016}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.571250915527344}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.60879135131836}
      created: 1798556104
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.025878774002194405
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.025878774002194405}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.062694549560547}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.894868850708008}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.28432846069336}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.67738151550293}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.655420303344727}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.665079116821289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.75202751159668}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.365150451660156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.418569564819336}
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
            logprob: -0.028762193396687508
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.028762193396687508}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.976456880569458}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.681298732757568}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.610823631286621}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.402020454406738}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.49573040008545}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.556180000305176}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.000843048095703}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.002345085144043}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.294482231140137}
      created: 1798556106
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 18144 bytes, sha256 4cae8407453ee2c49140d12bace35d3343cdffe7b653deed2344643b03dcbbc8>'}
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.017695626243948936
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.017695626243948936}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4824018478393555}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.100802421569824}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.582291603088379}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.669053077697754}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.786551475524902}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.96920394897461}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -14.396306037902832}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -14.446234703063965}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.584456443786621}
      created: 1798556110
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.15038439631462097
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.15038439631462097}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.036973476409912}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.814979076385498}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.943765163421631}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.777448654174805}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.248434066772461}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.44153118133545}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.82477855682373}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.026171684265137}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.230756759643555}
      created: 1798556113
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.015101158060133457
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015101158060133457}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.829153537750244}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.985243320465088}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.260878562927246}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.994402885437012}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.306191444396973}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.937451362609863}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.351332664489746}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.906403541564941}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.058371543884277}
      created: 1798556116
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.5806372165679932
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5806372165679932}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8721640706062317}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.243311405181885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.838587284088135}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.313962936401367}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.406661987304688}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.24363899230957}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.883584976196289}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.161853790283203}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.706735610961914}
      created: 1798556119
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.01123354583978653
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01123354583978653}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.1038312911987305}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.35489559173584}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.83640193939209}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.61732006072998}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.238274574279785}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.264200210571289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.84107494354248}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.465313911437988}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.53331470489502}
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
            logprob: -0.01624184660613537
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01624184660613537}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.259800910949707}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.2812089920043945}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.816637992858887}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.119242668151855}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.91756534576416}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.911772727966309}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.266434669494629}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -13.43945026397705}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.475022315979004}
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
            logprob: -0.01750059612095356
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01750059612095356}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.36763858795166}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.4624128341674805}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.74116039276123}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.496841430664062}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.700263977050781}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.261648178100586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.153546333312988}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.311766624450684}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.41618824005127}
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
            logprob: -0.035692740231752396
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.035692740231752396}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.40208101272583}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.441311359405518}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.48325252532959}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.727992057800293}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.63669490814209}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.421271324157715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.59330940246582}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.95121955871582}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.988992691040039}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.006252962630242109
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.006252962630242109}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.25285005569458}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.0600361824035645}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.091526985168457}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.292838096618652}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.492156982421875}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.687544822692871}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.719576835632324}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.795828819274902}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.00719928741455}
      created: 1798556135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.02746407873928547
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02746407873928547}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.677064895629883}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.479465484619141}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.562942504882812}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.291332244873047}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.134982109069824}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.397262573242188}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.602429389953613}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.689245223999023}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.6968994140625}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.010943048633635044
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.010943048633635044}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.707382678985596}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.43325662612915}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.629677772521973}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.498193740844727}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.756033897399902}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.765559196472168}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.903351783752441}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.914681434631348}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.394091606140137}
      created: 1798556138
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.0795302614569664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0795302614569664}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -2.5936427116394043}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.5854716300964355}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.404813766479492}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.61772346496582}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.064619064331055}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.521379470825195}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.645841598510742}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.733660697937012}
            - {id: 551, token: ' un', bytes: [32, 117, 110], logprob: -12.799999237060547}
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
            logprob: -0.031364165246486664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.031364165246486664}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.586229085922241}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.932713985443115}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.310272216796875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.30222225189209}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.067899703979492}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.124774932861328}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.113194465637207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.16360855102539}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.261738777160645}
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
            logprob: -0.005222702864557505
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.005222702864557505}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.573261737823486}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.65774393081665}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.35302734375}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.801048278808594}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.278875350952148}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.40008544921875}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.445722579956055}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.687883377075195}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.756027221679688}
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
            logprob: -0.03513961657881737
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03513961657881737}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4324326515197754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.3469719886779785}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.341959953308105}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.549574851989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.35566234588623}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.48871898651123}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.002657890319824}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.007420539855957}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.470312118530273}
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
            logprob: -0.007152565289288759
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.007152565289288759}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.323280334472656}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.181093215942383}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.060798645019531}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.480167388916016}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.6603364944458}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.829961776733398}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.831084251403809}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.349873542785645}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.512266159057617}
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
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.043817970901727676
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.043817970901727676}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2156357765197754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.031595706939697}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.984423637390137}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.134398460388184}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.980852127075195}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.133865356445312}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.316469192504883}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.329120635986328}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.760553359985352}
      created: 1798556153
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.1270267367362976
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1270267367362976}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.1369259357452393}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.025467872619629}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.488160133361816}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.592045783996582}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.420573234558105}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.68838119506836}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.050389289855957}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.038538932800293}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.42308521270752}
      created: 1798556156
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 16362 bytes, sha256 e3803227c370ebb6169378f1819db3e8da99dec347175f7fa8ce35d0a490b081>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.060762498527765274
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.060762498527765274}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.9710845947265625}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.004459381103516}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.765949249267578}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.137630462646484}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.295698165893555}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.34766674041748}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.389060020446777}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.536016464233398}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.573472023010254}
      created: 1798556158
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 37805 bytes, sha256 cf83011e6d16040462c0ff8a68db26a96dc0cb8dc168a7ea924e776fe96eae2d>'}
        - {type: text, text: 'Do the images show this: "A hand is holding a box"? Answer yes or no.'}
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
            logprob: -0.1775766909122467
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1775766909122467}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.8250643014907837}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.9430108070373535}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.123263359069824}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.583146095275879}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.065807342529297}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.340085983276367}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.853655815124512}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.428330421447754}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.803925514221191}
      created: 1798556161
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.013092256151139736
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013092256151139736}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.7970757484436035}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.455024719238281}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.583748817443848}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.908647537231445}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.073012351989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.102598190307617}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.270576477050781}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.78656005859375}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.279003143310547}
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
            logprob: -0.046394217759370804
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.046394217759370804}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.1799962520599365}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.707859039306641}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.663934707641602}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.133739471435547}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.204252243041992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.54842472076416}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.904122352600098}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.159936904907227}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.46776008605957}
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
            logprob: -0.042389482259750366
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.042389482259750366}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.3611245155334473}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.120396137237549}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -7.936914920806885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.500670433044434}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.891936302185059}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.159865379333496}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.379292488098145}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.912297248840332}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.984932899475098}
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
            logprob: -0.008761288598179817
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.008761288598179817}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.984877586364746}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.383484840393066}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.143942832946777}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.152769088745117}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.234525680541992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.299986839294434}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.307638168334961}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.382967948913574}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.152780532836914}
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
          image_url: {url: '<image/jpeg, 20552 bytes, sha256 ead47c84180b5e8b113d46ba7fd2643da3efbd3b7ef0b3f10e8aba8ce17f1dbf>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.01384524255990982
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01384524255990982}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.479259490966797}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.097377300262451}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.396940231323242}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.20674991607666}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.004150390625}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.185730934143066}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.340255737304688}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.445009231567383}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.772405624389648}
      created: 1798556173
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.0351230688393116
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0351230688393116}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4280846118927}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.288926124572754}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.465426445007324}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.52021312713623}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.06638240814209}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.34092903137207}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.330492973327637}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.61242961883545}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.897785186767578}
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
          image_url: {url: '<image/jpeg, 17484 bytes, sha256 9c5c22410586938f0e137d4d98e655a181ae09c980f8340a06d6f97959e6eb52>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.014771969057619572
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014771969057619572}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.563111782073975}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.513011455535889}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.279346466064453}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.800521850585938}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.901975631713867}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.97679328918457}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.083199501037598}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.32018756866455}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.66357135772705}
      created: 1798556177
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.029489198699593544
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.029489198699593544}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.610187292098999}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.31085729598999}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.407711029052734}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.72209358215332}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.300620079040527}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.53342056274414}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.470804214477539}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.744029998779297}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.787239074707031}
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
            logprob: -0.033899545669555664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.033899545669555664}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.727884531021118}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.7596893310546875}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.519407272338867}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.521952629089355}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.435930252075195}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.429994583129883}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.545814514160156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.624781608581543}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.669833183288574}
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
            logprob: -0.003798417979851365
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.003798417979851365}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.816678047180176}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.252816200256348}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.44067096710205}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.0448637008667}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.0159912109375}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.04219913482666}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -13.058502197265625}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.12409496307373}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.126770973205566}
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
            logprob: -0.1826377809047699
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1826377809047699}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.8809410333633423}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4170241355896}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.230893611907959}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.79038143157959}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.780424118041992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.114693641662598}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.487972259521484}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.774069786071777}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.162677764892578}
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
            logprob: -0.017032070085406303
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.017032070085406303}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.150825023651123}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.960486888885498}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.817973136901855}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.343598365783691}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.114727973937988}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.526135444641113}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.777817726135254}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.0504732131958}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.17957592010498}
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
          image_url: {url: '<image/jpeg, 41923 bytes, sha256 23450b6b3236f21898cba317b7ab1fcf7f3127207f954960c7806e9bd19bd24c>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.015837371349334717
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015837371349334717}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.2504048347473145}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.684299945831299}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.093464851379395}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.474959373474121}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.905567169189453}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.554484367370605}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.966704368591309}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.139434814453125}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.176885604858398}
      created: 1798556189
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.04091627150774002
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04091627150774002}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2368600368499756}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.399005889892578}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.639457702636719}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.896892547607422}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.518119812011719}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.341083526611328}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.52095890045166}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.254383087158203}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.539701461791992}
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
          image_url: {url: '<image/jpeg, 42903 bytes, sha256 946f98c94e1ca1f640d16232cdb379bac0d036f84c7cc34ecd949a3f551e6859>'}
        - {type: text, text: 'Do the images show this: "A black cup"? Answer yes or no.'}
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
            logprob: -0.01553681492805481
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01553681492805481}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.27222204208374}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.712047100067139}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.919212341308594}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.539644241333008}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.959129333496094}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.005762100219727}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.213284492492676}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.663856506347656}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.899507522583008}
      created: 1798556193
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 93, total_tokens: 94, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.08297409862279892
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.08297409862279892}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.5432209968566895}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.23253870010376}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.098124504089355}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.664023399353027}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.29357624053955}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.751912117004395}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.116410255432129}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.922606468200684}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.294041633605957}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.014113008044660091
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014113008044660091}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.3784050941467285}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.6662163734436035}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.750479698181152}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.3944673538208}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.300878524780273}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.40111255645752}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.772501945495605}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.083792686462402}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.361311912536621}
      created: 1798556197
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 9111 bytes, sha256 c4161c5df48e1a24ab38650eaf27fea5bfce734a90d46e35344fe3561bad4930>'}
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.03705478087067604
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03705478087067604}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.371872663497925}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.345736503601074}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.326958656311035}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.302525520324707}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.394774436950684}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.820588111877441}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.828136444091797}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.149693489074707}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.386122703552246}
      created: 1798556199
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 80}}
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
          image_url: {url: '<image/jpeg, 10648 bytes, sha256 8b7d63a59718215d430813dc72290fe94435d9e819cdd47a3e959c2f1c22e883>'}
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.014113008044660091
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014113008044660091}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.3784050941467285}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.6662163734436035}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.750479698181152}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.3944673538208}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.300878524780273}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.40111255645752}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.772501945495605}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.083792686462402}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.361311912536621}
      created: 1798556200
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 95}}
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
            logprob: -0.033899545669555664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.033899545669555664}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.727884531021118}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.7596893310546875}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.519407272338867}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.521952629089355}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.435930252075195}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.429994583129883}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.545814514160156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.624781608581543}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.669833183288574}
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
            logprob: -0.013092256151139736
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013092256151139736}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.7970757484436035}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.455024719238281}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.583748817443848}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.908647537231445}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.073012351989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.102598190307617}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.270576477050781}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.78656005859375}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.279003143310547}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.03705478087067604
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03705478087067604}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.371872663497925}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.345736503601074}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.326958656311035}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.302525520324707}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.394774436950684}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.820588111877441}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.828136444091797}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.149693489074707}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.386122703552246}
      created: 1798556204
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 95}}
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
            logprob: -0.1826377809047699
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1826377809047699}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.8809410333633423}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4170241355896}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.230893611907959}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.79038143157959}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.780424118041992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.114693641662598}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.487972259521484}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.774069786071777}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.162677764892578}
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
            logprob: -0.042389482259750366
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.042389482259750366}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.3611245155334473}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.120396137237549}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -7.936914920806885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.500670433044434}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.891936302185059}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.159865379333496}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.379292488098145}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.912297248840332}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.984932899475098}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.018580932170152664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.018580932170152664}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.108043193817139}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.338292598724365}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.738692283630371}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.82005786895752}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.55359935760498}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.616214752197266}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.944290161132812}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.10629940032959}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.46345043182373}
      created: 1798556208
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 7}}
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
            logprob: -0.16269969940185547
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.16269969940185547}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.954154133796692}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.995732307434082}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.9034013748168945}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.829314231872559}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.214394569396973}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.548039436340332}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.824053764343262}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.97451114654541}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.463529586791992}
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
            logprob: -0.015785476192831993
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015785476192831993}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.52198600769043}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.459627628326416}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.36770248413086}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.964323043823242}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.99527359008789}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.04171371459961}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.19451904296875}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.806425094604492}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.158199310302734}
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
        - {type: text, text: 'Do the images show this: "A person walking on the grass"? Answer yes or no.'}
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
            logprob: -0.0145050548017025
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0145050548017025}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.38861608505249}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.305480480194092}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.005115509033203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.201615333557129}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.652303695678711}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.849870681762695}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.925008773803711}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.366861343383789}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.383834838867188}
      created: 1798556212
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 7}}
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
            logprob: -0.36472100019454956
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.36472100019454956}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.2309528589248657}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.6965155601501465}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.679843425750732}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.347317695617676}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.384733200073242}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.037879943847656}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.474861145019531}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.839210510253906}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.599000930786133}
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
            logprob: -0.026767563074827194
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.026767563074827194}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.8135945796966553}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.552299499511719}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.357261657714844}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.42443561553955}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.494404792785645}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.788541793823242}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.902488708496094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.237869262695312}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.613100051879883}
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
            logprob: -0.10227341949939728
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.10227341949939728}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.3451037406921387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.060975551605225}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.837782859802246}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.955094337463379}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.046320915222168}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.136327743530273}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.460030555725098}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.576552391052246}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.831048011779785}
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
            logprob: -0.09035849571228027
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.09035849571228027}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.4716603755950928}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.655013561248779}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.823342323303223}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.902440071105957}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.600530624389648}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.620901107788086}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.085437774658203}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.371967315673828}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.559220314025879}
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
            logprob: -0.11627756804227829
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.11627756804227829}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.2259633541107178}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.886911392211914}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.544809341430664}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.754955291748047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.394782066345215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.81750774383545}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.940604209899902}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.957147598266602}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.152460098266602}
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
            logprob: -0.03129774332046509
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03129774332046509}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.5380420684814453}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.619855880737305}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.027320861816406}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.805495262145996}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.227825164794922}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.33014965057373}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.50651741027832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.628266334533691}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.63677978515625}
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
            logprob: -0.031364165246486664
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.031364165246486664}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.586229085922241}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.932713985443115}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.310272216796875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.30222225189209}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.067899703979492}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.124774932861328}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.113194465637207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.16360855102539}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.261738777160645}
      created: 1798556224
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.01123354583978653
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01123354583978653}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.1038312911987305}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.35489559173584}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.83640193939209}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.61732006072998}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.238274574279785}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.264200210571289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.84107494354248}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.465313911437988}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.53331470489502}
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
            logprob: -0.03513961657881737
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03513961657881737}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4324326515197754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.3469719886779785}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.341959953308105}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.549574851989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.35566234588623}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.48871898651123}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.002657890319824}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.007420539855957}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.470312118530273}
      created: 1798556227
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 92, total_tokens: 93, prompt_tokens_details: {cached_tokens: 80}}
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
            logprob: -0.01750059612095356
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01750059612095356}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.36763858795166}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.4624128341674805}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.74116039276123}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.496841430664062}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.700263977050781}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.261648178100586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.153546333312988}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.311766624450684}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.41618824005127}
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
            logprob: -0.022102778777480125
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.022102778777480125}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.2819390296936035}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.9084649085998535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.439249038696289}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.995345115661621}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.477184295654297}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.906286239624023}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.361971855163574}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.661998748779297}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.773590087890625}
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
            logprob: -0.025878774002194405
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.025878774002194405}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.062694549560547}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.894868850708008}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.28432846069336}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.67738151550293}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.655420303344727}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.665079116821289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.75202751159668}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.365150451660156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.418569564819336}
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
    layout: compact
