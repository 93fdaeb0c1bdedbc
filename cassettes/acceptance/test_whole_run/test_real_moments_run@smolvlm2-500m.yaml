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
        message: {role: assistant, content: A hand is holding a box with a picture on it}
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
        - {type: text, text: 'What is the main object in the image? Answer in one short sentence.'}
      - {role: assistant, content: The main object is}
      max_tokens: 40
      stop: [.]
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
      max_tokens: 40
      stop: [.]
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
      max_tokens: 40
      stop: [.]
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
            logprob: -0.05620529130101204
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.05620529130101204}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.3409018516540527}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -3.9883666038513184}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.325076580047607}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.4685640335083}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.110334396362305}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.421582221984863}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.666536331176758}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.925357818603516}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.223236083984375}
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
            logprob: -0.08751775324344635
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08751775324344635}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.489699363708496}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.269518852233887}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.71940803527832}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.939992904663086}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.190155982971191}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.875153541564941}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.590824127197266}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.747267723083496}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.894757270812988}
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
            logprob: -0.035562969744205475
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.035562969744205475}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.4502243995666504}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.798943042755127}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.01433277130127}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.463132858276367}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.574419021606445}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.785602569580078}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.221611976623535}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.446084022521973}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.640932083129883}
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
            logprob: -0.009916074573993683
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.009916074573993683}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.725975036621094}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.93907356262207}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.780391693115234}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.862628936767578}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.28543758392334}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.883350372314453}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.883800506591797}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.316854476928711}
            - {id: 12987, token: ' Ye', bytes: [32, 89, 101], logprob: -14.498187065124512}
      created: 1798556050
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 96, total_tokens: 97, prompt_tokens_details: {cached_tokens: 7}}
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
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.7157500982284546
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7157500982284546}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7895854115486145}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.530967950820923}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -3.591545343399048}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.14064884185791}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.48422908782959}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.1112642288208}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.98255443572998}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.304062843322754}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -12.361784934997559}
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
            logprob: -0.16687333583831787
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16687333583831787}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9181417226791382}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.240872859954834}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.901147365570068}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.304083824157715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.41137981414795}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.430171012878418}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.525578498840332}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.028460502624512}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.201211929321289}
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
            logprob: -0.040081702172756195
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.040081702172756195}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.256300687789917}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.413282871246338}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.293744087219238}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.227591514587402}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.779204368591309}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.351984977722168}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.498454093933105}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -12.739679336547852}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.801162719726562}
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
            logprob: -0.044820841401815414
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.044820841401815414}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.2256624698638916}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.560813903808594}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.526025772094727}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.277889251708984}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.566771507263184}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.751381874084473}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.831976890563965}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.006434440612793}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.436580657958984}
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
            logprob: -0.04854823648929596
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04854823648929596}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1128201484680176}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.986311435699463}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.478529930114746}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.33393669128418}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.301794052124023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.49461555480957}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.73060417175293}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.750112533569336}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.141775131225586}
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
            logprob: -0.0406048558652401
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0406048558652401}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.351172685623169}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.440583229064941}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.620156288146973}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.13747501373291}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.31705093383789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.36738109588623}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.556568145751953}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.63171672821045}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.741950035095215}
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
            logprob: -0.008408994413912296
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.008408994413912296}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.260324001312256}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.762141704559326}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.998568534851074}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.298247337341309}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.535545349121094}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.700440406799316}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.179496765136719}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.572684288024902}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.625072479248047}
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
            logprob: -0.029589083045721054
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.029589083045721054}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.564363718032837}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.177488803863525}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.360943794250488}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.052290916442871}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.776700973510742}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.40406608581543}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.978355407714844}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.231853485107422}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.516145706176758}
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
            logprob: -0.04546000063419342
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04546000063419342}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.313791513442993}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.863086700439453}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.145601272583008}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.498998641967773}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.344257354736328}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.88735580444336}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.112634658813477}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.223288536071777}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.853429794311523}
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
            logprob: -0.0070533365942537785
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0070533365942537785}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.111968994140625}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.927482604980469}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.107074737548828}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.359018325805664}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.495185852050781}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -14.083029747009277}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.449533462524414}
            - {id: 12987, token: ' Ye', bytes: [32, 89, 101], logprob: -14.952713966369629}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.998666763305664}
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
            logprob: -0.0915677547454834
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0915677547454834}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.5037686824798584}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.327028274536133}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.871640682220459}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.23797607421875}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.619235038757324}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.775371551513672}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.948823928833008}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.271600723266602}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.472382545471191}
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
            logprob: -0.022561676800251007
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.022561676800251007}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.8309378623962402}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.530116558074951}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.979436874389648}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.880315780639648}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.333945274353027}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.670737266540527}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.825434684753418}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -13.288439750671387}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.508060455322266}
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
            logprob: -0.05772211775183678
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.05772211775183678}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.9465675354003906}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.702672958374023}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.64046859741211}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.432792663574219}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.208617210388184}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.600976943969727}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.742326736450195}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.195960998535156}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.641849517822266}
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
            logprob: -0.035794977098703384
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.035794977098703384}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.4558961391448975}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.723167419433594}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.594949722290039}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.477285385131836}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.645110130310059}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.692497253417969}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.901220321655273}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.298737525939941}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.331111907958984}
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
            logprob: -0.020547175779938698
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.020547175779938698}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.397643089294434}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.854876518249512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.12369441986084}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.552605628967285}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.876757621765137}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.29976749420166}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.3032865524292}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -12.351971626281738}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.385598182678223}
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
            logprob: -0.019144535064697266
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.019144535064697266}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.139898777008057}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.900253772735596}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.504240036010742}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.386725425720215}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.527850151062012}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.816211700439453}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.109426498413086}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.125091552734375}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.169404029846191}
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
            logprob: -0.06420581042766571
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.06420581042766571}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.8075242042541504}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.469044208526611}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.04931926727295}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.144959449768066}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.601311683654785}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.93685245513916}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.178322792053223}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.47189998626709}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.710665702819824}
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
            logprob: -0.03979790210723877
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03979790210723877}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.2984631061553955}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.340752601623535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.55704402923584}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.95376968383789}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.624349594116211}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -11.833806991577148}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.933960914611816}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.941752433776855}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.087199211120605}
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
            logprob: -0.3185075521469116
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3185075521469116}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3218969106674194}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.573995113372803}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.506749629974365}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.402702331542969}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.706032752990723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.430901527404785}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.623239517211914}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.32286262512207}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.443509101867676}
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
            logprob: -0.013354746624827385
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013354746624827385}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.70172643661499}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.503432750701904}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.940190315246582}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.952394485473633}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.464496612548828}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.84733772277832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.00152587890625}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.263405799865723}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.335078239440918}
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
            logprob: -0.10578541457653046
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.10578541457653046}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.3472251892089844}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.60667610168457}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.762109756469727}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.325237274169922}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.483885765075684}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.87118911743164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.937889099121094}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.369214057922363}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.559821128845215}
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
            logprob: -0.047630760818719864
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.047630760818719864}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.1495652198791504}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.698305606842041}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.668258666992188}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.637821197509766}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.060979843139648}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.913752555847168}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.056966781616211}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.107973098754883}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.240201950073242}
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
            logprob: -0.03198523819446564
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03198523819446564}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.840815544128418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.698044776916504}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.113279342651367}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.31444263458252}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.737961769104004}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.954632759094238}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.27262020111084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.417625427246094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.626686096191406}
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
            logprob: -0.02579626254737377
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02579626254737377}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.870572566986084}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.421243190765381}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.234307289123535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.852604866027832}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.65521240234375}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.987818717956543}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.271728515625}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.446056365966797}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.454045295715332}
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
            logprob: -0.027334820479154587
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.027334820479154587}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.230734348297119}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.458805561065674}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.254349708557129}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.47286319732666}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.639029502868652}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.794593811035156}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.881413459777832}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.386592864990234}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.799783706665039}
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
            logprob: -0.033681418746709824
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.033681418746709824}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.7501978874206543}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.680774211883545}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.419215202331543}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.659065246582031}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.941816329956055}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.24987506866455}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.295318603515625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.333067893981934}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.380997657775879}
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
            logprob: -0.018150564283132553
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.018150564283132553}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4901885986328125}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.017190933227539}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.528631210327148}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.65414047241211}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.923521041870117}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.299784660339355}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -14.122213363647461}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -14.344740867614746}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.614291191101074}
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
            logprob: -0.13160601258277893
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.13160601258277893}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.199293851852417}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.4917097091674805}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.86331844329834}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.505327224731445}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.995665550231934}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.114156723022461}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.501046180725098}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.501530647277832}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.6364107131958}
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
            logprob: -0.02028905786573887
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02028905786573887}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.492994785308838}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.748575687408447}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.984217643737793}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.35429859161377}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.97704029083252}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.922425270080566}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.934812545776367}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.54218864440918}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -13.545621871948242}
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
            logprob: -0.52937912940979
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.52937912940979}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9324743151664734}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.461021423339844}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.153400897979736}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.18359375}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.822081565856934}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.302793502807617}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.110262870788574}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.329961776733398}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.804402351379395}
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
            logprob: -0.013847237452864647
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013847237452864647}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.688859939575195}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.482448577880859}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.652780532836914}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.886756896972656}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.006939888000488}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.463006019592285}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.083670616149902}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.215224266052246}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.349995613098145}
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
            logprob: -0.019230814650654793
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.019230814650654793}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.075966835021973}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.2454423904418945}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.737565040588379}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.921063423156738}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.730700492858887}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.81396770477295}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.919325828552246}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.244483947753906}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -13.253497123718262}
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
            logprob: -0.020129887387156487
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.020129887387156487}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.146884918212891}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.628077983856201}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.541211128234863}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.446755409240723}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.605378150939941}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.903034210205078}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.847089767456055}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.989155769348145}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.10445499420166}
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
            logprob: -0.034484438598155975
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.034484438598155975}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.426215648651123}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.691258907318115}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.75845718383789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.766298294067383}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.69666862487793}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.331666946411133}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.43197250366211}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.976849555969238}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.05031967163086}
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
            logprob: -0.0066879019141197205
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0066879019141197205}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.205401420593262}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.860750675201416}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.207283973693848}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.500030517578125}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.583830833435059}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.598807334899902}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.656780242919922}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.725837707519531}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.045928955078125}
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
            logprob: -0.04004621505737305
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04004621505737305}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.279590129852295}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.62360143661499}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.473773956298828}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.163374900817871}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.165178298950195}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.34841537475586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.52867317199707}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.6935453414917}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.800402641296387}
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
            logprob: -0.014432426542043686
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014432426542043686}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.401965618133545}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.304175853729248}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.595720291137695}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.159317970275879}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.844890594482422}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.195956230163574}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.355663299560547}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.373756408691406}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.431069374084473}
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
            logprob: -0.07641390711069107
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07641390711069107}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -2.644345998764038}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.194728374481201}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.06832504272461}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.04159164428711}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.014775276184082}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.158866882324219}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.164774894714355}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.351211547851562}
            - {id: 551, token: ' un', bytes: [32, 117, 110], logprob: -12.498098373413086}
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
            logprob: -0.02358463779091835
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02358463779091835}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.8916611671447754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.007198810577393}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.41275405883789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.624890327453613}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.2420015335083}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.488831520080566}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.221152305603027}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.295747756958008}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.568841934204102}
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
            logprob: -0.006865951232612133
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.006865951232612133}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.261828899383545}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.492286205291748}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.204123497009277}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.721312522888184}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.04753303527832}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.324725151062012}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.549991607666016}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.750589370727539}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.083251953125}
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
            logprob: -0.03841168060898781
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03841168060898781}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.3432669639587402}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.280128002166748}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.502042770385742}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.323430061340332}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.940953254699707}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.270934104919434}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.989838600158691}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.09021282196045}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.247164726257324}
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
            logprob: -0.00868979748338461
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.00868979748338461}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.127191543579102}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.971462249755859}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.18222427368164}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.164968490600586}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.84512996673584}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.865198135375977}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.876142501831055}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.411989212036133}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.528277397155762}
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
            logprob: -0.03753495216369629
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03753495216369629}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.446077585220337}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.385032653808594}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.631332397460938}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.04194450378418}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.370780944824219}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.479331016540527}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.506717681884766}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.61298942565918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.86897087097168}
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
            logprob: -0.10703331977128983
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.10703331977128983}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.3016610145568848}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.830179691314697}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.622963905334473}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.645989418029785}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.507109642028809}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.13622760772705}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.358482360839844}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.137106895446777}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.504752159118652}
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
            logprob: -0.06077687442302704
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06077687442302704}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.9577934741973877}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.100630760192871}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.772953987121582}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.264345169067383}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.262018203735352}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.400806427001953}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.496811866760254}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.58553409576416}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.623407363891602}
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
            logprob: -0.15031442046165466
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.15031442046165466}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.978725552558899}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.028055191040039}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.438373565673828}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.62021541595459}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.123950004577637}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.374654769897461}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.849403381347656}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.811715126037598}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.033089637756348}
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
            logprob: -0.016105912625789642
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.016105912625789642}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.681491851806641}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.073936939239502}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.781587600708008}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.680315017700195}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.089852333068848}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.099350929260254}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.243708610534668}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.009603500366211}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.334736824035645}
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
            logprob: -0.03660544753074646
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03660544753074646}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4120326042175293}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.940188884735107}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.102733612060547}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.226806640625}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.433666229248047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.698084831237793}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.032238960266113}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.219511985778809}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.767833709716797}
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
            logprob: -0.053018875420093536
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.053018875420093536}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.085420846939087}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.2468438148498535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.189441680908203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.344301223754883}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.612853050231934}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.939273834228516}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.192655563354492}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.47900104522705}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.563948631286621}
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
            logprob: -0.008869647048413754
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.008869647048413754}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.9485039710998535}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.461582660675049}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.305526733398438}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.151745796203613}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.270824432373047}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.316494941711426}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.440317153930664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.503153800964355}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.14973258972168}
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
            logprob: -0.013590781018137932
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013590781018137932}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.54403018951416}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.919600486755371}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.327433586120605}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.15156078338623}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.745074272155762}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.784119606018066}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.166942596435547}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.210660934448242}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.505362510681152}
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
            logprob: -0.033442627638578415
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.033442627638578415}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.4699108600616455}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.437251091003418}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.617392539978027}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.803471565246582}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.17162799835205}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.503238677978516}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.422697067260742}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.856311798095703}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.174895286560059}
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
            logprob: -0.017497805878520012
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.017497805878520012}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.253673076629639}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.836820602416992}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.274169921875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.751940727233887}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.702614784240723}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.780715942382812}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.917083740234375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.098343849182129}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.1943941116333}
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
            logprob: -0.04222675412893295
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.04222675412893295}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.2479705810546875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.095134735107422}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.222055435180664}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.475271224975586}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.167555809020996}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.275984764099121}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.203597068786621}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.630640029907227}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.644563674926758}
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
            logprob: -0.03655821084976196
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03655821084976196}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.5590057373046875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.008356094360352}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.479991912841797}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.697846412658691}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.237472534179688}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.416877746582031}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.437735557556152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.449625968933105}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.468830108642578}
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
            logprob: -0.005782541818916798
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.005782541818916798}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.265687465667725}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.612151622772217}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.428595542907715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.357416152954102}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.897452354431152}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -13.009481430053711}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.074130058288574}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.095992088317871}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.129528045654297}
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
            logprob: -0.2088843137025833
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.2088843137025833}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.7743501663208008}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.168587684631348}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.864287376403809}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.48422622680664}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.50639820098877}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.857878684997559}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.180813789367676}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.459498405456543}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.898975372314453}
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
            logprob: -0.014264390803873539
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014264390803873539}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.353274822235107}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.788682460784912}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.897439002990723}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.28046989440918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.29995346069336}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.535407066345215}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.916070938110352}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.442975044250488}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.50475788116455}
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
            logprob: -0.01486924383789301
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01486924383789301}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.348704814910889}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.418282985687256}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.075148582458496}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.300631523132324}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.229074478149414}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.706679344177246}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.93962287902832}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.046582221984863}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.30412483215332}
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
            logprob: -0.05107561871409416
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05107561871409416}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.0238521099090576}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.988110065460205}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.315478324890137}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.435664176940918}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.359370231628418}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.305704116821289}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.469561576843262}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.072320938110352}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.312472343444824}
      created: 1798556191
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 84}}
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
            logprob: -0.015543051064014435
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.015543051064014435}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.292060852050781}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.47288703918457}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.156852722167969}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.389120101928711}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.127283096313477}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.363714218139648}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.837934494018555}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.123095512390137}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.266688346862793}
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
            logprob: -0.08121290802955627
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.08121290802955627}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.5642452239990234}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.228326797485352}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.07636833190918}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.749853134155273}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.032785415649414}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.862296104431152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.053837776184082}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.688806533813477}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.098163604736328}
      created: 1798556195
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 97, total_tokens: 98, prompt_tokens_details: {cached_tokens: 84}}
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
            logprob: -0.014905724674463272
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014905724674463272}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.360225677490234}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.295705795288086}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.91861343383789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.129496574401855}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.226553916931152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.368887901306152}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.863487243652344}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.874917984008789}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.322301864624023}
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
            logprob: -0.05794062837958336
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05794062837958336}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -2.9297707080841064}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.989144325256348}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.16562557220459}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.574175834655762}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.225930213928223}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.818793296813965}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.900825500488281}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.030876159667969}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.102437019348145}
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
            logprob: -0.014905724674463272
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014905724674463272}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.360225677490234}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.295705795288086}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.91861343383789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.129496574401855}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.226553916931152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.368887901306152}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.863487243652344}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.874917984008789}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.322301864624023}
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
            logprob: -0.03655821084976196
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03655821084976196}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.5590057373046875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.008356094360352}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.479991912841797}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.697846412658691}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.237472534179688}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.416877746582031}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.437735557556152}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.449625968933105}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.468830108642578}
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
            logprob: -0.016105912625789642
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.016105912625789642}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.681491851806641}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.073936939239502}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.781587600708008}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.680315017700195}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.089852333068848}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.099350929260254}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.243708610534668}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.009603500366211}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.334736824035645}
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
            logprob: -0.05794062837958336
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05794062837958336}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -2.9297707080841064}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.989144325256348}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.16562557220459}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.574175834655762}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.225930213928223}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.818793296813965}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.900825500488281}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.030876159667969}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.102437019348145}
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
            logprob: -0.2088843137025833
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.2088843137025833}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.7743501663208008}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.168587684631348}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.864287376403809}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.48422622680664}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.50639820098877}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.857878684997559}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.180813789367676}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.459498405456543}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.898975372314453}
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
            logprob: -0.053018875420093536
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.053018875420093536}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.085420846939087}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.2468438148498535}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.189441680908203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.344301223754883}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.612853050231934}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.939273834228516}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.192655563354492}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.47900104522705}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.563948631286621}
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
            logprob: -0.014049294404685497
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014049294404685497}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.422449111938477}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.356044769287109}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.67169189453125}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.15562915802002}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.4176664352417}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.686609268188477}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.748556137084961}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.961075782775879}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.337838172912598}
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
            logprob: -0.16075441241264343
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.16075441241264343}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.980622410774231}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.775080680847168}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.704501628875732}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.682625770568848}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.988898277282715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.411372184753418}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.610791206359863}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.778779983520508}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.196402549743652}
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
            logprob: -0.017859263345599174
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.017859263345599174}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.297287940979004}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.6085309982299805}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.519492149353027}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.849971771240234}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.3927583694458}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.47731876373291}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.488039016723633}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.150283813476562}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.515399932861328}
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
            logprob: -0.024970974773168564
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024970974773168564}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.7970733642578125}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.193120956420898}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.903078079223633}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.4803466796875}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.708014488220215}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.792732238769531}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.20237922668457}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.509805679321289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.548328399658203}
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
            logprob: -0.34394726157188416
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.34394726157188416}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.2809628248214722}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.663769721984863}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.854672431945801}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.428975105285645}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.473464965820312}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.125381469726562}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.6345853805542}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.828048706054688}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.602668762207031}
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
            logprob: -0.029208937659859657
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.029208937659859657}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -3.815572500228882}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.0959014892578125}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.25162124633789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.922290802001953}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.874961853027344}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.343611717224121}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.46478271484375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.978290557861328}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.01057243347168}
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
            logprob: -0.11346729099750519
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.11346729099750519}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.2478208541870117}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.841622352600098}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.547694206237793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.02617073059082}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.0767822265625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.107521057128906}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.236963272094727}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.664504051208496}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.88873291015625}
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
            logprob: -0.07775560766458511
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07775560766458511}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.616295576095581}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.723560810089111}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.94625186920166}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.042141914367676}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.930974960327148}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.080988883972168}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.476329803466797}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.57632827758789}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.586885452270508}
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
            logprob: -0.1405271589756012
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.1405271589756012}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.047362804412842}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.826220989227295}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.327788352966309}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.706758499145508}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.164835929870605}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.558175086975098}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.811163902282715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.812300682067871}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.105162620544434}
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
            logprob: -0.03730371594429016
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03730371594429016}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.357900381088257}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.620519161224365}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.960748672485352}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.629681587219238}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.031546592712402}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.351140022277832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.38513469696045}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.403175354003906}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.411782264709473}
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
            logprob: -0.02358463779091835
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02358463779091835}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.8916611671447754}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.007198810577393}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.41275405883789}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.624890327453613}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.2420015335083}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.488831520080566}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.221152305603027}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.295747756958008}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.568841934204102}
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
            logprob: -0.013847237452864647
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.013847237452864647}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.688859939575195}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.482448577880859}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.652780532836914}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.886756896972656}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.006939888000488}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.463006019592285}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.083670616149902}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.215224266052246}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.349995613098145}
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
            logprob: -0.03841168060898781
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03841168060898781}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.3432669639587402}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.280128002166748}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.502042770385742}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.323430061340332}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.940953254699707}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.270934104919434}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.989838600158691}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.09021282196045}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.247164726257324}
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
            logprob: -0.020129887387156487
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.020129887387156487}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.146884918212891}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.628077983856201}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.541211128234863}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.446755409240723}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.605378150939941}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.903034210205078}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.847089767456055}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.989155769348145}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.10445499420166}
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
            logprob: -0.03198523819446564
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.03198523819446564}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.840815544128418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.698044776916504}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.113279342651367}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.31444263458252}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.737961769104004}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.954632759094238}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.27262020111084}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.417625427246094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.626686096191406}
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
            logprob: -0.027334820479154587
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.027334820479154587}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.230734348297119}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.458805561065674}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.254349708557129}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.47286319732666}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.639029502868652}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.794593811035156}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.881413459777832}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.386592864990234}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.799783706665039}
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
