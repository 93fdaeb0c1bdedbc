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
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is probably taking a break}
      created: 1798177980
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-NS8VorT3g3rdbxXiTqfjWwzAXqdJsdpJ
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 681.944
        prompt_per_token_ms: 28.41433333333333
        prompt_per_second: 35.19350562509532
        predicted_n: 6
        predicted_ms: 217.094
        predicted_per_token_ms: 36.18233333333333
        predicted_per_second: 27.637797451795073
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The woman is going to walk now}}]
      created: 1798177980
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-KMoontYC75Aqb7YNMou2VGlZAqB7YsNK
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 46.544
        prompt_per_token_ms: 46.544
        prompt_per_second: 21.485046407700242
        predicted_n: 5
        predicted_ms: 187.623
        predicted_per_token_ms: 37.5246
        predicted_per_second: 26.649184801436924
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      - finish_reason: length
        index: 0
        message:
          role: assistant
          content: The woman is possibly trying to scale the railing but somehow the others in the image
      created: 1798177981
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 164, total_tokens: 178, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-omwYuBSP2QCCfRGNDw4Nl5io5wpFghZQ
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 47.891
        prompt_per_token_ms: 47.891
        prompt_per_second: 20.880750036541315
        predicted_n: 14
        predicted_ms: 537.604
        predicted_per_token_ms: 38.400285714285715
        predicted_per_second: 26.041472905707543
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is working on a pot plant with sunlight in the background}
      created: 1798177981
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 164, total_tokens: 175, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-VSG6HiuyNGsqJCS74eVrqsvDEMtox3Ma
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 38.616
        prompt_per_token_ms: 38.616
        prompt_per_second: 25.896001657344105
        predicted_n: 11
        predicted_ms: 424.741
        predicted_per_token_ms: 38.61281818181818
        predicted_per_second: 25.898135569676583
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The woman is doing weight training}}
      created: 1798177981
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-G4YPHd7ODPKPSfAsaRrizkEjbWbRQR9R
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 46.556
        prompt_per_token_ms: 46.556
        prompt_per_second: 21.479508548844404
        predicted_n: 5
        predicted_ms: 154.783
        predicted_per_token_ms: 30.956599999999998
        predicted_per_second: 32.30328912089829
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is perhaps walking briskly}
      created: 1798177982
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-wF67LSvqFeX2b2Nmlucg35Bo7m4GH4hH
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 48.067
        prompt_per_token_ms: 48.067
        prompt_per_second: 20.8042940062829
        predicted_n: 5
        predicted_ms: 179.734
        predicted_per_token_ms: 35.9468
        predicted_per_second: 27.818887912136823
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is looking up from a balcony on a sports field}
      created: 1798177982
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 164, total_tokens: 174, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-EEJgGHfNRHWUApc6edQHZfJ4ANKUbobL
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 46.588
        prompt_per_token_ms: 46.588
        prompt_per_second: 21.464754872499356
        predicted_n: 10
        predicted_ms: 375.597
        predicted_per_token_ms: 37.5597
        predicted_per_second: 26.62428081161458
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is walking on the paved area}
      created: 1798177982
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-jC4hI3AHqeoLqS4qzun969fT0DqntGav
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 56.121
        prompt_per_token_ms: 56.121
        prompt_per_second: 17.818641863117193
        predicted_n: 6
        predicted_ms: 207.633
        predicted_per_token_ms: 34.6055
        predicted_per_second: 28.897140627934867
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is standing on a rope ladder}
      created: 1798177983
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-iPfLCODsGcxRkPoIzzrr1dOKyykhY6I4
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 41.241
        prompt_per_token_ms: 41.241
        prompt_per_second: 24.247714652893965
        predicted_n: 6
        predicted_ms: 221.895
        predicted_per_token_ms: 36.9825
        predicted_per_second: 27.03981612925032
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
        message: {role: assistant, content: The woman is likely on a rope balance}
      created: 1798177983
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-pq99oycfmi88yZlmsuDUvJ4NQzCRAEw5
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 53.798
        prompt_per_token_ms: 53.798
        prompt_per_second: 18.588051600431243
        predicted_n: 6
        predicted_ms: 202.669
        predicted_per_token_ms: 33.77816666666667
        predicted_per_second: 29.6049223117497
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The woman is walking around a grassy space possibly a garden}
      created: 1798177984
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 164, total_tokens: 174, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-kKXHjealffJnv7XgIF3gxpZsm4QLDcbe
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 41.059
        prompt_per_token_ms: 41.059
        prompt_per_second: 24.35519618110524
        predicted_n: 10
        predicted_ms: 386.84
        predicted_per_token_ms: 38.684
        predicted_per_second: 25.850480818943232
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The woman is likely watching where}}
      created: 1798177984
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-hIY3iiQOSk7upz8edB5ojqjPp2uQbVJG
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.979
        prompt_per_token_ms: 39.979
        prompt_per_second: 25.013131894244477
        predicted_n: 5
        predicted_ms: 162.972
        predicted_per_token_ms: 32.5944
        predicted_per_second: 30.680116829884888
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
        - {type: text, text: Name one thing the woman could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The woman is}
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The woman is running}}]
      created: 1798177984
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 164, total_tokens: 166, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-ndPM4lycco5RqOTqmu3ouJMJgJQCKyv9
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 55.452
        prompt_per_token_ms: 55.452
        prompt_per_second: 18.033614657721994
        predicted_n: 2
        predicted_ms: 39.486
        predicted_per_token_ms: 19.743
        predicted_per_second: 50.65086359722434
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
        - {type: text, text: 'The woman is standing on a rope ladder. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.14654776453971863
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.14654776453971863}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.0158581733703613}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.370197772979736}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.760727405548096}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.431927680969238}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.475532531738281}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.495668411254883}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.84157943725586}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.889585494995117}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.016753196716309}
      created: 1798177985
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-SHGkHEaOaZvA5c13zM5nGomMSfQPt8k4
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 635.455
        prompt_per_token_ms: 27.628478260869567
        prompt_per_second: 36.19453777214751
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
        - {type: text, text: 'The woman is running. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3470589220523834
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3470589220523834}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2336328029632568}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.0174784660339355}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.98553991317749}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.08443832397461}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.011664390563965}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.11939525604248}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.288738250732422}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.301633834838867}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.544313430786133}
      created: 1798177985
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-6ggLqN80ZXyzXQPOwkVZ8d7hOVaP9baV
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 468.798
        prompt_per_token_ms: 29.299875
        prompt_per_second: 34.1298384378773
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
        - {type: text, text: 'The woman is looking up from a balcony on a sports field. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.422015517950058
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.422015517950058}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0732606649398804}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.43527364730835}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.9725470542907715}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.154614448547363}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.100505828857422}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.331820487976074}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.46973705291748}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.476632118225098}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.511770248413086}
      created: 1798177986
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-j1QT9Pt1sIGhrmZ63wRlpfZQtho27J0f
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 666.361
        prompt_per_token_ms: 27.765041666666665
        prompt_per_second: 36.01651357147252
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
        - {type: text, text: 'The woman is walking across the grass. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.26232418417930603
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.26232418417930603}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4769694805145264}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.945309638977051}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.065095901489258}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.123091697692871}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.12572956085205}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.378508567810059}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.866494178771973}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.097426414489746}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.181093215942383}
      created: 1798177986
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-XmG08sGg1UoybIvVxsbEd9gemcNqpZ4e
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 540.373
        prompt_per_token_ms: 28.440684210526317
        prompt_per_second: 35.16089812037241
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
        - {type: text, text: 'The woman is doing weight training. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.45208996534347534
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.45208996534347534}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.019112229347229}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.411167621612549}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.615702152252197}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.121742248535156}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.841666221618652}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.957307815551758}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.049972534179688}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.050838470458984}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.113395690917969}
      created: 1798177987
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-iIceKxUb12FjEYz4DQSlY1aICi5M6gyz
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 511.012
        prompt_per_token_ms: 28.389555555555557
        prompt_per_second: 35.22422174038966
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
        - {type: text, text: 'The woman is going to walk now. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.37627580761909485
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.37627580761909485}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1753137111663818}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.259606838226318}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.045723915100098}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.405747413635254}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.008814811706543}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.1800537109375}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.313604354858398}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.394693374633789}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.603809356689453}
      created: 1798177987
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-0nB2HSL93igKLd6UtJSXqJKdzpDfNecE
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 541.852
        prompt_per_token_ms: 28.518526315789472
        prompt_per_second: 35.06492547780575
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
        - type: text
          text: The woman is working on a pot plant with sunlight in the background. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6648048758506775
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6648048758506775}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7282127141952515}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.394005298614502}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.552764415740967}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.471019744873047}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.610180854797363}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.76931095123291}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.933238983154297}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.936365127563477}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.37602424621582}
      created: 1798177988
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-qsAGGzH2DrDANnBjxPyXroOqiBIRnrWx
      timings:
        cache_n: 143
        prompt_n: 25
        prompt_ms: 726.598
        prompt_per_token_ms: 29.06392
        prompt_per_second: 34.406921020977215
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
