version: 1
model: smolvlm2-500m
calls:
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages: [{role: user, content: Say hello.}, {role: assistant, content: Hello}]
      max_tokens: 2
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: Hello! I}}]
      created: 1798179749
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 12, total_tokens: 14, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-cwMPNu0RCCBWkSXZ7QFrGRmqtsLHbdX7
      timings:
        cache_n: 3
        prompt_n: 9
        prompt_ms: 686.983
        prompt_per_token_ms: 76.33144444444444
        prompt_per_second: 13.100760863078127
        predicted_n: 2
        predicted_ms: 235.257
        predicted_per_token_ms: 117.6285
        predicted_per_second: 8.501341086556405
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages: [{role: user, content: 'Is snow white? Answer yes or no.'}]
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6518044471740723
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6518044471740723}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7726521492004395}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.252371311187744}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -6.429605007171631}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.502139568328857}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -6.564239025115967}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.710148334503174}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -6.753331661224365}
            - {id: 330, token: ' A', bytes: [32, 65], logprob: -7.178826808929443}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -7.576212406158447}
      created: 1798179750
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 17, total_tokens: 18, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-FLMAtmS5ViIgi8sYGNjSkSrol6CLcP9U
      timings:
        cache_n: 3
        prompt_n: 14
        prompt_ms: 975.641
        prompt_per_token_ms: 69.68864285714285
        prompt_per_second: 14.349540455966899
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1839561920
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: A person is walking on a rooftop}}]
      created: 1798179752
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 155, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-bGrZGC6fd2s0l9UD55kYonJI7B0LsVx5
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 1131.079
        prompt_per_token_ms: 75.40526666666666
        prompt_per_second: 13.261673145730757
        predicted_n: 7
        predicted_ms: 909.342
        predicted_per_token_ms: 129.906
        predicted_per_second: 7.697873847243391
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 208281729
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A hand is holding a black cylindrical object with a lid}
      created: 1798179763
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 155, total_tokens: 166, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-UOFyymahrAxz4h2fmi3BV4oL8rSOSu6i
      timings:
        cache_n: 72
        prompt_n: 83
        prompt_ms: 9355.132
        prompt_per_token_ms: 112.71243373493975
        prompt_per_second: 8.872135636354464
        predicted_n: 11
        predicted_ms: 1670.025
        predicted_per_token_ms: 151.82045454545457
        predicted_per_second: 6.5867277435966525
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 819240620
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
          content: A hand is holding a cylindrical object with a black lid against a plain white background
      created: 1798179767
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 16, prompt_tokens: 155, total_tokens: 171, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Xf4Q7Pkmyr9px38OGuCqB2OFgXYEyDWu
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 1168.778
        prompt_per_token_ms: 77.91853333333333
        prompt_per_second: 12.83391713396385
        predicted_n: 16
        predicted_ms: 2320.047
        predicted_per_token_ms: 145.0029375
        predicted_per_second: 6.896412012342854
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 491637740
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A large grey rabbit is sitting on a grassy hill}
      created: 1798179768
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 155, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-sx7mPfnpvjPfk3cLKyFYxDmwHR59zp3A
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 958.118
        prompt_per_token_ms: 63.87453333333334
        prompt_per_second: 15.6556916788955
        predicted_n: 10
        predicted_ms: 567.602
        predicted_per_token_ms: 56.7602
        predicted_per_second: 17.617978795000724
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            What is the person doing? Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1342095783
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179770
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 204, total_tokens: 206, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-DEvV97JufMVqUu6VxR1zDaD8yar2Hktt
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 1416.065
        prompt_per_token_ms: 22.126015625
        prompt_per_second: 45.195665453210125
        predicted_n: 2
        predicted_ms: 66.403
        predicted_per_token_ms: 33.2015
        predicted_per_second: 30.1191211240456
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - {type: text, text: 'What is the video about? Answer in one short sentence.'}
      - {role: assistant, content: The video shows}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 673378880
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a hand holding a black cylindrical object}
      created: 1798179771
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-kCE2tdkLL1hGMI4AfiQxpwObIV1M8PiF
      timings:
        cache_n: 140
        prompt_n: 20
        prompt_ms: 716.381
        prompt_per_token_ms: 35.81905
        prompt_per_second: 27.91810503070294
        predicted_n: 8
        predicted_ms: 365.899
        predicted_per_token_ms: 45.737375
        predicted_per_second: 21.863956993596595
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            What is the hand doing? Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1350131773
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is holding a black cylindrical object}
      created: 1798179773
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 204, total_tokens: 210, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-pE0WGhAyTjLJVtCKWDPKXfwcd9c82pxR
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 1527.395
        prompt_per_token_ms: 23.865546875
        prompt_per_second: 41.90140729804668
        predicted_n: 6
        predicted_ms: 325.498
        predicted_per_token_ms: 54.24966666666666
        predicted_per_second: 18.433292984903133
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'What is the video about? Answer in one short sentence.'}
      - {role: assistant, content: The video shows}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1928786880
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a rabbit sitting on a grassy hill}
      created: 1798179774
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-jQC7weQTZszO68eg66nAOpU3Bs80sQ8X
      timings:
        cache_n: 140
        prompt_n: 20
        prompt_ms: 817.536
        prompt_per_token_ms: 40.876799999999996
        prompt_per_second: 24.46375450133083
        predicted_n: 8
        predicted_ms: 386.588
        predicted_per_token_ms: 48.3235
        predicted_per_second: 20.693865303630737
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1676165116
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is doing calisthenics}}]
      created: 1798179776
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-3IkQ0ZJHQeOir87Xwa1drjxRooctT7dk
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 1142.218
        prompt_per_token_ms: 47.59241666666667
        prompt_per_second: 21.011750821647006
        predicted_n: 7
        predicted_ms: 467.997
        predicted_per_token_ms: 66.85671428571429
        predicted_per_second: 14.957360837783147
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 205283572
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a young girl looking up at the sky}
      created: 1798179777
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-GrrfD29cSnMATcHhrfdtW3kv5HHQe56f
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 70.34
        prompt_per_token_ms: 70.34
        prompt_per_second: 14.216661927779358
        predicted_n: 10
        predicted_ms: 632.888
        predicted_per_token_ms: 63.2888
        predicted_per_second: 15.800583989584254
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1919578532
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
        message: {role: assistant, content: The hand is possibly taking a pic of something}
      created: 1798179778
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-ziriKoIUJB7NGuOSurgZr3sWKS1ubMVl
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 1217.775
        prompt_per_token_ms: 50.740625
        prompt_per_second: 19.708074151628992
        predicted_n: 7
        predicted_ms: 404.145
        predicted_per_token_ms: 57.735
        predicted_per_second: 17.320516151381312
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 246992477
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a white cat sitting on a window sill}
      created: 1798179779
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-rMgvGttdWVhape1oDIBTbBHeNkiPQdIO
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 57.327
        prompt_per_token_ms: 57.327
        prompt_per_second: 17.44378739511923
        predicted_n: 10
        predicted_ms: 387.578
        predicted_per_token_ms: 38.757799999999996
        predicted_per_second: 25.80125806934346
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1569058111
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
        message: {role: assistant, content: The person is standing on building stairs in the grass}
      created: 1798179779
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-AfvVM75Pe7pjno16cMILym890TCKGAIQ
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 57.904
        prompt_per_token_ms: 57.904
        prompt_per_second: 17.269964078474715
        predicted_n: 8
        predicted_ms: 358.286
        predicted_per_token_ms: 44.78575
        predicted_per_second: 22.328530838492153
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 869546083
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a group of people in a hallway}
      created: 1798179780
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 27, total_tokens: 36, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-A8BmZ1WU4WSio6sZnKE1Oy253lZgAUg0
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 43.645
        prompt_per_token_ms: 43.645
        prompt_per_second: 22.912131973880168
        predicted_n: 9
        predicted_ms: 381.135
        predicted_per_token_ms: 42.34833333333333
        predicted_per_second: 23.61368019205793
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1205786304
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
        message: {role: assistant, content: The hand is taking photos of an empty white water jug}
      created: 1798179780
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-yewersbPHPR7FvqrlA6zyN2W5aSeq8Wr
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 45.432
        prompt_per_token_ms: 45.432
        prompt_per_second: 22.01091741503786
        predicted_n: 9
        predicted_ms: 384.331
        predicted_per_token_ms: 42.70344444444444
        predicted_per_second: 23.417314762535415
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 2138494242
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a man riding a blue motorcycle}
      created: 1798179780
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 27, total_tokens: 34, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-555iGn1D8rTXMPZipP32e89KB49rpQRL
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 45.659
        prompt_per_token_ms: 45.659
        prompt_per_second: 21.901487110974834
        predicted_n: 7
        predicted_ms: 278.706
        predicted_per_token_ms: 39.81514285714286
        predicted_per_second: 25.116072133359165
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 909917344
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
        message: {role: assistant, content: The person is taking a picture with their camera}
      created: 1798179781
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-S5VvRpSL2mVM9PdEvEnRcpHW25Ze4o1u
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 64.206
        prompt_per_token_ms: 64.206
        prompt_per_second: 15.574868392362085
        predicted_n: 7
        predicted_ms: 269.368
        predicted_per_token_ms: 38.481142857142856
        predicted_per_second: 25.98675418015503
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 103016863
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows two cars driving side by side at high speed}
      created: 1798179781
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-AhKF3QrPiO1vyYrLQq1XnJ7bFdguXUFt
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 42.396
        prompt_per_token_ms: 42.396
        prompt_per_second: 23.58713086140202
        predicted_n: 10
        predicted_ms: 536.413
        predicted_per_token_ms: 53.6413
        predicted_per_second: 18.64235206827575
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 831248309
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is opening up something}}]
      created: 1798179782
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-2P98ocf2uERCO7yazcrZ0brCnzAwqesT
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 76.038
        prompt_per_token_ms: 76.038
        prompt_per_second: 13.151319077303453
        predicted_n: 4
        predicted_ms: 199.646
        predicted_per_token_ms: 49.9115
        predicted_per_second: 20.03546276910131
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 958355491
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a person standing in the middle of the street}
      created: 1798179782
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-1zk3YKoHnyIuycicEiIqHJzSQgkT3jVU
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 53.636
        prompt_per_token_ms: 53.636
        prompt_per_second: 18.644194197926765
        predicted_n: 10
        predicted_ms: 530.231
        predicted_per_token_ms: 53.0231
        predicted_per_second: 18.859704543868617
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 674968630
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is sitting in a chair}}]
      created: 1798179783
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-3KeUKwD3IJPtbQoKbOPiVJP1WDW1epTE
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 53.863
        prompt_per_token_ms: 53.863
        prompt_per_second: 18.565620184542265
        predicted_n: 5
        predicted_ms: 237.117
        predicted_per_token_ms: 47.4234
        predicted_per_second: 21.086636554949667
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: text
          text: 'Do the images show this: "The video shows a hand holding a black cylindrical object"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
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
            logprob: -0.003214334137737751
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.003214334137737751}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.778965473175049}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.09415054321289}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.784341812133789}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -14.100189208984375}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.385882377624512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -15.207590103149414}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -15.721057891845703}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -16.12331199645996}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -16.239049911499023}
      created: 1798179784
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-rxhX2nMjAFjoiRmfmvDTTCXsXnaWKhSU
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 937.429
        prompt_per_token_ms: 33.47960714285714
        prompt_per_second: 29.86892874020326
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1274699166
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
        message: {role: assistant, content: The hand is putting a hand onto the side of a bottle}
      created: 1798179784
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 208, total_tokens: 218, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-oO2J5aq8pqwdppu5O55d63SFZ5tmTHXM
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 56.052
        prompt_per_token_ms: 56.052
        prompt_per_second: 17.840576607435953
        predicted_n: 10
        predicted_ms: 379.945
        predicted_per_token_ms: 37.9945
        predicted_per_second: 26.31959888931293
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: 'Do the images show this: "The video shows a rabbit sitting on a grassy hill"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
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
            logprob: -0.02217298001050949
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.02217298001050949}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.8252429962158203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.298221588134766}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.435506820678711}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.874814987182617}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.34959888458252}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -13.468904495239258}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.920180320739746}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -14.08443832397461}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.145842552185059}
      created: 1798179785
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-XNWpaiNClUiEImvfyYnFlR1YCjuk8Lea
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 928.949
        prompt_per_token_ms: 33.17675
        prompt_per_second: 30.14159011958676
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 353629963
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is taking selfies}}]
      created: 1798179785
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-FEekQ9matIIWcpafPs1MfnlYEF0LfkLV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.708
        prompt_per_token_ms: 48.708
        prompt_per_second: 20.530508335386386
        predicted_n: 4
        predicted_ms: 156.662
        predicted_per_token_ms: 39.1655
        predicted_per_second: 25.532675441396126
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: text
          text: 'Do the images show this: "The video shows two cars driving side by side at high speed"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0007217746460810304
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0007217746460810304}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.661452293395996}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -8.462740898132324}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.465937614440918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.4882173538208}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.65748119354248}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.524381637573242}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.839191436767578}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.84759521484375}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.983512878417969}
      created: 1798179786
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-dUN9DQIcCjNkC00CQBWepBEMmxmQl1kd
      timings:
        cache_n: 150
        prompt_n: 20
        prompt_ms: 805.055
        prompt_per_token_ms: 40.25275
        prompt_per_second: 24.843023147486818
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1673012175
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is shaking}}]
      created: 1798179786
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-CQiJLYwrhLuFDbrbUPfXLFcncJWr6RQz
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 68.8
        prompt_per_token_ms: 68.8
        prompt_per_second: 14.534883720930234
        predicted_n: 3
        predicted_ms: 109.834
        predicted_per_token_ms: 36.611333333333334
        predicted_per_second: 27.31394650108345
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: 'Do the images show this: "The video shows a person standing in the middle of the street"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0010648076422512531
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0010648076422512531}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.982128620147705}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.125425338745117}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.354218482971191}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.627511024475098}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.76150131225586}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.928340911865234}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -14.144165992736816}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.314567565917969}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -14.361319541931152}
      created: 1798179787
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-QMgXlWEkRsLHDfwEtxP1GUsRkRSvrzSw
      timings:
        cache_n: 151
        prompt_n: 19
        prompt_ms: 722.547
        prompt_per_token_ms: 38.02878947368421
        prompt_per_second: 26.295867258462078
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1878694977
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is looking down}}]
      created: 1798179787
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-C933nZcZBHRc3WmxYa3fEdZgzzh0p5b1
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 54.673
        prompt_per_token_ms: 54.673
        prompt_per_second: 18.290563898084976
        predicted_n: 3
        predicted_ms: 109.072
        predicted_per_token_ms: 36.35733333333334
        predicted_per_second: 27.504767493032123
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: text
          text: 'Do the images show this: "The video shows a young girl looking up at the sky"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0014236565912142396
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0014236565912142396}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.017569541931152}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.650029182434082}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.336871147155762}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.848835945129395}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.103710174560547}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.330215454101562}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.474592208862305}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.611461639404297}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.936822891235352}
      created: 1798179788
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-pang1iMI6RMizua8AVA7gYrQ9m2XF5i9
      timings:
        cache_n: 150
        prompt_n: 19
        prompt_ms: 643.767
        prompt_per_token_ms: 33.88247368421053
        prompt_per_second: 29.513783713672805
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 27171710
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
        message: {role: assistant, content: The hand is attempting to open the can with a crumpled up paper sandwich in}
      created: 1798179789
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 208, total_tokens: 222, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-PjHld5VlcD7pPHWXH0EjKRMfBvoYyNtk
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.7
        prompt_per_token_ms: 48.7
        prompt_per_second: 20.533880903490758
        predicted_n: 14
        predicted_ms: 579.509
        predicted_per_token_ms: 41.3935
        predicted_per_second: 24.158382354717528
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: 'Do the images show this: "The video shows a white cat sitting on a window sill"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0009036569390445948
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0009036569390445948}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.232602596282959}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.754931449890137}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.400766372680664}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.082865715026855}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.437698364257812}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.1209135055542}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -14.154923439025879}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.357069969177246}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -14.51742935180664}
      created: 1798179789
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-kYYLRJOn478PU2SjqKbDk4mMWmkuQZ6U
      timings:
        cache_n: 151
        prompt_n: 19
        prompt_ms: 558.772
        prompt_per_token_ms: 29.409052631578948
        prompt_per_second: 34.00313544701596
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1203890744
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179789
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-FNcH7BHWV6tUACLVOF4ERozPcyeomeul
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.685
        prompt_per_token_ms: 48.685
        prompt_per_second: 20.540207456095306
        predicted_n: 2
        predicted_ms: 44.712
        predicted_per_token_ms: 22.356
        predicted_per_second: 44.73072105922347
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - {type: text, text: 'Do the images show this: "The video shows a group of people in a hallway"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0008901145774871111
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0008901145774871111}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.203912258148193}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -9.163661003112793}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.464110374450684}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.681414604187012}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.013497352600098}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.0348482131958}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.592299461364746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.138895034790039}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.238046646118164}
      created: 1798179790
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-6BQYuRnlwj1YF6it5RbIXxgHgmqWubyj
      timings:
        cache_n: 151
        prompt_n: 18
        prompt_ms: 666.412
        prompt_per_token_ms: 37.02288888888889
        prompt_per_second: 27.010317941453636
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 999546957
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The hand is turning an object 180°}}
      created: 1798179791
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-2MVUp7egpzEuV4Iyqf1WGSgYhXeNZDeq
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 57.899
        prompt_per_token_ms: 57.899
        prompt_per_second: 17.271455465552084
        predicted_n: 8
        predicted_ms: 358.64
        predicted_per_token_ms: 44.83
        predicted_per_second: 22.306491188935983
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "The video shows a man riding a blue motorcycle"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0006898636347614229
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0006898636347614229}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.579265117645264}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.832776069641113}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.000672340393066}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.494919776916504}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.07616138458252}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -14.078347206115723}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.36034107208252}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.681835174560547}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -15.018320083618164}
      created: 1798179791
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-7pZXYmDNaI6GL7LiauZZpGa5Bpdidrl5
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 577.705
        prompt_per_token_ms: 36.1065625
        prompt_per_second: 27.69579629741823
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 771409038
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking in the grass}}
      created: 1798179791
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-dWRkGr7SKVL0M7iI5bPWyjEC1GmbUVrN
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 63.949
        prompt_per_token_ms: 63.949
        prompt_per_second: 15.637461101815509
        predicted_n: 5
        predicted_ms: 205.632
        predicted_per_token_ms: 41.126400000000004
        predicted_per_second: 24.315281668222845
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the video about?" Do its words already tell us this: "The video shows a hand holding a black cylindrical object"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3404334783554077
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3404334783554077}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4561675786972046}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.227509021759033}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.13726282119751}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.3928303718566895}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.072751522064209}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.190182209014893}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.311574459075928}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.332875728607178}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.366322994232178}
      created: 1798179791
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 41}}
      id: chatcmpl-vvbqCqjFMqSfVcuJflwtGTzJCMXdFe3B
      timings:
        cache_n: 41
        prompt_n: 1
        prompt_ms: 50.067
        prompt_per_token_ms: 50.067
        prompt_per_second: 19.973235863942318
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 826434569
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
        message: {role: assistant, content: The hand is handing the pill/app to the table}
      created: 1798179792
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-PAQeLnyFV1ixKBtMRIBOhcFFCGcQMBJS
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 57.215
        prompt_per_token_ms: 57.215
        prompt_per_second: 17.47793410818841
        predicted_n: 9
        predicted_ms: 393.344
        predicted_per_token_ms: 43.70488888888889
        predicted_per_second: 22.880735437683047
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the video about?" Do its words already tell us this: "The video shows a rabbit sitting on a grassy hill"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.35687747597694397
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.35687747597694397}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4911549091339111}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.01792049407959}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.961576461791992}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.249178886413574}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.468111038208008}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -5.893037796020508}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -5.961260795593262}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.06443977355957}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.0648040771484375}
      created: 1798179793
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-3GyuPI8Qqm9mIRzRPFjrkmhP0effWXhY
      timings:
        cache_n: 25
        prompt_n: 17
        prompt_ms: 517.852
        prompt_per_token_ms: 30.461882352941174
        prompt_per_second: 32.82791222202483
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1099263254
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179793
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-esfR2OAzxosYCTww94kDWTc6QDa73JH2
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.418
        prompt_per_token_ms: 48.418
        prompt_per_second: 20.653475980007435
        predicted_n: 2
        predicted_ms: 45.212
        predicted_per_token_ms: 22.606
        predicted_per_second: 44.236043528266826
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows two cars driving side by side at high speed
          B. The video shows a hand holding a black cylindrical object
          C. The video shows a young girl looking up at the sky
          D. The video shows a group of people in a hallway
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179794
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 78, total_tokens: 79, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-pTG5bOHflzYdWbW9BTVYtI6UConlIuqP
      timings:
        cache_n: 9
        prompt_n: 69
        prompt_ms: 1257.41
        prompt_per_token_ms: 18.223333333333336
        prompt_per_second: 54.8747027620267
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is taking photos of an empty white water jug. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5138788223266602
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5138788223266602}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9144411087036133}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.279741287231445}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.63418197631836}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.72737979888916}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.013279914855957}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.062233924865723}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.302315711975098}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.387213706970215}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.387804985046387}
      created: 1798179795
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-wHZWscYthggWooNWzUW7p5vptHW04aiW
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 750.933
        prompt_per_token_ms: 28.88203846153846
        prompt_per_second: 34.623594914592914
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
        content: |-
          What is the video about?
          A. The video shows a person standing in the middle of the street
          B. The video shows a white cat sitting on a window sill
          C. The video shows a rabbit sitting on a grassy hill
          D. The video shows a man riding a blue motorcycle
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179796
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 77, total_tokens: 78, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-DU8bFK5RANQ1EJQW4yFsIfrBO4Y4VrFu
      timings:
        cache_n: 3
        prompt_n: 74
        prompt_ms: 1373.615
        prompt_per_token_ms: 18.562364864864865
        prompt_per_second: 53.87244606385341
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1474026581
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is having fun on a rock}}
      created: 1798179796
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-tvEvmHKc990lMWtx3utxwlfLkfuk7NcV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 56.157
        prompt_per_token_ms: 56.157
        prompt_per_second: 17.807219046601492
        predicted_n: 6
        predicted_ms: 219.118
        predicted_per_token_ms: 36.519666666666666
        predicted_per_second: 27.382506229520168
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows a hand holding a black cylindrical object
          B. The video shows a young girl looking up at the sky
          C. The video shows a group of people in a hallway
          D. The video shows two cars driving side by side at high speed
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179798
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 78, total_tokens: 79, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-iYpaK94vikA9oy2JKJZjzaN0HgXMM7tx
      timings:
        cache_n: 3
        prompt_n: 75
        prompt_ms: 1453.613
        prompt_per_token_ms: 19.381506666666667
        prompt_per_second: 51.5955759889324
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is shaking. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2557009160518646
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2557009160518646}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4915026426315308}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.377559661865234}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.932703971862793}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.448288917541504}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.971256256103516}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.19621753692627}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.286520004272461}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.353224754333496}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.370819091796875}
      created: 1798179798
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-s87uRLiIYetVpjxrc1EAE2ak1Hb2tIhx
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 548.623
        prompt_per_token_ms: 34.2889375
        prompt_per_second: 29.16392495393011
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is standing on building stairs in the grass. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6761143207550049
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6761143207550049}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7166836261749268}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.063887596130371}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.305756568908691}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.488454818725586}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.5220947265625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.835905075073242}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.906228065490723}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.46712875366211}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.639205932617188}
      created: 1798179800
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZLagmf893ilu398nMHxqpytGZ1Vg7iwm
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 1039.902
        prompt_per_token_ms: 41.59608
        prompt_per_second: 24.04072691465157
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
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: |-
            What is the video about?
            A. The video shows a person standing in the middle of the street
            B. The video shows a white cat sitting on a window sill
            C. The video shows a rabbit sitting on a grassy hill
            D. The video shows a man riding a blue motorcycle
            Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: C'}}]
      created: 1798179801
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 146, total_tokens: 147, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-3IpluQpgrOanZLRUIAfk3SRZ1H9M96Vh
      timings:
        cache_n: 72
        prompt_n: 74
        prompt_ms: 1623.375
        prompt_per_token_ms: 21.9375
        prompt_per_second: 45.58404558404558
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 387261703
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A large rabbit is seen rolling around in the grass}
      created: 1798179802
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 155, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CXOAUMx1A2NZijsiOOmXQlepgPayt6FL
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 563.029
        prompt_per_token_ms: 37.535266666666665
        prompt_per_second: 26.641611710942065
        predicted_n: 10
        predicted_ms: 475.708
        predicted_per_token_ms: 47.570800000000006
        predicted_per_second: 21.021298779923818
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is opening up something. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5391536951065063
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5391536951065063}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8842999339103699}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.0201096534729}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.475930690765381}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.550342082977295}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.349264144897461}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.845091819763184}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.958189010620117}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.2081937789917}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.256824493408203}
      created: 1798179803
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Udz6A3NbJt3NQ2nJBRcvTtT7fpThD53D
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 831.891
        prompt_per_token_ms: 46.216166666666666
        prompt_per_second: 21.637450098630712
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is having fun on a rock. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.15253186225891113
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.15253186225891113}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9710417985916138}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.888396739959717}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.980676174163818}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.772547721862793}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.782367706298828}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.865679740905762}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.024242401123047}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.04116153717041}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.167860984802246}
      created: 1798179804
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-sUOCBshEYWWLeD0TJQW7DAl10mBC1cgF
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 717.463
        prompt_per_token_ms: 35.873149999999995
        prompt_per_second: 27.87600196804574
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
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - type: text
          text: |-
            What is the video about?
            A. The video shows a white cat sitting on a window sill
            B. The video shows a rabbit sitting on a grassy hill
            C. The video shows a man riding a blue motorcycle
            D. The video shows a person standing in the middle of the street
            Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179805
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 146, total_tokens: 147, prompt_tokens_details: {cached_tokens: 85}}
      id: chatcmpl-KePa5WVp74pWoTmnMBrVxSkqGiZLrupv
      timings:
        cache_n: 85
        prompt_n: 61
        prompt_ms: 1410.851
        prompt_per_token_ms: 23.12870491803279
        prompt_per_second: 43.23631623750488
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            What is the large rabbit doing? Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 455236255
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The large rabbit is sitting on the ground}
      created: 1798179807
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 203, total_tokens: 208, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ggzPBiG9uty0gKuLINjuoatOcz6AuGUf
      timings:
        cache_n: 140
        prompt_n: 63
        prompt_ms: 1219.52
        prompt_per_token_ms: 19.357460317460315
        prompt_per_second: 51.65966937811598
        predicted_n: 5
        predicted_ms: 183.174
        predicted_per_token_ms: 36.6348
        predicted_per_second: 27.296450369593938
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is turning an object 180°. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.39916709065437317
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.39916709065437317}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.127665638923645}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.183231353759766}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.407819747924805}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -7.431968688964844}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.530252456665039}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -7.5960540771484375}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.034178733825684}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.213796615600586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.436577796936035}
      created: 1798179807
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-AKHu8OE2vGu369g6OYZ0dws2lzbwRaF0
      timings:
        cache_n: 143
        prompt_n: 22
        prompt_ms: 665.177
        prompt_per_token_ms: 30.235318181818183
        prompt_per_second: 33.07390363767839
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is taking a picture with their camera. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.16583707928657532
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16583707928657532}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8835476636886597}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.644547462463379}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.413956642150879}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.652091979980469}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.927203178405762}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.969839096069336}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.409111976623535}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.48725414276123}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.509241104125977}
      created: 1798179808
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-HFWXPWRuE9HzShHg7IpNmT0Qw6HXIi9Q
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 646.273
        prompt_per_token_ms: 30.774904761904764
        prompt_per_second: 32.49400795020061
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1363893551
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - {finish_reason: stop, index: 0, message: {role: assistant, content: A person is jumping off a building}}
      created: 1798179814
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 155, total_tokens: 162, prompt_tokens_details: {cached_tokens: 75}}
      id: chatcmpl-MW0iN7Xh9XAtlX0oad2ddvyJpGkHq6oq
      timings:
        cache_n: 75
        prompt_n: 80
        prompt_ms: 5799.572
        prompt_per_token_ms: 72.49465000000001
        prompt_per_second: 13.794121359300306
        predicted_n: 7
        predicted_ms: 361.981
        predicted_per_token_ms: 51.711571428571425
        predicted_per_second: 19.338031554142344
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 37470496
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is sitting}}]
      created: 1798179816
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 181}}
      id: chatcmpl-ATWhRzvSQNyyVJqXvR6Vl2tZ2tEGwHT4
      timings:
        cache_n: 181
        prompt_n: 26
        prompt_ms: 1062.982
        prompt_per_token_ms: 40.883923076923075
        prompt_per_second: 24.4594922585707
        predicted_n: 2
        predicted_ms: 61.133
        predicted_per_token_ms: 30.5665
        predicted_per_second: 32.71555461043953
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is holding a black cylindrical object. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.12039905041456223
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.12039905041456223}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.1859335899353027}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.872647762298584}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.104227066040039}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.408468246459961}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.88377571105957}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.550195693969727}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.655625343322754}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.714356422424316}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.112831115722656}
      created: 1798179816
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-zaq59D6ZTaiNjlQYfr82cZ4Jc1R83zAU
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 740.922
        prompt_per_token_ms: 37.0461
        prompt_per_second: 26.993394716312913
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is doing calisthenics. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6762644052505493
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6762644052505493}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7218672037124634}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.3779072761535645}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.6410956382751465}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.462953090667725}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.566534996032715}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.627705574035645}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.792985916137695}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.841625213623047}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.888056755065918}
      created: 1798179817
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-PimjqEsibEQHdYTVH4odVLyyesVVzTzC
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 837.899
        prompt_per_token_ms: 41.89495
        prompt_per_second: 23.869225288489424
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'What is the video about? Answer in one short sentence.'}
      - {role: assistant, content: The video shows}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0
      seed: 1007824696
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a woman walking on a rooftop}
      created: 1798179818
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 160, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Vf7QyvWj2e1l3sGz8C4gfIQyHhq4wlz3
      timings:
        cache_n: 140
        prompt_n: 20
        prompt_ms: 732.112
        prompt_per_token_ms: 36.605599999999995
        prompt_per_second: 27.318224533951092
        predicted_n: 7
        predicted_ms: 278.595
        predicted_per_token_ms: 39.799285714285716
        predicted_per_second: 25.126079075360288
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 383646316
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is lying}}]
      created: 1798179818
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-3uMPAeoRqiTbiz9iAUD6LFQAb2MtUOP1
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 41.724
        prompt_per_token_ms: 41.724
        prompt_per_second: 23.967021378583073
        predicted_n: 2
        predicted_ms: 41.282
        predicted_per_token_ms: 20.641
        predicted_per_second: 48.44726515188218
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is handing the pill/app to the table. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.28082534670829773
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.28082534670829773}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4200904369354248}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.018068790435791}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.871392726898193}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.488585472106934}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.713201522827148}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.770923614501953}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.900794982910156}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.924335479736328}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.022135734558105}
      created: 1798179819
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Mhlc4sYvJdof29PSBw22WK9UiaWyWQsW
      timings:
        cache_n: 143
        prompt_n: 23
        prompt_ms: 714.912
        prompt_per_token_ms: 31.08313043478261
        prompt_per_second: 32.17179177297346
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is walking. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.14445902407169342
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.14445902407169342}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.0192530155181885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.879478931427002}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.495569229125977}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.614190101623535}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.565106391906738}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.480069160461426}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.72791862487793}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.96015739440918}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.019357681274414}
      created: 1798179820
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-jFQhyKzhyPHRihMpRDJU1INrVO8H2IMP
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 522.693
        prompt_per_token_ms: 32.6683125
        prompt_per_second: 30.610702649547633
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
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 730092355
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a bird flying away from an airplane}
      created: 1798179821
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 27, total_tokens: 35, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-xB31civYgnqCxnMaUKHeJ1cATIKcpE1R
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 728.387
        prompt_per_token_ms: 30.34945833333333
        prompt_per_second: 32.94951722092789
        predicted_n: 8
        predicted_ms: 324.119
        predicted_per_token_ms: 40.514875
        predicted_per_second: 24.682292614749517
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 216227350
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
          content: The large rabbit is seemingly barking as the scene takes place at a time of day that is
      created: 1798179821
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-reVvbBQcEchYthbMIIRYFqRV2Qo0q5vI
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 42.388
        prompt_per_token_ms: 42.388
        prompt_per_second: 23.59158252335567
        predicted_n: 14
        predicted_ms: 576.079
        predicted_per_token_ms: 41.1485
        predicted_per_second: 24.302222438241976
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'The hand is putting a hand onto the side of a bottle. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6649202704429626
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6649202704429626}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.731130063533783}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.054421901702881}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.144954204559326}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.794671535491943}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.350883483886719}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.4945707321167}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.507535934448242}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.71406078338623}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.946295738220215}
      created: 1798179822
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-PAa5VdT6htqpHGy3OwNAXB8HKJCDqa4h
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 709.529
        prompt_per_token_ms: 29.563708333333334
        prompt_per_second: 33.82525590920174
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is looking down. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2693096697330475
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2693096697330475}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4516502618789673}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.923861980438232}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.938258647918701}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.6773681640625}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.092241287231445}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.137701988220215}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.216289520263672}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.291086196899414}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.680167198181152}
      created: 1798179823
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-07CyOew8KkBg25pMv9lOETpONfFTOMiW
      timings:
        cache_n: 143
        prompt_n: 17
        prompt_ms: 589.381
        prompt_per_token_ms: 34.66947058823529
        prompt_per_second: 28.84382089005245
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
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 1415864692
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: The video shows a character on a stage with a woman in a room with a staircase}
      created: 1798179823
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-tsb4vthNi3P0iMAxfGFEb9naRawFhV2k
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 59.451
        prompt_per_token_ms: 59.451
        prompt_per_second: 16.820574927251013
        predicted_n: 14
        predicted_ms: 593.625
        predicted_per_token_ms: 42.401785714285715
        predicted_per_second: 23.583912402611077
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1535337415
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
        message: {role: assistant, content: The large rabbit is hitching a lift with an old woman in a bright purple sweater}
      created: 1798179824
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-6JpguksCprgdPRe3pgFd4yYFNk3k3Ccj
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 43.266
        prompt_per_token_ms: 43.266
        prompt_per_second: 23.112836869597377
        predicted_n: 14
        predicted_ms: 559.814
        predicted_per_token_ms: 39.986714285714285
        predicted_per_second: 25.008306330316856
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is sitting in a chair. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3438863158226013
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3438863158226013}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.236946940422058}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.20406436920166}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.650704383850098}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.820708274841309}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.025612831115723}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.505728721618652}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.935830116271973}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.998861312866211}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.154857635498047}
      created: 1798179825
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-FbjJV2AXGhpnwqQHrTdm2hwhTjYICqYR
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 668.974
        prompt_per_token_ms: 35.20915789473685
        prompt_per_second: 28.401701710380372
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
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 1592067080
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a person struggling to sit down after taking a break}
      created: 1798179825
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 27, total_tokens: 38, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-FTBt07AODd4CWQljo47Ura27XgWHigGS
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 47.636
        prompt_per_token_ms: 47.636
        prompt_per_second: 20.992526660508858
        predicted_n: 11
        predicted_ms: 481.53
        predicted_per_token_ms: 43.775454545454544
        predicted_per_second: 22.843851888771212
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 493711098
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
        message: {role: assistant, content: The large rabbit is walking away from the other smaller}
      created: 1798179826
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 207, total_tokens: 214, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-yp0v7l1jgf4ljLKgL3BPehrzooDvBDhB
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 64.652
        prompt_per_token_ms: 64.652
        prompt_per_second: 15.467425601682855
        predicted_n: 7
        predicted_ms: 270.077
        predicted_per_token_ms: 38.58242857142857
        predicted_per_second: 25.91853434390933
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 451323702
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is climbing up a cliff}}
      created: 1798179827
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-tu9AhsUmVFBNc2hV8HKnSsNu0m618Rio
      timings:
        cache_n: 140
        prompt_n: 68
        prompt_ms: 1502.573
        prompt_per_token_ms: 22.096661764705885
        prompt_per_second: 45.25570471451304
        predicted_n: 5
        predicted_ms: 224.845
        predicted_per_token_ms: 44.969
        predicted_per_second: 22.237541417420893
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 1272337299
      top_p: 1
      top_k: 100
      min_p: 0.02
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
          content: The video shows a group of people working together to build a garden bed with a wheel
      created: 1798179828
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-bATHBNViRnpkDxU8WVdslpJM6YCCy2w5
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 76.174
        prompt_per_token_ms: 76.174
        prompt_per_second: 13.127838895161078
        predicted_n: 14
        predicted_ms: 689.551
        predicted_per_token_ms: 49.25364285714286
        predicted_per_second: 20.30306677823685
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 8155601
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
        message: {role: assistant, content: The large rabbit is probably just relaxing here by a park}
      created: 1798179829
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 207, total_tokens: 215, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-g7hxKvgQdN7HLVsOPuTdRAosgnTbNRFj
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 46.315
        prompt_per_token_ms: 46.315
        prompt_per_second: 21.591277124041888
        predicted_n: 8
        predicted_ms: 389.164
        predicted_per_token_ms: 48.6455
        predicted_per_second: 20.55688604290222
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 652295731
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179829
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-RMvGBX3xKhaUnW43yK4Hx7SJ7LYWruwQ
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 46.344
        prompt_per_token_ms: 46.344
        prompt_per_second: 21.577766269635767
        predicted_n: 2
        predicted_ms: 44.726
        predicted_per_token_ms: 22.363
        predicted_per_second: 44.71671958145151
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - {role: user, content: 'What is the video about? Name one possible answer, in a few words.'}
      - {role: assistant, content: The video shows}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.1
      seed: 1818645999
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a person cutting a long piece of wire with a black electric saw}
      created: 1798179829
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-P14uU9fu2TetpetBWK9CWHitvQeY2GRT
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 44.232
        prompt_per_token_ms: 44.232
        prompt_per_second: 22.608066558147947
        predicted_n: 14
        predicted_ms: 574.43
        predicted_per_token_ms: 41.03071428571428
        predicted_per_second: 24.371986142785023
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1213155511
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
        message: {role: assistant, content: The large rabbit is eating green leaves off its green plants}
      created: 1798179830
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 207, total_tokens: 215, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-KicKodnXd8NDQgPX84uCuwzZzsv3RNyD
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 42.57
        prompt_per_token_ms: 42.57
        prompt_per_second: 23.49072116513977
        predicted_n: 8
        predicted_ms: 321.003
        predicted_per_token_ms: 40.125375
        predicted_per_second: 24.921885465244873
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 724750305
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
        message: {role: assistant, content: The person is walking down the grass in the grass}
      created: 1798179830
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-N19T7wsUgLFBiZR9XkUpOihFTmgw4mmb
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 40.885
        prompt_per_token_ms: 40.885
        prompt_per_second: 24.458847988259755
        predicted_n: 8
        predicted_ms: 309.903
        predicted_per_token_ms: 38.737875
        predicted_per_second: 25.814529062319497
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - {type: text, text: 'Do the images show this: "The video shows a woman walking on a rooftop"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.18334521353244781
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18334521353244781}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7888177633285522}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.209006309509277}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.872403144836426}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.348543167114258}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.579214096069336}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.865736961364746}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.931594848632812}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.961066246032715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.090009689331055}
      created: 1798179831
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-M325DvedoDSJwcCUmqU9pxMr01UC1sdb
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 788.696
        prompt_per_token_ms: 29.210962962962963
        prompt_per_second: 34.23372249890959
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 587260781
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
        message: {role: assistant, content: The large rabbit is possibly playing outside}
      created: 1798179831
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-XHkY5sODBvPLKCp1tCfJNp9Y74BEJV4d
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 46.618
        prompt_per_token_ms: 46.618
        prompt_per_second: 21.450941696340468
        predicted_n: 4
        predicted_ms: 145.607
        predicted_per_token_ms: 36.40175
        predicted_per_second: 27.471206741434134
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1692016523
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
        message: {role: assistant, content: The person is talking to someone else}
      created: 1798179832
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-a58uQyR9kpvT4dgRMukgqQEVr0DqqBBx
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 46.09
        prompt_per_token_ms: 46.09
        prompt_per_second: 21.69668040789759
        predicted_n: 5
        predicted_ms: 188.887
        predicted_per_token_ms: 37.7774
        predicted_per_second: 26.470852943823555
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: text
          text: 'Do the images show this: "The video shows a person struggling to sit down after taking a break"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.021076764911413193
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.021076764911413193}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.8910794258117676}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.157593727111816}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.997946739196777}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.11021900177002}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.376243591308594}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.708319664001465}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.749748229980469}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.199233055114746}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.350895881652832}
      created: 1798179832
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 171, total_tokens: 172, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-jwxrumeVlyuwgK98L3O2iZRwtjQpsjez
      timings:
        cache_n: 151
        prompt_n: 20
        prompt_ms: 626.895
        prompt_per_token_ms: 31.344749999999998
        prompt_per_second: 31.90326928752024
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 440791922
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is lounging}}]
      created: 1798179832
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-QneY9luTGu9TC8TZt4CofwLIf3UBypwh
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 55.229
        prompt_per_token_ms: 55.229
        prompt_per_second: 18.106429593148526
        predicted_n: 4
        predicted_ms: 126.576
        predicted_per_token_ms: 31.644
        predicted_per_second: 31.601567437744915
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1308183844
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
        message: {role: assistant, content: The person is standing next to a rock}
      created: 1798179833
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-07cmpTlpOuwL0TJvY277U1fQTLvVyPm8
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 41.557
        prompt_per_token_ms: 41.557
        prompt_per_second: 24.063334696922297
        predicted_n: 7
        predicted_ms: 256.821
        predicted_per_token_ms: 36.68871428571429
        predicted_per_second: 27.256338072042393
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: text
          text: 'Do the images show this: "The video shows a bird flying away from an airplane"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0005662256153300405
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0005662256153300405}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -8.138200759887695}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.419212341308594}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.165496826171875}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.995218276977539}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.38640308380127}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.531729698181152}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.328097343444824}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.499652862548828}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.563714027404785}
      created: 1798179833
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-n44Ykw6W8cdsERoJun5iuYmnqoLkGKzT
      timings:
        cache_n: 151
        prompt_n: 17
        prompt_ms: 514.6
        prompt_per_token_ms: 30.27058823529412
        prompt_per_second: 33.035367275553824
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 166577241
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
        message: {role: assistant, content: The large rabbit is not doing what's wrong}
      created: 1798179834
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 207, total_tokens: 213, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-5KeOEbfNM1QeB7zWFbxCKCXoLIKJsPhy
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 51.052
        prompt_per_token_ms: 51.052
        prompt_per_second: 19.587871190159053
        predicted_n: 6
        predicted_ms: 201.856
        predicted_per_token_ms: 33.64266666666666
        predicted_per_second: 29.724159797083068
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1529011500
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking in the park}}
      created: 1798179834
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-bnFz5t2CtRRz0Mth8dkbx2tur1CVb1ap
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 41.317
        prompt_per_token_ms: 41.317
        prompt_per_second: 24.203112520270107
        predicted_n: 5
        predicted_ms: 191.343
        predicted_per_token_ms: 38.2686
        predicted_per_second: 26.13108396962523
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: text
          text: 'Do the images show this: "The video shows a person cutting a long piece of wire with a black electric saw"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0009819320403039455
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0009819320403039455}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.381556987762451}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.108623504638672}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.135101318359375}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.268167495727539}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.476192474365234}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.995940208435059}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.996230125427246}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.73896312713623}
            - {id: 11677, token: ' Na', bytes: [32, 78, 97], logprob: -14.844610214233398}
      created: 1798179835
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 174, total_tokens: 175, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-Pv5pkZ9sqNZpI07j8Ab2vzxD6IkUD1HA
      timings:
        cache_n: 151
        prompt_n: 23
        prompt_ms: 803.552
        prompt_per_token_ms: 34.93704347826087
        prompt_per_second: 28.62291426068257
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 30541861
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
        message: {role: assistant, content: The large rabbit is not biting someone in the video}
      created: 1798179835
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 207, total_tokens: 214, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-NRuuHWe94eD3lgqu6DdD9jtcehIlGGSf
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 47.6
        prompt_per_token_ms: 47.6
        prompt_per_second: 21.008403361344538
        predicted_n: 7
        predicted_ms: 271.377
        predicted_per_token_ms: 38.768142857142855
        predicted_per_second: 25.79437461538745
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1004091287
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking on the grass}}
      created: 1798179835
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-omTCY7FA7TG8RdEb9zit2y92uWxi0xzK
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 42.94
        prompt_per_token_ms: 42.94
        prompt_per_second: 23.28830926874709
        predicted_n: 5
        predicted_ms: 175.768
        predicted_per_token_ms: 35.1536
        predicted_per_second: 28.446588685084887
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the video about?" Do its words already tell us this: "The video shows a woman walking on a rooftop"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.38457369804382324
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.38457369804382324}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3611972332000732}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.195836544036865}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.134273529052734}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.268887996673584}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.807693958282471}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.084510326385498}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.087975025177002}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.1397528648376465}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.271185398101807}
      created: 1798179836
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-VPbE0fGN02PxTOUxcmf6W2Y85shvmDW2
      timings:
        cache_n: 25
        prompt_n: 16
        prompt_ms: 729.588
        prompt_per_token_ms: 45.59925
        prompt_per_second: 21.930185255239945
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1380942802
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is standing still}}
      created: 1798179836
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 207, total_tokens: 210, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-9XQl1lS6bsKb7sToaNqeFFaj7gSbQdDL
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 62.014
        prompt_per_token_ms: 62.014
        prompt_per_second: 16.125391040732737
        predicted_n: 3
        predicted_ms: 99.28
        predicted_per_token_ms: 33.093333333333334
        predicted_per_second: 30.21756647864625
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 389112762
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
        message: {role: assistant, content: The person is possibly holding something by rope}
      created: 1798179837
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-NczHbZvGmgw3ocDSXsjzScwNiqrEpHXz
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 68.355
        prompt_per_token_ms: 68.355
        prompt_per_second: 14.62950771706532
        predicted_n: 6
        predicted_ms: 308.199
        predicted_per_token_ms: 51.3665
        predicted_per_second: 19.46794116788179
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows a person struggling to sit down after taking a break
          B. The video shows a bird flying away from an airplane
          C. The video shows a person cutting a long piece of wire with a black electric saw
          D. The video shows a woman walking on a rooftop
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: C'}}]
      created: 1798179838
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 82, total_tokens: 83, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-teABuovEPBpJMc38pxcVseGiW7uHGRn5
      timings:
        cache_n: 3
        prompt_n: 79
        prompt_ms: 1524.038
        prompt_per_token_ms: 19.291620253164556
        prompt_per_second: 51.83597784307216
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1556409911
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is resting}}]
      created: 1798179838
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-3mTfXIHIDNBFc8LkancNKhlz1DuAr1KD
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 55.04
        prompt_per_token_ms: 55.04
        prompt_per_second: 18.16860465116279
        predicted_n: 2
        predicted_ms: 44.157
        predicted_per_token_ms: 22.0785
        predicted_per_second: 45.29293203795548
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 782058393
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
        message: {role: assistant, content: The person is holding onto a building}
      created: 1798179839
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-WsrT7c15dztLQBqtfALJMpHXKE0S4Op5
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 47.667
        prompt_per_token_ms: 47.667
        prompt_per_second: 20.97887427360648
        predicted_n: 5
        predicted_ms: 230.464
        predicted_per_token_ms: 46.0928
        predicted_per_second: 21.69536239933352
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is standing still. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.43807196617126465
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.43807196617126465}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.03965163230896}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.277506828308105}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.483253479003906}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.083309173583984}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.704341888427734}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.773660659790039}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.111764907836914}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.128274917602539}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.215644836425781}
      created: 1798179840
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZW70HL9O5EDcEnlf1PcLJlG4HrfX9MoJ
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 806.653
        prompt_per_token_ms: 38.41204761904762
        prompt_per_second: 26.033498914651034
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1469250689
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
        message: {role: assistant, content: The person is standing in the grass}
      created: 1798179840
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-tS6prsDOu5US16G89AjIH2HCtgwqDnYT
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 61.341
        prompt_per_token_ms: 61.341
        prompt_per_second: 16.30231003733229
        predicted_n: 5
        predicted_ms: 240.051
        predicted_per_token_ms: 48.0102
        predicted_per_second: 20.82890719055534
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is sitting on the ground. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1900400072336197
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1900400072336197}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7615045309066772}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.775096416473389}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.30624008178711}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.669419288635254}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.958625793457031}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.998885154724121}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.112192153930664}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.19731616973877}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.287236213684082}
      created: 1798179841
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-rNRcR81qjQSgSRt9PtVTLD2fMzelPDYh
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 671.658
        prompt_per_token_ms: 35.35042105263158
        prompt_per_second: 28.288206200179257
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1452324612
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179841
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Ez1xRYYP6YRyLA8ZxYYJhVx3TZfRrK6Z
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.983
        prompt_per_token_ms: 48.983
        prompt_per_second: 20.415246105791805
        predicted_n: 2
        predicted_ms: 42.874
        predicted_per_token_ms: 21.437
        predicted_per_second: 46.64831832812427
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is resting. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.21723505854606628
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.21723505854606628}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6416144371032715}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.561885356903076}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.868070125579834}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.178380966186523}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.741634368896484}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.963607788085938}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.076459884643555}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.106325149536133}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.155356407165527}
      created: 1798179841
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-9CIkpmo7r4i4qwR9IqBjL47eEJy2h2cX
      timings:
        cache_n: 144
        prompt_n: 16
        prompt_ms: 476.007
        prompt_per_token_ms: 29.7504375
        prompt_per_second: 33.61295107004729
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1433794609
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
        message: {role: assistant, content: The person is getting something from the building}
      created: 1798179842
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Oh5nKm0hxpxoQ7CXgfd1EcEfP3HEojme
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 55.277
        prompt_per_token_ms: 55.277
        prompt_per_second: 18.090706803914827
        predicted_n: 6
        predicted_ms: 295.698
        predicted_per_token_ms: 49.282999999999994
        predicted_per_second: 20.290972546314148
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: The large rabbit is eating green leaves off its green plants. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6064592003822327
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6064592003822327}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.792231023311615}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.509658813476562}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.632773399353027}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.677399635314941}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.838220596313477}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.93419361114502}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.999979972839355}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.152020454406738}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.296347618103027}
      created: 1798179843
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-rTpdU2ejHutVVc8LxZ8g0u33DRtB2Lxg
      timings:
        cache_n: 144
        prompt_n: 22
        prompt_ms: 986.245
        prompt_per_token_ms: 44.82931818181818
        prompt_per_second: 22.306830452879357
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 549578845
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
        message: {role: assistant, content: The person is jumping on a structure}
      created: 1798179843
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-y81ygZqU1gvbISf7RrIuDSrfQgDb9IZG
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 65.239
        prompt_per_token_ms: 65.239
        prompt_per_second: 15.328254571651925
        predicted_n: 5
        predicted_ms: 236.606
        predicted_per_token_ms: 47.3212
        predicted_per_second: 21.132177544102856
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is lying. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3063041865825653
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3063041865825653}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3394252061843872}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.5881853103637695}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.805564880371094}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.018588066101074}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.39907455444336}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.589364051818848}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.769508361816406}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.856369972229004}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.915775299072266}
      created: 1798179844
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-wQQcD0GtxR3zyvEiGeYMIj8SM7nZ6tBg
      timings:
        cache_n: 144
        prompt_n: 16
        prompt_ms: 620.548
        prompt_per_token_ms: 38.78425
        prompt_per_second: 25.783662182458084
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 43497583
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is on a slide}}]
      created: 1798179844
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-JWCezNX8aaiJLpMqosHC67t30TvnwNXx
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.668
        prompt_per_token_ms: 58.668
        prompt_per_second: 17.045067157564603
        predicted_n: 4
        predicted_ms: 144.398
        predicted_per_token_ms: 36.0995
        predicted_per_second: 27.70121469826452
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is lounging. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.25529882311820984
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25529882311820984}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.499675989151001}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.467321395874023}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.645526885986328}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.912872314453125}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.212799072265625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.603628158569336}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.686406135559082}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.815852165222168}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.901664733886719}
      created: 1798179845
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-wKpfiJ5oJVOLsj0u5t2nM6Kf3SWeZLhU
      timings:
        cache_n: 144
        prompt_n: 18
        prompt_ms: 718.892
        prompt_per_token_ms: 39.93844444444445
        prompt_per_second: 25.03853151794706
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1028213249
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798179845
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-O7et6ROX4Wm0voTyK0nRBdB8Je9Z2HbB
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 66.205
        prompt_per_token_ms: 66.205
        prompt_per_second: 15.104599350502228
        predicted_n: 2
        predicted_ms: 56.455
        predicted_per_token_ms: 28.2275
        predicted_per_second: 35.42644584182092
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'The large rabbit is walking away from the other smaller. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6733219027519226
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6733219027519226}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7172747850418091}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.17672061920166}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.643486022949219}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.6563720703125}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.208788871765137}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.227221488952637}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.232003211975098}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.320367813110352}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.366720199584961}
      created: 1798179846
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-cghILvFuDy0yCDznMHq7wndWpepm8XfB
      timings:
        cache_n: 144
        prompt_n: 21
        prompt_ms: 663.65
        prompt_per_token_ms: 31.60238095238095
        prompt_per_second: 31.643185413998342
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 151972052
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking here}}]
      created: 1798179846
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-bVWDN1uDnWtvFdkrc8nvxiAxPIxrfcoB
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 66.36
        prompt_per_token_ms: 66.36
        prompt_per_second: 15.06931886678722
        predicted_n: 3
        predicted_ms: 86.098
        predicted_per_token_ms: 28.699333333333332
        predicted_per_second: 34.84401495969709
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1726567954
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is throwing sandball}}]
      created: 1798179846
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-h6TB3d1Wjuh0sqkzSRhCos6dNglpgFcF
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 41.089
        prompt_per_token_ms: 41.089
        prompt_per_second: 24.337413906398307
        predicted_n: 4
        predicted_ms: 138.764
        predicted_per_token_ms: 34.691
        predicted_per_second: 28.82592026750454
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is getting something from the building. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6623063683509827
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6623063683509827}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7287088632583618}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.452877521514893}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.539530277252197}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.323328971862793}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.593323707580566}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.648067474365234}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.653971672058105}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.818144798278809}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.972643852233887}
      created: 1798179847
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-VaY2Mjw5OnWY7pRNMKqvV2FhkExMYih4
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 810.588
        prompt_per_token_ms: 35.24295652173913
        prompt_per_second: 28.374463969365447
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is holding onto a building. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5076917409896851
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5076917409896851}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.926963210105896}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.928483486175537}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.540151119232178}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.544242858886719}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.798343658447266}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.836814880371094}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.125862121582031}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.170623779296875}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.207374572753906}
      created: 1798179847
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-BZAZF89YvmRnD0symnEiYXoi1ICe1HAx
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 612.84
        prompt_per_token_ms: 32.25473684210527
        prompt_per_second: 31.003198224658963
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is climbing up a cliff. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.48887187242507935
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.48887187242507935}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9597179889678955}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.651938438415527}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.322598934173584}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.65197229385376}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.735830307006836}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.178021430969238}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.366477966308594}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.40804386138916}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.411952018737793}
      created: 1798179848
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-X8e4MKg06S5O1PyIfnTJmDbBGA14asKJ
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 607.511
        prompt_per_token_ms: 31.974263157894736
        prompt_per_second: 31.275153865526715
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is throwing sandball. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.41416996717453003
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.41416996717453003}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.08724844455719}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.739438533782959}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.925736904144287}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.65467357635498}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.823978424072266}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.234487533569336}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.265342712402344}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.451016426086426}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.45356273651123}
      created: 1798179849
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-A85qrFeCWnmehokgHyfyPMlYb1NiiU6v
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 574.856
        prompt_per_token_ms: 31.936444444444444
        prompt_per_second: 31.31218948745425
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is talking to someone else. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.32090646028518677
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.32090646028518677}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2981593608856201}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.037554740905762}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.140923500061035}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.788949966430664}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.454773902893066}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.675339698791504}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.75234317779541}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.957634925842285}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.0066556930542}
      created: 1798179849
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-4ua1xZuSxkpqHWIRlEf8az3owooaVUjv
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 595.675
        prompt_per_token_ms: 31.35131578947368
        prompt_per_second: 31.896587904478114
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is jumping on a structure. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.17076873779296875
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.17076873779296875}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8696612119674683}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.761438369750977}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.778541564941406}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.583712577819824}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.008013725280762}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.328495025634766}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.371410369873047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.416519165039062}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.718162536621094}
      created: 1798179850
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-URhg0E5DwD9DgPyqrBshwpAfEgGbGhmm
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 606.119
        prompt_per_token_ms: 31.901
        prompt_per_second: 31.346979718504123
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is walking"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.0656910315155983
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0656910315155983}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.7625293731689453}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.990701675415039}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.206756591796875}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.416706085205078}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.373183250427246}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.448403358459473}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.519050598144531}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.537500381469727}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.575690269470215}
      created: 1798179851
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-OZYs1221CqgtxVuv6SG5peXV1sIA5w5N
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 689.285
        prompt_per_token_ms: 31.33113636363636
        prompt_per_second: 31.917131520343546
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'Do the images show this: "The large rabbit is sitting on the ground"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.0513269379734993
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0513269379734993}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.9993860721588135}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.131013870239258}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.101980209350586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.446988105773926}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.84034252166748}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.418147087097168}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.440564155578613}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.477646827697754}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.593664169311523}
      created: 1798179852
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-vswjIjkAY7gqvPdHHeDqKRuIIZFq67ca
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 871.57
        prompt_per_token_ms: 33.52192307692308
        prompt_per_second: 29.831224112807917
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'Do the images show this: "The hand is holding a black cylindrical object"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.001667398726567626
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.001667398726567626}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -6.462738513946533}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.274717330932617}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.639402389526367}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -14.045580863952637}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.242984771728516}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.986626625061035}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -15.434730529785156}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.760482788085938}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -15.877167701721191}
      created: 1798179853
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CTRwHvjCWlcQwIF0IeOQRlcsZric0JUf
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 929.699
        prompt_per_token_ms: 35.75765384615384
        prompt_per_second: 27.96604062174962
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is looking down"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.4580477476119995
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4580477476119995}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.002191424369812}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.663349151611328}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.442386627197266}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.226031303405762}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.87780475616455}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.922286033630371}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.374168395996094}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.49386978149414}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.838424682617188}
      created: 1798179853
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-FNmbYkNWTHp1Wv17dW3BwealakbRasge
      timings:
        cache_n: 150
        prompt_n: 13
        prompt_ms: 440.081
        prompt_per_token_ms: 33.852384615384615
        prompt_per_second: 29.54001649696306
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'Do the images show this: "The large rabbit is standing still"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3050467371940613
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3050467371940613}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.337706208229065}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.775784492492676}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.72165298461914}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.035720825195312}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.066559791564941}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.365596771240234}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.808760643005371}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.825541496276855}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.571917533874512}
      created: 1798179854
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-k1BClVF9QBPIaxQ2uCBzFtHQvqGpLd0p
      timings:
        cache_n: 151
        prompt_n: 13
        prompt_ms: 485.88
        prompt_per_token_ms: 37.37538461538462
        prompt_per_second: 26.75557750884992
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'Do the images show this: "The hand is opening up something"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.2833804190158844
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.2833804190158844}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4032230377197266}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.537725448608398}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.571969032287598}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.005006790161133}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.432158470153809}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.43439769744873}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.790359497070312}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.389098167419434}
            - {id: 3349, token: ' Not', bytes: [32, 78, 111, 116], logprob: -11.577088356018066}
      created: 1798179854
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-MumfuRIm39V7Obx1XagbfHD2TPkr6T1L
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 459.17
        prompt_per_token_ms: 32.79785714285715
        prompt_per_second: 30.48979680728271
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is climbing up a cliff"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.05893203988671303
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05893203988671303}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.872631788253784}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.9406914710998535}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.967823028564453}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.002880096435547}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.172566413879395}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.47465705871582}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.530385971069336}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.657496452331543}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.992753982543945}
      created: 1798179855
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-Hh2vYp5DPOV69qlTf215M8KSvmrTAkVG
      timings:
        cache_n: 150
        prompt_n: 15
        prompt_ms: 474.013
        prompt_per_token_ms: 31.600866666666665
        prompt_per_second: 31.644701727589748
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
          image_url: {url: '<image/jpeg, 27039 bytes, sha256 3a472201efa79b5d4f0a3fe65de41eb6fefb62af58bf37f83d6b212b0d26ad3b>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - {type: text, text: 'Do the images show this: "The large rabbit is lounging"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.09608864784240723
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.09608864784240723}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.3936750888824463}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.832904815673828}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.669005393981934}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.016497611999512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.307251930236816}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.869537353515625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.905577659606934}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.007893562316895}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.197172164916992}
      created: 1798179855
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-9MaBi0YX5y3Q3mxp5BZIB0o6KmC8ZWKm
      timings:
        cache_n: 151
        prompt_n: 14
        prompt_ms: 449.811
        prompt_per_token_ms: 32.12935714285714
        prompt_per_second: 31.124183268083705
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
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - {type: text, text: 'Do the images show this: "The hand is shaking"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.01949765533208847
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.01949765533208847}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.961745023727417}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.59241771697998}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.988755226135254}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.063559532165527}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.459718704223633}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.498340606689453}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.549156188964844}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.117502212524414}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.64503288269043}
      created: 1798179856
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-qQM24CBQZzCCMg1zjU34LfpNQYYpPwwF
      timings:
        cache_n: 150
        prompt_n: 12
        prompt_ms: 371.706
        prompt_per_token_ms: 30.9755
        prompt_per_second: 32.283578957563236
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is talking to someone else"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.010993066243827343
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.010993066243827343}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.541241645812988}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.372834205627441}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.983464241027832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.931485176086426}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.429277420043945}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.937649726867676}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.944379806518555}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -13.100248336791992}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.4512300491333}
      created: 1798179856
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-forVicmhiuFbtHUPhTOCpTmM5O7JSDcb
      timings:
        cache_n: 150
        prompt_n: 15
        prompt_ms: 463.244
        prompt_per_token_ms: 30.882933333333334
        prompt_per_second: 32.38034383607775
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
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 1697935075
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A large grey rabbit is standing on green grass}
      created: 1798179857
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 155, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-eHnuFQ1Qer0KuB7AvxZvAGH0skVKazJv
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 470.116
        prompt_per_token_ms: 31.341066666666666
        prompt_per_second: 31.907018693258685
        predicted_n: 9
        predicted_ms: 350.535
        predicted_per_token_ms: 38.94833333333334
        predicted_per_second: 25.67503958235269
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8343 bytes, sha256 0c432b195057a91625ca739f484e081a3ca44a74ecc52c085ff5136b92f34ee8>'}
        - type: text
          text: 'Do the images show this: "The hand is taking photos of an empty white water jug"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.06279202550649643
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.06279202550649643}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.8068106174468994}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.901586532592773}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.716658592224121}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.969236373901367}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.527915000915527}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.66283130645752}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.15048599243164}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.598698616027832}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.611136436462402}
      created: 1798179858
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-E52tA08Vsjg2ZedTp0KQG9ZQ8eGfJNQp
      timings:
        cache_n: 150
        prompt_n: 19
        prompt_ms: 624.877
        prompt_per_token_ms: 32.888263157894734
        prompt_per_second: 30.405983897631057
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
        content: 'Question: "What is the person doing?" Do its words already tell us this: "The person is walking"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6443260908126831
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6443260908126831}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9283702969551086}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -3.706702947616577}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.814567565917969}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.038573265075684}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.136125564575195}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -5.658686637878418}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.03492546081543}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.240912437438965}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.2750396728515625}
      created: 1798179858
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 36, total_tokens: 37, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-9MpLgabSOcOwf5kKeHYpWvDK8J008MzZ
      timings:
        cache_n: 25
        prompt_n: 11
        prompt_ms: 451.489
        prompt_per_token_ms: 41.04445454545454
        prompt_per_second: 24.363827247175458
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the large grey rabbit doing? Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 563543177
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The large grey rabbit is sitting on the ground}
      created: 1798179860
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 223, total_tokens: 228, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-piGQB4vJ2WNq42n1AMdtFNIP8GgieYSF
      timings:
        cache_n: 140
        prompt_n: 83
        prompt_ms: 1615.989
        prompt_per_token_ms: 19.469746987951808
        prompt_per_second: 51.36173575438942
        predicted_n: 5
        predicted_ms: 248.291
        predicted_per_token_ms: 49.6582
        predicted_per_second: 20.137661050944256
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the hand doing?" Do its words already tell us this: "The hand is holding a black cylindrical object"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5130831003189087
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5130831003189087}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.046486496925354}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.432783603668213}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.085814952850342}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.433297634124756}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.881829738616943}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.289100170135498}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -6.478366374969482}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -6.511242389678955}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.657412052154541}
      created: 1798179861
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 40, total_tokens: 41, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-AuDXNfPGLrPBOgcJ849sAnkyazU9qbDx
      timings:
        cache_n: 9
        prompt_n: 31
        prompt_ms: 998.075
        prompt_per_token_ms: 32.19596774193548
        prompt_per_second: 31.059790095934673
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
        content: |-
          What is the person doing?
          A. The person is looking down
          B. The person is climbing up a cliff
          C. The person is walking
          D. The person is talking to someone else
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179862
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 57, total_tokens: 58, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-7W7Xpo3vtym4Zy2DUjQBiD9NcEng8lfl
      timings:
        cache_n: 3
        prompt_n: 54
        prompt_ms: 970.591
        prompt_per_token_ms: 17.973907407407406
        prompt_per_second: 55.63620515747622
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1436529066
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
        message: {role: assistant, content: The large grey rabbit is yelling at the raccoon}
      created: 1798179863
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 209, total_tokens: 215, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-tvbyQXLCB2A7sVEP91wDBtaNqMuBXuGv
      timings:
        cache_n: 140
        prompt_n: 69
        prompt_ms: 1120.641
        prompt_per_token_ms: 16.24117391304348
        prompt_per_second: 61.5719039371217
        predicted_n: 6
        predicted_ms: 214.256
        predicted_per_token_ms: 35.70933333333333
        predicted_per_second: 28.003883205137775
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the hand doing?
          A. The hand is holding a black cylindrical object
          B. The hand is opening up something
          C. The hand is shaking
          D. The hand is taking photos of an empty white water jug
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: A'}}]
      created: 1798179864
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 63, total_tokens: 64, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-xTrPrkcOslJOgtZEohsmH0ve8cEdUaYU
      timings:
        cache_n: 3
        prompt_n: 60
        prompt_ms: 1011.687
        prompt_per_token_ms: 16.86145
        prompt_per_second: 59.30688048773978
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1741204099
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is talking}}]
      created: 1798179864
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 209, total_tokens: 212, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-TRmOCwd6Wk1j943wTWN7BeYMtmLbOohD
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 62.108
        prompt_per_token_ms: 62.108
        prompt_per_second: 16.100985380305275
        predicted_n: 3
        predicted_ms: 103.03
        predicted_per_token_ms: 34.343333333333334
        predicted_per_second: 29.11773269921382
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the hand doing?
          A. The hand is opening up something
          B. The hand is shaking
          C. The hand is taking photos of an empty white water jug
          D. The hand is holding a black cylindrical object
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: C'}}]
      created: 1798179866
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 63, total_tokens: 64, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-s0r3NxGdqVrZH9NYNLt3agpDFul8M9tp
      timings:
        cache_n: 3
        prompt_n: 60
        prompt_ms: 1288.53
        prompt_per_token_ms: 21.4755
        prompt_per_second: 46.56468999557636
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1577479044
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
        message: {role: assistant, content: The large grey rabbit is screaming out}
      created: 1798179866
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 209, total_tokens: 212, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-wYBSjgtcwReV7QWzPud4O5OHHK6Qci6V
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 75.464
        prompt_per_token_ms: 75.464
        prompt_per_second: 13.251351637867062
        predicted_n: 3
        predicted_ms: 119.651
        predicted_per_token_ms: 39.88366666666666
        predicted_per_second: 25.072920410192978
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 40268919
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
        message: {role: assistant, content: The large grey rabbit is having a conversation}
      created: 1798179866
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 209, total_tokens: 213, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-oOKMcxAHSj3g6yrGrP391yTbWVlnvzeX
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 59.555
        prompt_per_token_ms: 59.555
        prompt_per_second: 16.791201410460918
        predicted_n: 4
        predicted_ms: 190.302
        predicted_per_token_ms: 47.5755
        predicted_per_second: 21.01922207859087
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1981794157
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
        message: {role: assistant, content: The large grey rabbit is laying down with arms flared forward}
      created: 1798179867
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 209, total_tokens: 217, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-ISpbQ6nnjphKQnZEM9552osAN4Af7q6d
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 68.428
        prompt_per_token_ms: 68.428
        prompt_per_second: 14.613900742386159
        predicted_n: 8
        predicted_ms: 362.461
        predicted_per_token_ms: 45.307625
        predicted_per_second: 22.07134008900268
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 495294284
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
        message: {role: assistant, content: The large grey rabbit is drinking water from a source not seen in the image}
      created: 1798179867
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 209, total_tokens: 220, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-NzzekMGdrdVKhMXbbeBM2TxEYVgIp3dK
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 66.666
        prompt_per_token_ms: 66.666
        prompt_per_second: 15.000150001500016
        predicted_n: 11
        predicted_ms: 519.192
        predicted_per_token_ms: 47.19927272727273
        predicted_per_second: 21.18676713046426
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
        - {type: text, text: 'The large grey rabbit is sitting on the ground. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.16182148456573486
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16182148456573486}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9124432802200317}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.665759086608887}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.909633636474609}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.274308204650879}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.404508590698242}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.581950187683105}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.741740226745605}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.973006248474121}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.359740257263184}
      created: 1798179868
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-MlfhcDnwfhgTTnxXuRy2waCIQWsvbo8z
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 866.355
        prompt_per_token_ms: 36.098125
        prompt_per_second: 27.702269854736222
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
        - {type: text, text: 'The large grey rabbit is having a conversation. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6706677079200745
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6706677079200745}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7216472625732422}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.733839988708496}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.965898513793945}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.246907234191895}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.573132514953613}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.684945106506348}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.77079963684082}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.848093032836914}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.37878131866455}
      created: 1798179869
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-OdHxsRidKqTsflCEYgQtVWEJGrR42aMy
      timings:
        cache_n: 145
        prompt_n: 18
        prompt_ms: 690.485
        prompt_per_token_ms: 38.36027777777778
        prompt_per_second: 26.068632917442084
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
        - type: text
          text: The large grey rabbit is laying down with arms flared forward. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.17345967888832092
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.17345967888832092}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8473621606826782}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.833570957183838}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.89801549911499}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.390287399291992}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.684171676635742}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.830058097839355}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.985722541809082}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.10387134552002}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.141135215759277}
      created: 1798179870
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-ldzrESEC11SngHJ8y97rxuAMlWNEvF1l
      timings:
        cache_n: 145
        prompt_n: 22
        prompt_ms: 775.037
        prompt_per_token_ms: 35.22895454545455
        prompt_per_second: 28.385741583950185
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
        - {type: text, text: 'The large grey rabbit is yelling at the raccoon. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5823805928230286
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5823805928230286}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8218119740486145}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.927066326141357}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.552290916442871}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.759121894836426}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.082679748535156}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.466038703918457}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.525663375854492}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.551514625549316}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.725765228271484}
      created: 1798179871
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-R6R0O4hbRIiepV9X4tKKv8Y5dVLn9A5m
      timings:
        cache_n: 145
        prompt_n: 20
        prompt_ms: 743.036
        prompt_per_token_ms: 37.151799999999994
        prompt_per_second: 26.91659623490652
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
        - {type: text, text: 'The large grey rabbit is talking. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.4579320251941681
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4579320251941681}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0043359994888306}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.070316314697266}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.846800804138184}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.328253746032715}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.507415771484375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.922135353088379}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.970368385314941}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.088525772094727}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.094575881958008}
      created: 1798179871
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-0RsuMw3e90YgyzyTtCmjneAS1uIWrY6K
      timings:
        cache_n: 145
        prompt_n: 16
        prompt_ms: 664.574
        prompt_per_token_ms: 41.535875
        prompt_per_second: 24.075573224351242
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
        - type: text
          text: The large grey rabbit is drinking water from a source not seen in the image. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5507896542549133
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5507896542549133}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.863690197467804}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.0626220703125}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.431845664978027}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.864527702331543}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.870073318481445}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.939474105834961}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.001702308654785}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.186474800109863}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.486236572265625}
      created: 1798179873
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-xFkMRAR1i9aLtyf6raAigPLDi5lDYToT
      timings:
        cache_n: 145
        prompt_n: 25
        prompt_ms: 1180.155
        prompt_per_token_ms: 47.206199999999995
        prompt_per_second: 21.183658078811682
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
        - {type: text, text: 'The large grey rabbit is screaming out. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.19110648334026337
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.19110648334026337}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7543178796768188}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.111143112182617}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.737539291381836}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.283063888549805}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.29304313659668}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.300329208374023}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.441277503967285}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.449414253234863}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.51608943939209}
      created: 1798179873
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-k0uZFWS1jzHUFAQdK0nsjQzqFBa2e99X
      timings:
        cache_n: 145
        prompt_n: 17
        prompt_ms: 700.307
        prompt_per_token_ms: 41.194529411764705
        prompt_per_second: 24.275067934491588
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 851333346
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
        message: {role: assistant, content: The large grey rabbit is scratching a rock with it's hind leg}
      created: 1798179875
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 209, total_tokens: 218, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-EeAPtCSlHsAJ9v77esyfU3DnfLlhpXGz
      timings:
        cache_n: 140
        prompt_n: 69
        prompt_ms: 1275.825
        prompt_per_token_ms: 18.49021739130435
        prompt_per_second: 54.082652401387335
        predicted_n: 9
        predicted_ms: 373.078
        predicted_per_token_ms: 41.453111111111106
        predicted_per_second: 24.12364170495178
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1977174241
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
        message: {role: assistant, content: The large grey rabbit is standing up}
      created: 1798179875
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 209, total_tokens: 213, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-K4ll2zAA36hV8Gno5jitu33GDokmRfSG
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 52.578
        prompt_per_token_ms: 52.578
        prompt_per_second: 19.019361710221006
        predicted_n: 4
        predicted_ms: 150.406
        predicted_per_token_ms: 37.6015
        predicted_per_second: 26.594683722723826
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 969034027
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is jumping}}]
      created: 1798179875
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 209, total_tokens: 211, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-P0TKCT3O8nbRxFB2VIYkr7CMX348mClg
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 52.522
        prompt_per_token_ms: 52.522
        prompt_per_second: 19.039640531586763
        predicted_n: 2
        predicted_ms: 49.091
        predicted_per_token_ms: 24.5455
        predicted_per_second: 40.74066529506427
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2059459224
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
        message: {role: assistant, content: The large grey rabbit is sleeping under a tree}
      created: 1798179876
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-uw6NssawxjgPndNnpEiiGjXF2SclChsW
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 52.4
        prompt_per_token_ms: 52.4
        prompt_per_second: 19.083969465648856
        predicted_n: 5
        predicted_ms: 219.535
        predicted_per_token_ms: 43.907
        predicted_per_second: 22.775411665565855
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1065247538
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
        message: {role: assistant, content: The large grey rabbit is snorting its noise}
      created: 1798179876
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-3iuUvqQWd9mc1ocvxgZKbgmUwQHkCk6E
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 49.346
        prompt_per_token_ms: 49.346
        prompt_per_second: 20.265067077372027
        predicted_n: 5
        predicted_ms: 199.572
        predicted_per_token_ms: 39.9144
        predicted_per_second: 25.05361473553404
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 975050090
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
        message: {role: assistant, content: The large grey rabbit is jumping at a nearby tree}
      created: 1798179876
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 209, total_tokens: 215, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-TnUC6LlBT5KSRYPnGnuhUT8owiGV3NzX
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 49.914
        prompt_per_token_ms: 49.914
        prompt_per_second: 20.034459269944303
        predicted_n: 6
        predicted_ms: 280.744
        predicted_per_token_ms: 46.790666666666674
        predicted_per_second: 21.37178354657624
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
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the large grey rabbit could be doing here. Answer in one short sentence.
      - {role: assistant, content: The large grey rabbit is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2007711587
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is playing}}]
      created: 1798179876
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 209, total_tokens: 211, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-t6kuMXVtPcvCY9SacEn7ERjtt7fEc5xy
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 58.976
        prompt_per_token_ms: 58.976
        prompt_per_second: 16.95604991861096
        predicted_n: 2
        predicted_ms: 56.718
        predicted_per_token_ms: 28.359
        predicted_per_second: 35.262174265665216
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
        - {type: text, text: 'The large grey rabbit is playing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.265522837638855
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.265522837638855}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.465391993522644}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.386551856994629}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.54703426361084}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.253009796142578}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.45914363861084}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.500500679016113}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.502250671386719}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.724169731140137}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.811408996582031}
      created: 1798179877
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-OkliUOBvsITffCXXnhpZj7JYlVsp8oSm
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 779.223
        prompt_per_token_ms: 37.10585714285714
        prompt_per_second: 26.949923192718906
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
        - {type: text, text: 'The large grey rabbit is jumping. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6559638381004333
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6559638381004333}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7364996671676636}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.716224670410156}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.976927757263184}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.464807510375977}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.088482856750488}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.158848762512207}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.175497055053711}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.404420852661133}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.716760635375977}
      created: 1798179878
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-NBu8OkzypqdT1x8b0mjbaBstke14BFhb
      timings:
        cache_n: 145
        prompt_n: 16
        prompt_ms: 689.28
        prompt_per_token_ms: 43.08
        prompt_per_second: 23.212627669452182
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
        - {type: text, text: 'The large grey rabbit is snorting its noise. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2544565200805664
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2544565200805664}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5008955001831055}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.68687629699707}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.559050559997559}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.918350219726562}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.34555435180664}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.557219505310059}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.670318603515625}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.752907752990723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.898191452026367}
      created: 1798179879
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-AVaLZF5SABXNeWEP50aoL5dL9ry4sPwC
      timings:
        cache_n: 145
        prompt_n: 19
        prompt_ms: 745.969
        prompt_per_token_ms: 39.261526315789474
        prompt_per_second: 25.47022731507609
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
        - {type: text, text: 'The large grey rabbit is standing up. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3233785331249237
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3233785331249237}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2926892042160034}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.8058929443359375}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.880999565124512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.173683166503906}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.51098918914795}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.571782112121582}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.627184867858887}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.658267974853516}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.817208290100098}
      created: 1798179880
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-BPFtHdONj4SkFOBPa5rPA6vqC8vswoNJ
      timings:
        cache_n: 145
        prompt_n: 17
        prompt_ms: 687.028
        prompt_per_token_ms: 40.413411764705884
        prompt_per_second: 24.74426078704216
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
        - {type: text, text: 'The large grey rabbit is sleeping under a tree. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6655982136726379
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6655982136726379}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7249377965927124}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.109535217285156}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.219771385192871}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.63971996307373}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.053180694580078}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.223651885986328}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.623705863952637}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.935331344604492}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.998787879943848}
      created: 1798179880
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-vNzpacM4T14IBG7fLuI4qZCFNhMsjYBy
      timings:
        cache_n: 145
        prompt_n: 19
        prompt_ms: 804.284
        prompt_per_token_ms: 42.33073684210526
        prompt_per_second: 23.623496177966988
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
        - type: text
          text: The large grey rabbit is scratching a rock with it's hind leg. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5050466656684875
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5050466656684875}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9317585825920105}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -7.938501358032227}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.020644187927246}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.023180961608887}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.619868278503418}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.68020248413086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.806185722351074}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.170561790466309}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.688579559326172}
      created: 1798179881
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-0RT8L8IpD7INI6rpLkkTW79CVcnDjnXE
      timings:
        cache_n: 145
        prompt_n: 23
        prompt_ms: 1019.654
        prompt_per_token_ms: 44.33278260869565
        prompt_per_second: 22.55667118453907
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
        - {type: text, text: 'Do the images show this: "The large grey rabbit is sitting on the ground"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.019725356251001358
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.019725356251001358}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.943999767303467}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.178706169128418}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.522294044494629}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.429102897644043}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.606886863708496}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.709842681884766}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.21579647064209}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -13.24305248260498}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.300108909606934}
      created: 1798179883
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-JTuI4VxbDdExj3PqX0YdMTtaXfdQEnVG
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 1499.629
        prompt_per_token_ms: 55.54181481481481
        prompt_per_second: 18.004453101400415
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
        - {type: text, text: 'Do the images show this: "The large grey rabbit is snorting its noise"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.08629167824983597
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.08629167824983597}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.4988303184509277}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.495482444763184}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.090250968933105}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.299722671508789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.154646873474121}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.356911659240723}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.42232894897461}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.728435516357422}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.863003730773926}
      created: 1798179884
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 152}}
      id: chatcmpl-3Vu6AWKRuCfKibwpGwVzuH6bnfa6YpZK
      timings:
        cache_n: 152
        prompt_n: 15
        prompt_ms: 1378.308
        prompt_per_token_ms: 91.88719999999999
        prompt_per_second: 10.88290860968666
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 999359724
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A person is walking by a building on a sunny day}
      created: 1798179887
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 155, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-v9V1loeK3YT11Zoa5tmvoQlgLaamM5id
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 1248.82
        prompt_per_token_ms: 83.25466666666667
        prompt_per_second: 12.011338703736328
        predicted_n: 11
        predicted_ms: 1346.014
        predicted_per_token_ms: 122.36490909090908
        predicted_per_second: 8.172277554319644
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the person doing? Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 29756824
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is walking away from the building}
      created: 1798179891
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 219, total_tokens: 225, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-paLsPMQuCu3d5CxsBG4kkcwQCXLCmoHZ
      timings:
        cache_n: 140
        prompt_n: 79
        prompt_ms: 3091.763
        prompt_per_token_ms: 39.136240506329116
        prompt_per_second: 25.551764478713277
        predicted_n: 6
        predicted_ms: 696.632
        predicted_per_token_ms: 116.10533333333332
        predicted_per_second: 8.612868774331355
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 475606804
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is dancing}}]
      created: 1798179893
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 181}}
      id: chatcmpl-cPHbTfKNEf1cwdKexQmK8uU8fEIBnMiL
      timings:
        cache_n: 181
        prompt_n: 24
        prompt_ms: 1927.244
        prompt_per_token_ms: 80.30183333333333
        prompt_per_second: 12.453015809103569
        predicted_n: 3
        predicted_ms: 329.684
        predicted_per_token_ms: 109.89466666666668
        predicted_per_second: 9.099622668979993
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1728141008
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
        message: {role: assistant, content: The person is trying to rock-cut the post to it}
      created: 1798179895
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 205, total_tokens: 215, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-ctMYZdmrJXqh5pxnRuzKP02fqhuDDhPt
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 178.83
        prompt_per_token_ms: 178.83
        prompt_per_second: 5.591902924565229
        predicted_n: 10
        predicted_ms: 1258.766
        predicted_per_token_ms: 125.87660000000001
        predicted_per_second: 7.944288295044512
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 166528016
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is jogging}}]
      created: 1798179895
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-RD12ovkingFrDbvxmec0yf3nwtGxjwko
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 125.755
        prompt_per_token_ms: 125.755
        prompt_per_second: 7.951970100592422
        predicted_n: 2
        predicted_ms: 143.531
        predicted_per_token_ms: 71.7655
        predicted_per_second: 13.934272038793013
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2136884007
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is standing}}]
      created: 1798179896
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-TAGqMj8ZsIkQFs2fR865RDUSbJFYrLv0
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 122.632
        prompt_per_token_ms: 122.632
        prompt_per_second: 8.154478439559005
        predicted_n: 3
        predicted_ms: 216.272
        predicted_per_token_ms: 72.09066666666666
        predicted_per_second: 13.871421173337279
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1815061065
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking in a garden}}
      created: 1798179896
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-qvteAViyWCzvtLm8mwyN2Pdi0ZZFgxST
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 137.108
        prompt_per_token_ms: 137.108
        prompt_per_second: 7.293520436444263
        predicted_n: 5
        predicted_ms: 339.951
        predicted_per_token_ms: 67.9902
        predicted_per_second: 14.708002035587482
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 655440718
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is either skateboarding}}
      created: 1798179897
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-pUiihm8SLuqTwezmWu9rRG0Nc7ma7Zgz
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 131.882
        prompt_per_token_ms: 131.882
        prompt_per_second: 7.582535903307502
        predicted_n: 5
        predicted_ms: 436.867
        predicted_per_token_ms: 87.3734
        predicted_per_second: 11.445130897962079
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1179979317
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
        message: {role: assistant, content: The person is walking through a residential area on the top of a building}
      created: 1798179898
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 205, total_tokens: 217, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-x04t2VENQfOFhyzYqzOVT8Gk1uRHahLN
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 154.698
        prompt_per_token_ms: 154.698
        prompt_per_second: 6.464207682064409
        predicted_n: 12
        predicted_ms: 1494.941
        predicted_per_token_ms: 124.57841666666667
        predicted_per_second: 8.027072640324935
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2049458255
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is doing karate}}]
      created: 1798179899
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 205, total_tokens: 209, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-R9nai1G2eCJaDqm0egxR1hLrLDLz7lRU
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 128.552
        prompt_per_token_ms: 128.552
        prompt_per_second: 7.77895326404879
        predicted_n: 4
        predicted_ms: 373.378
        predicted_per_token_ms: 93.3445
        predicted_per_second: 10.713003979880979
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1940233301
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
        message: {role: assistant, content: The person is walking into the grass}
      created: 1798179900
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-AbTQyPwc7nqt5K1BWRgYd9jn5qXcs7J7
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 182.503
        prompt_per_token_ms: 182.503
        prompt_per_second: 5.47936198309069
        predicted_n: 5
        predicted_ms: 539.548
        predicted_per_token_ms: 107.9096
        predicted_per_second: 9.267016094953554
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 136499429
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is sitting}}]
      created: 1798179900
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-NcBseMHYm9h1iBu71jAySCEky4zQbmfE
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 102.794
        prompt_per_token_ms: 102.794
        prompt_per_second: 9.728194252582837
        predicted_n: 2
        predicted_ms: 126.561
        predicted_per_token_ms: 63.2805
        predicted_per_second: 15.802656426545301
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is doing karate. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.537592887878418
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.537592887878418}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8865327835083008}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.138660430908203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.25972843170166}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.6078643798828125}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.376853942871094}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.528890609741211}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.66390609741211}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.948257446289062}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.050654411315918}
      created: 1798179901
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-fOT2TfV7r73t11siMbDVAmQUWxWqfoJk
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 1113.533
        prompt_per_token_ms: 53.02538095238095
        prompt_per_second: 18.858893270338644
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is jogging. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.21237123012542725
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.21237123012542725}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6657689809799194}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.6396307945251465}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.129796028137207}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.262642860412598}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.89095401763916}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.3089017868042}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.386184692382812}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.443593978881836}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.581976890563965}
      created: 1798179902
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-JPhyegP4gnzYpK05opk9OXEdBumty9nr
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 861.821
        prompt_per_token_ms: 53.8638125
        prompt_per_second: 18.56534013443627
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is standing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2331020087003708
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2331020087003708}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5835373401641846}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.475007057189941}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.801384925842285}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.136163711547852}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.602300643920898}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.275778770446777}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.366866111755371}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.411818504333496}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.850895881652832}
      created: 1798179903
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-wbm6rozGiiZle62u4HI5aCugSgudc3Yl
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 869.53
        prompt_per_token_ms: 54.345625
        prompt_per_second: 18.400745230181823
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is sitting. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5936415791511536
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5936415791511536}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8063777685165405}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.652967929840088}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.872818470001221}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.1810302734375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.843076705932617}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.139480590820312}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.968446731567383}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.985506057739258}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.048386573791504}
      created: 1798179904
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-WdV8wFke23ZFyDhWbEp7e3AMBp7DTCe2
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 899.909
        prompt_per_token_ms: 56.2443125
        prompt_per_second: 17.779575490410696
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is dancing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.38605690002441406
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.38605690002441406}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.146341323852539}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.957874298095703}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.87980842590332}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.008256912231445}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.632806777954102}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.634819984436035}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.723472595214844}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.781454086303711}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.819358825683594}
      created: 1798179905
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-GPZaQYv2X2wgJLeNgo8j5EeVzAbyBCYg
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 1240.784
        prompt_per_token_ms: 77.549
        prompt_per_second: 12.895072792685914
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is walking away from the building. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.30452150106430054
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.30452150106430054}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3425425291061401}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.782827377319336}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.54825210571289}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.659073829650879}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.737893104553223}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.918526649475098}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.353504180908203}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.373598098754883}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.458782196044922}
      created: 1798179907
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-s3IJmxKTcO0tEQCQ7h5NutMKE7rktoLl
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 1399.271
        prompt_per_token_ms: 69.96355
        prompt_per_second: 14.29315693671919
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'The person is trying to rock-cut the post to it. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5360996723175049
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5360996723175049}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8938018679618835}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.061420440673828}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -7.139785289764404}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.161304473876953}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -7.456690311431885}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.84638786315918}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -7.981654167175293}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.077692985534668}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.560864448547363}
      created: 1798179908
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-EnACtB5JSR0305tHMztupPPOWeQueuFJ
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 1361.858
        prompt_per_token_ms: 56.74408333333333
        prompt_per_second: 17.622982719196862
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is walking away from the building"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.12415508925914764
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.12415508925914764}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.149810791015625}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.968564987182617}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.624349594116211}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.821362495422363}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.409839630126953}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.976858139038086}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.038492202758789}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.440950393676758}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.45407485961914}
      created: 1798179910
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-P6yaZ1QdHadmp2PoCsxk8rnZwJXApEwA
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 1596.763
        prompt_per_token_ms: 61.413961538461535
        prompt_per_second: 16.282942427899442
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is dancing"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.011981514282524586
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.011981514282524586}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.473580837249756}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.24490737915039}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.698975563049316}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.123342514038086}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.137438774108887}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.48483943939209}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.023534774780273}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -11.396669387817383}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.891773223876953}
      created: 1798179911
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-HumV4L2kattSKevfLFHoToeJSaXAwI3q
      timings:
        cache_n: 150
        prompt_n: 12
        prompt_ms: 868.114
        prompt_per_token_ms: 72.34283333333333
        prompt_per_second: 13.823069320388797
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - {type: text, text: 'Do the images show this: "The person is sitting"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.002226026961579919
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.002226026961579919}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.19965934753418}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.864601135253906}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.960575103759766}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.037630081176758}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.04964828491211}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.626587867736816}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.709228515625}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.99721622467041}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.678415298461914}
      created: 1798179911
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-WS7kYqxuYJ5uWVwm9OGf7QHxpRa9mAbF
      timings:
        cache_n: 150
        prompt_n: 12
        prompt_ms: 755.626
        prompt_per_token_ms: 62.96883333333333
        prompt_per_second: 15.880872283378284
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: 'Do the images show this: "The person is trying to rock-cut the post to it"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.11145484447479248
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.11145484447479248}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.2563083171844482}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.544478416442871}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.52958869934082}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.761401176452637}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -9.994978904724121}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.999049186706543}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.01090145111084}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.179556846618652}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.229045867919922}
      created: 1798179912
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-MWmAmTz5CquS1Z4ZRyWjkymFpXYksuaV
      timings:
        cache_n: 150
        prompt_n: 20
        prompt_ms: 1029.816
        prompt_per_token_ms: 51.4908
        prompt_per_second: 19.420945100872387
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
        content: 'Question: "What is the person doing?" Do its words already tell us this: "The person is walking away from the building"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6321654915809631
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6321654915809631}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9159103035926819}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -3.963437795639038}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.036497592926025}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.179577350616455}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.527071475982666}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.041579723358154}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.131417751312256}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -6.131746768951416}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.381073474884033}
      created: 1798179914
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 40, total_tokens: 41, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-Ri995cbJ8i1ZQ7QO3KlV1ul3KRfhZw4k
      timings:
        cache_n: 3
        prompt_n: 37
        prompt_ms: 1910.93
        prompt_per_token_ms: 51.64675675675676
        prompt_per_second: 19.362300031921627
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
        content: |-
          What is the person doing?
          A. The person is dancing
          B. The person is walking away from the building
          C. The person is sitting
          D. The person is trying to rock-cut the post to it
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179917
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 62, total_tokens: 63, prompt_tokens_details: {cached_tokens: 15}}
      id: chatcmpl-oyjF8IRG6loVsjPNZimxGLol5N6L7f1f
      timings:
        cache_n: 15
        prompt_n: 47
        prompt_ms: 2230.962
        prompt_per_token_ms: 47.46727659574468
        prompt_per_second: 21.06714502532988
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
        content: |-
          What is the person doing?
          A. The person is walking away from the building
          B. The person is sitting
          C. The person is trying to rock-cut the post to it
          D. The person is dancing
          Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: C'}}]
      created: 1798179919
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 62, total_tokens: 63, prompt_tokens_details: {cached_tokens: 15}}
      id: chatcmpl-9cod7uJG7D6UdYmzp8Ortr9FtUILewIL
      timings:
        cache_n: 15
        prompt_n: 47
        prompt_ms: 1890.976
        prompt_per_token_ms: 40.23353191489362
        prompt_per_second: 24.854889750054998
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
        - type: text
          text: |-
            What is the person doing?
            A. The person is dancing
            B. The person is walking away from the building
            C. The person is sitting
            D. The person is trying to rock-cut the post to it
            Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798179921
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 131, total_tokens: 132, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-HtysxZ92fxpgYL0hCBDYY2n1ts753g1G
      timings:
        cache_n: 72
        prompt_n: 59
        prompt_ms: 2180.914
        prompt_per_token_ms: 36.96464406779661
        prompt_per_second: 27.05287783012076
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
        - type: text
          text: |-
            What is the person doing?
            A. The person is walking away from the building
            B. The person is sitting
            C. The person is trying to rock-cut the post to it
            D. The person is dancing
            Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: C'}}]
      created: 1798179923
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 131, total_tokens: 132, prompt_tokens_details: {cached_tokens: 84}}
      id: chatcmpl-vYCn0pUPjBo2HKz4kbsLZB5oaaz3b5xm
      timings:
        cache_n: 84
        prompt_n: 47
        prompt_ms: 1913.307
        prompt_per_token_ms: 40.708659574468086
        prompt_per_second: 24.56479801725494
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
          image_url: {url: '<image/jpeg, 27772 bytes, sha256 8210ce062ddd2dd1ef14f93db9ab6beca0be57dd0431507dd61648c2a999603a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27823 bytes, sha256 2c53ae98e8bca1d3b70abf29fd826c05d674a1f06a5b2796a0752e00250fbae8>'}
        - type: text
          text: |-
            What is the person doing?
            A. The person is dancing
            B. The person is walking away from the building
            C. The person is sitting
            D. The person is trying to rock-cut the post to it
            Answer with the letter.
      - {role: assistant, content: 'Answer:'}
      max_tokens: 1
      temperature: 0
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: D'}}]
      created: 1798179925
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 199, total_tokens: 200, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Q0raIo1ZcWAeMOt5CGABerPpklF9NOyz
      timings:
        cache_n: 140
        prompt_n: 59
        prompt_ms: 2128.462
        prompt_per_token_ms: 36.075627118644064
        prompt_per_second: 27.719545850477953
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
