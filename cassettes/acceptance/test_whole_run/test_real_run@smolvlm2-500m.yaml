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
      created: 1798183967
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 12, total_tokens: 14, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-uqlLO8fxJhC8313uIDaB32xdRSxheHfO
      timings:
        cache_n: 3
        prompt_n: 9
        prompt_ms: 783.425
        prompt_per_token_ms: 87.04722222222222
        prompt_per_second: 11.488017359670678
        predicted_n: 2
        predicted_ms: 135.842
        predicted_per_token_ms: 67.921
        predicted_per_second: 14.722986999602478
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
      created: 1798183968
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 17, total_tokens: 18, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-vq9351L8J2g38KFzdetAyPTrMvVQviHw
      timings:
        cache_n: 3
        prompt_n: 14
        prompt_ms: 1125.302
        prompt_per_token_ms: 80.37871428571428
        prompt_per_second: 12.441104699005246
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
      created: 1798183993
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 155, total_tokens: 162, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-ntnLJihp5uo7pJC7NBX2gCODlTwPQmG6
      timings:
        cache_n: 3
        prompt_n: 152
        prompt_ms: 23492.238
        prompt_per_token_ms: 154.55419736842106
        prompt_per_second: 6.470222207011524
        predicted_n: 7
        predicted_ms: 998.739
        predicted_per_token_ms: 142.677
        predicted_per_second: 7.00883814490072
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
        message: {role: assistant, content: The video shows a hand holding a black cylindrical object}
      created: 1798184018
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-xGbzTBfDJRUGfdnsUulK7d4eJmsklAM6
      timings:
        cache_n: 7
        prompt_n: 153
        prompt_ms: 24447.879
        prompt_per_token_ms: 159.79005882352942
        prompt_per_second: 6.258211601914423
        predicted_n: 8
        predicted_ms: 567.4
        predicted_per_token_ms: 70.925
        predicted_per_second: 14.099400775467043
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
      created: 1798184043
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 16, prompt_tokens: 155, total_tokens: 171, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-73Ni2EuTa6AvnxhlcAoZi9kYyXcOPwZH
      timings:
        cache_n: 7
        prompt_n: 148
        prompt_ms: 23527.797
        prompt_per_token_ms: 158.97160135135135
        prompt_per_second: 6.290431696601259
        predicted_n: 16
        predicted_ms: 1206.503
        predicted_per_token_ms: 75.4064375
        predicted_per_second: 13.261467232157733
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
      created: 1798184044
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 204, total_tokens: 206, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-HuG8WPU6NUS5dfQwazktZd0tjhYGoEv3
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 1655.944
        prompt_per_token_ms: 25.874125
        prompt_per_second: 38.64864995434628
        predicted_n: 2
        predicted_ms: 86.216
        predicted_per_token_ms: 43.108
        predicted_per_second: 23.197550338684238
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
      seed: 673378880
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
          content: The video shows a person working on a piece of construction equipment called the "Voice
      created: 1798184048
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-oiKTsncqrkF7M8LdqPMIkXhoP68lGpEx
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 1870.894
        prompt_per_token_ms: 77.95391666666667
        prompt_per_second: 12.82809181065309
        predicted_n: 14
        predicted_ms: 1548.091
        predicted_per_token_ms: 110.57792857142856
        predicted_per_second: 9.043396027752891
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
      created: 1798184051
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 204, total_tokens: 210, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-SmquMbOhDJje8DHQY4jE9D2JICPHV1rI
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 2450.419
        prompt_per_token_ms: 38.287796875
        prompt_per_second: 26.11798227160335
        predicted_n: 6
        predicted_ms: 582.112
        predicted_per_token_ms: 97.01866666666666
        predicted_per_second: 10.30729481611786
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is doing his exercise}}]
      created: 1798184053
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-IPKjIUmGROVCer3vnhAbikqzNfKvbcaL
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 1886.839
        prompt_per_token_ms: 78.61829166666666
        prompt_per_second: 12.719686205341315
        predicted_n: 5
        predicted_ms: 527.949
        predicted_per_token_ms: 105.5898
        predicted_per_second: 9.470611744695038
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
      created: 1798184054
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-mDzLo0xlBxUz74ZSbPSORSKjXhikCBG6
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 105.318
        prompt_per_token_ms: 105.318
        prompt_per_second: 9.495053077346702
        predicted_n: 10
        predicted_ms: 872.362
        predicted_per_token_ms: 87.2362
        predicted_per_second: 11.463131131342264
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
      created: 1798184058
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-J8Vda1kNlFnjdvQlkORa14WamxDCSlp8
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 2259.869
        prompt_per_token_ms: 94.16120833333333
        prompt_per_second: 10.620084615524174
        predicted_n: 7
        predicted_ms: 1010.423
        predicted_per_token_ms: 144.34614285714287
        predicted_per_second: 6.927791627862786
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is running}}]
      created: 1798184058
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-QvtDZDM4RIqI76dMwffwQxxVwSkizS6v
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 114.894
        prompt_per_token_ms: 114.894
        prompt_per_second: 8.703674691454731
        predicted_n: 2
        predicted_ms: 110.325
        predicted_per_token_ms: 55.1625
        predicted_per_second: 18.12825742125538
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
      created: 1798184060
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 27, total_tokens: 36, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-WrZxpeBJAS61gTMtEtCT9ViJUlC0U5cR
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 222.333
        prompt_per_token_ms: 222.333
        prompt_per_second: 4.49775786770295
        predicted_n: 9
        predicted_ms: 1253.999
        predicted_per_token_ms: 139.33322222222222
        predicted_per_second: 7.177039216139725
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
      created: 1798184061
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-XlefqEhy81lUfh44ASD1nKxdVAAEooH9
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 80.584
        prompt_per_token_ms: 80.584
        prompt_per_second: 12.409411297528045
        predicted_n: 9
        predicted_ms: 978.573
        predicted_per_token_ms: 108.73033333333333
        predicted_per_second: 9.197065522960475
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
      created: 1798184062
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-QmuCvHvCwNNZlTkSEFk3aboRoHPkgNmD
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 120.008
        prompt_per_token_ms: 120.008
        prompt_per_second: 8.332777814812346
        predicted_n: 7
        predicted_ms: 785.357
        predicted_per_token_ms: 112.19385714285714
        predicted_per_second: 8.91314395873469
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
      created: 1798184062
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-AJQt46JQrqZL7XxzllvPHv1FyJUxetJL
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 122.265
        prompt_per_token_ms: 122.265
        prompt_per_second: 8.1789555473766
        predicted_n: 10
        predicted_ms: 699.248
        predicted_per_token_ms: 69.9248
        predicted_per_second: 14.301077729217672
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
      created: 1798184063
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-MWX4kL4JUusBYkzmcHN7cXp2snUiak8q
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 95.733
        prompt_per_token_ms: 95.733
        prompt_per_second: 10.445718822140746
        predicted_n: 4
        predicted_ms: 235.721
        predicted_per_token_ms: 58.93025
        predicted_per_second: 16.969213604218545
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is sitting down}}]
      created: 1798184063
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-IFRZmUUXc1h5m8V1Iet9FrtKPvc56IfK
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 77.035
        prompt_per_token_ms: 77.035
        prompt_per_second: 12.981112481339652
        predicted_n: 3
        predicted_ms: 191.02
        predicted_per_token_ms: 63.67333333333334
        predicted_per_second: 15.70516176316616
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
      created: 1798184065
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-vpPbhRjmDkJKLt4Hl7UqYoxJJk665a2L
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 1809.715
        prompt_per_token_ms: 64.63267857142857
        prompt_per_second: 15.472049466352438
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
      created: 1798184066
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 208, total_tokens: 218, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-FYHjWUamFyjfXhqXuVpmG5IUgjd8RARG
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 92.929
        prompt_per_token_ms: 92.929
        prompt_per_second: 10.76090348545664
        predicted_n: 10
        predicted_ms: 750.501
        predicted_per_token_ms: 75.0501
        predicted_per_second: 13.324432612348286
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
      choices:
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is taking an image off}}
      created: 1798184066
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-0VvkIZ7qlDhZs7U2FbW2Pz2BN9FlyERv
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 71.385
        prompt_per_token_ms: 71.385
        prompt_per_second: 14.008545212579673
        predicted_n: 6
        predicted_ms: 393.459
        predicted_per_token_ms: 65.5765
        predicted_per_second: 15.24936524517167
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
      created: 1798184067
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-Hcid1s9LD8m8ntkd1jJ3RnZaskyHFDjW
      timings:
        cache_n: 150
        prompt_n: 20
        prompt_ms: 1143.091
        prompt_per_token_ms: 57.15454999999999
        prompt_per_second: 17.496419795099428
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
      created: 1798184068
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-ShK1poOv2QubesYEYivSmx5MzuhQjVnn
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 95.064
        prompt_per_token_ms: 95.064
        prompt_per_second: 10.519229150887824
        predicted_n: 3
        predicted_ms: 163.116
        predicted_per_token_ms: 54.37200000000001
        predicted_per_second: 18.391819318767013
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is likely running around in the garden}
      created: 1798184069
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-KX6CA1R59rFuDiHaUpO8eAcDcn8spoTZ
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 122.936
        prompt_per_token_ms: 122.936
        prompt_per_second: 8.134313789288734
        predicted_n: 7
        predicted_ms: 700.785
        predicted_per_token_ms: 100.11214285714286
        predicted_per_second: 9.988798276218812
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
      created: 1798184070
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-qAardSVHoQIL7BGb6UBT9Gb9XJ55073D
      timings:
        cache_n: 150
        prompt_n: 19
        prompt_ms: 1238.884
        prompt_per_token_ms: 65.20442105263157
        prompt_per_second: 15.33638339021248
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
      created: 1798184071
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 208, total_tokens: 222, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-0nuZi050XnGrDLDTMAV8opzw67lVMG32
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 117.906
        prompt_per_token_ms: 117.906
        prompt_per_second: 8.481332586976066
        predicted_n: 14
        predicted_ms: 1138.387
        predicted_per_token_ms: 81.31335714285714
        predicted_per_second: 12.298102490629287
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
      created: 1798184071
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-1tqozF1XFY3atN8enWb44NPbMX7szoVk
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 75.879
        prompt_per_token_ms: 75.879
        prompt_per_second: 13.178876896110912
        predicted_n: 2
        predicted_ms: 74.229
        predicted_per_token_ms: 37.1145
        predicted_per_second: 26.94364736154333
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
      created: 1798184073
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-MtWgud2mbvcpC2hJ0iWPJ85ObubSm0pY
      timings:
        cache_n: 151
        prompt_n: 18
        prompt_ms: 1115.706
        prompt_per_token_ms: 61.983666666666664
        prompt_per_second: 16.13328242386435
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
      created: 1798184073
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-z2yNf0TDwFbObwlZO4pIGCFWF90tlBCj
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 92.869
        prompt_per_token_ms: 92.869
        prompt_per_second: 10.767855796875168
        predicted_n: 8
        predicted_ms: 700.638
        predicted_per_token_ms: 87.57975
        predicted_per_second: 11.418164587133441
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
      created: 1798184074
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-KmcgNiTKPyurYkB1IWXX4mvTYYvlEW1C
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 108.828
        prompt_per_token_ms: 108.828
        prompt_per_second: 9.188811702870584
        predicted_n: 5
        predicted_ms: 487.573
        predicted_per_token_ms: 97.5146
        predicted_per_second: 10.254874654667097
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
            logprob: -0.3152027726173401
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3152027726173401}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.5500489473342896}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.186437606811523}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.103361129760742}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.411027908325195}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.927703857421875}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.219932556152344}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.240756988525391}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.314579963684082}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.320647239685059}
      created: 1798184075
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-bZWaY2o9aegRaFAwWij7510kUuAhRpcf
      timings:
        cache_n: 3
        prompt_n: 39
        prompt_ms: 1345.918
        prompt_per_token_ms: 34.51071794871795
        prompt_per_second: 28.976505255149277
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
      created: 1798184076
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-QnstvI4TyEJWYxG89QpFFhLdpvbGroPV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 117.649
        prompt_per_token_ms: 117.649
        prompt_per_second: 8.499859752314087
        predicted_n: 9
        predicted_ms: 673.856
        predicted_per_token_ms: 74.8728888888889
        predicted_per_second: 13.355969227846899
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
      created: 1798184076
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-ULDFl1GnlvFPBtQ4cQ58WaKWV0dUeMcw
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 96.587
        prompt_per_token_ms: 96.587
        prompt_per_second: 10.353360183047407
        predicted_n: 2
        predicted_ms: 91.335
        predicted_per_token_ms: 45.6675
        predicted_per_second: 21.897410631192862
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
      created: 1798184078
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 78, total_tokens: 79, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-Tm7QsS54obS74a3vcurSQthkcghwbqBV
      timings:
        cache_n: 9
        prompt_n: 69
        prompt_ms: 2002.885
        prompt_per_token_ms: 29.02731884057971
        prompt_per_second: 34.450305434410865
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
      seed: 1084594142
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
        message: {role: assistant, content: The hand is showing someone how to pour contents inside the jar in hand}
      created: 1798184080
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 208, total_tokens: 220, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-GqD4kfIsO0u6NUM9uJWAcLYZnTkLI5f6
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 108.643
        prompt_per_token_ms: 108.643
        prompt_per_second: 9.204458639765102
        predicted_n: 12
        predicted_ms: 974.039
        predicted_per_token_ms: 81.16991666666667
        predicted_per_second: 12.319835242736687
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
      created: 1798184080
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-ZYABeIRsQnejaxmUuRnSzaX5FavVIPNO
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 77.842
        prompt_per_token_ms: 77.842
        prompt_per_second: 12.84653528943244
        predicted_n: 6
        predicted_ms: 462.769
        predicted_per_token_ms: 77.12816666666667
        predicted_per_second: 12.965431997389627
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
      created: 1798184082
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 78, total_tokens: 79, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-db54jDe5tRU1aAC1JVPf2Dj6Si58cj6B
      timings:
        cache_n: 3
        prompt_n: 75
        prompt_ms: 2191.848
        prompt_per_token_ms: 29.22464
        prompt_per_second: 34.21770122745738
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
      seed: 849371474
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is holding the cup}}]
      created: 1798184083
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-J8UvjlFI6z4aZlbeAuvvilVo367BKSdn
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 151.009
        prompt_per_token_ms: 151.009
        prompt_per_second: 6.622121860286474
        predicted_n: 4
        predicted_ms: 406.156
        predicted_per_token_ms: 101.539
        predicted_per_second: 9.848432621948216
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is climbing up a staircase}
      created: 1798184084
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-y1oTlvJ8JO0UTJsZFTEPcC3QTyxVM4UN
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 148.961
        prompt_per_token_ms: 148.961
        prompt_per_second: 6.713166533522196
        predicted_n: 5
        predicted_ms: 658.203
        predicted_per_token_ms: 131.6406
        predicted_per_second: 7.5964406117869405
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
        message: {role: assistant, content: The video shows a rabbit sitting on a grassy hill}
      created: 1798184108
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-bSTC9AolHStHnshORLIsg0pV90BjgkOB
      timings:
        cache_n: 7
        prompt_n: 153
        prompt_ms: 23432.809
        prompt_per_token_ms: 153.15561437908497
        prompt_per_second: 6.529306836410436
        predicted_n: 8
        predicted_ms: 844.352
        predicted_per_token_ms: 105.544
        predicted_per_second: 9.474721443189571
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
      seed: 1533291562
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is drinking a shot}}]
      created: 1798184109
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-YixzSyngnSD828BejlQCHYnwGqmShLCR
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 108.886
        prompt_per_token_ms: 108.886
        prompt_per_second: 9.18391712433187
        predicted_n: 4
        predicted_ms: 374.025
        predicted_per_token_ms: 93.50625
        predicted_per_second: 10.694472294632712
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
      created: 1798184109
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-WZSoR9JlROoSo4p3LolkvxJlv3h3cAg8
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 107.825
        prompt_per_token_ms: 107.825
        prompt_per_second: 9.274287039183863
        predicted_n: 2
        predicted_ms: 107.563
        predicted_per_token_ms: 53.7815
        predicted_per_second: 18.593754357911177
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
      seed: 1928786880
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
        message: {role: assistant, content: The video shows a beautiful scene of a sunrise}
      created: 1798184111
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 27, total_tokens: 35, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-uw4lrFZ6QPM5FoT7Zn8UVZz4VTdcCDk1
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 1689.975
        prompt_per_token_ms: 70.41562499999999
        prompt_per_second: 14.20139351173834
        predicted_n: 8
        predicted_ms: 590.946
        predicted_per_token_ms: 73.86825
        predicted_per_second: 13.537615958141691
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
      created: 1798184113
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-b5PYm0I3EpZjgqnxt4tN4SjGJ42cxsW3
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 1514.948
        prompt_per_token_ms: 58.26723076923077
        prompt_per_second: 17.16230524083995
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
      created: 1798184114
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-gqGT5zmAXCn3TnL7ofnzz7bfsKk7L0Qd
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 92.914
        prompt_per_token_ms: 92.914
        prompt_per_second: 10.762640721527434
        predicted_n: 8
        predicted_ms: 551.189
        predicted_per_token_ms: 68.898625
        predicted_per_second: 14.51407774828598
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
      created: 1798184114
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-3EQItj6PPZHKvNZF84oAMGF0ZX4dg3Jx
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 73.537
        prompt_per_token_ms: 73.537
        prompt_per_second: 13.598596624828316
        predicted_n: 10
        predicted_ms: 691.731
        predicted_per_token_ms: 69.1731
        predicted_per_second: 14.456486697863763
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
      created: 1798184115
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Y7YlLQAgjP3t5AItSOLkzEOCWGm6w3aC
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 1069.728
        prompt_per_token_ms: 59.42933333333334
        prompt_per_second: 16.82670734990577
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is dancing}}]
      created: 1798184116
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-ywuWNDM2ML1QZTsuauJpiLYu9J5Fk3yN
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 103.766
        prompt_per_token_ms: 103.766
        prompt_per_second: 9.637068018426074
        predicted_n: 2
        predicted_ms: 89.346
        predicted_per_token_ms: 44.673
        predicted_per_second: 22.384885725158373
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
      created: 1798184116
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 27, total_tokens: 34, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-ZhjxNAa3jW7Yy9qwFtLS2YoGiI2q2hhk
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 71.498
        prompt_per_token_ms: 71.498
        prompt_per_second: 13.986405214131864
        predicted_n: 7
        predicted_ms: 530.922
        predicted_per_token_ms: 75.846
        predicted_per_second: 13.184610922131686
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
      created: 1798184118
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-05t0rJUuScVUV4p8RYik95dFMETCowTW
      timings:
        cache_n: 143
        prompt_n: 22
        prompt_ms: 2022.181
        prompt_per_token_ms: 91.91731818181819
        prompt_per_second: 10.879342650336444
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
        message: {role: assistant, content: The person is standing next to a wooden-sided}
      created: 1798184119
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-QdWS3ahieusjHvwVbGin8q39mXoYoNgg
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 169.864
        prompt_per_token_ms: 169.864
        prompt_per_second: 5.88706259124947
        predicted_n: 8
        predicted_ms: 966.873
        predicted_per_token_ms: 120.859125
        predicted_per_second: 8.274095977444814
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
      created: 1798184122
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-OIlYWbYILSUBNSpOXJKly8KGFGVXsTWS
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 2676.941
        prompt_per_token_ms: 95.6050357142857
        prompt_per_second: 10.459700083042549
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
      created: 1798184124
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-G1PFrJXaqBPHtqwad2wyDjVcojvPEVU3
      timings:
        cache_n: 143
        prompt_n: 23
        prompt_ms: 1985.257
        prompt_per_token_ms: 86.31552173913043
        prompt_per_second: 11.58540178928975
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
        - {type: text, text: 'The person is sitting down. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.589904248714447
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.589904248714447}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8112139701843262}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.752986431121826}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.770204067230225}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.826643943786621}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.926186561584473}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.97838306427002}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.78933334350586}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.919183731079102}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.035181999206543}
      created: 1798184126
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-IM2m1qdEwdSX4XwI1q3QdRSctqIr33xz
      timings:
        cache_n: 140
        prompt_n: 20
        prompt_ms: 1963.706
        prompt_per_token_ms: 98.1853
        prompt_per_second: 10.184824001148849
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
      created: 1798184127
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-vNvNFbJbFdTk0KkeRvN9H8R7W8wTkOvR
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 1098.768
        prompt_per_token_ms: 68.673
        prompt_per_second: 14.561763720821865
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
      created: 1798184129
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Ippd5N9qf9gctRfWrEceffZvCljMXwlv
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 1437.22
        prompt_per_token_ms: 59.884166666666665
        prompt_per_second: 16.698904830158224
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
        - {type: text, text: 'The person is climbing up a staircase. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.418374627828598
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.418374627828598}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.0854527950286865}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.749261379241943}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.033914089202881}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.945581912994385}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.468276977539062}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.485132217407227}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.013509750366211}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.01380729675293}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.059853553771973}
      created: 1798184130
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-BuC8H0BOcGs8vQADTn6gfoDB5pK8Zo46
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 1365.766
        prompt_per_token_ms: 71.88242105263159
        prompt_per_second: 13.91160711278506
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
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: 'Do the images show this: "The video shows a beautiful scene of a sunrise"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.02428382635116577
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.02428382635116577}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.738337993621826}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.826024055480957}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.252025604248047}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.457070350646973}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -12.127656936645508}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.252447128295898}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -12.657559394836426}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.993722915649414}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.373085975646973}
      created: 1798184131
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-dw8OdMXHKTrAgDUdCJDBaAuXIEVqyPVY
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 1141.901
        prompt_per_token_ms: 71.3688125
        prompt_per_second: 14.011722557384571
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
      created: 1798184133
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-gdkKA9l4EiMn1FzBdbzN8aIAMbHVf9W6
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 1176.851
        prompt_per_token_ms: 73.5531875
        prompt_per_second: 13.595603861491385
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
        - {type: text, text: 'The person is running. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2439776510000229
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2439776510000229}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5386496782302856}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.069657325744629}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.028244972229004}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.435908317565918}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.468711853027344}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.430867195129395}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.557341575622559}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.57889461517334}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.634860038757324}
      created: 1798184134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-mgYX9eHHBfu6MY0iJ6JzYx7MJDJIG54W
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 1009.792
        prompt_per_token_ms: 63.112
        prompt_per_second: 15.844847255672455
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
      created: 1798184135
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-ktRhjZD4EQhHaUeHipumYsHWzgNIhlUU
      timings:
        cache_n: 151
        prompt_n: 19
        prompt_ms: 1503.573
        prompt_per_token_ms: 79.13542105263159
        prompt_per_second: 12.636566365583846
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
      created: 1798184137
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-a3xWhYRuYjMqSeSQzswr2MydFAtVTu0Q
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 1436.858
        prompt_per_token_ms: 71.8429
        prompt_per_second: 13.91925994078747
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
            logprob: -0.1273789256811142
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1273789256811142}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.135857105255127}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.150753498077393}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.460904121398926}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.057456016540527}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.552949905395508}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.31868839263916}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.783316612243652}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.988715171813965}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.038739204406738}
      created: 1798184138
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-GnDr2G9HGkN8iyFwBwHCOpua09e6kSbJ
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 1355.974
        prompt_per_token_ms: 84.748375
        prompt_per_second: 11.799636276211787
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
      created: 1798184139
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-OFoZI8R3JMKUpfKo9QBNPGz6431PjKHQ
      timings:
        cache_n: 25
        prompt_n: 17
        prompt_ms: 1280.841
        prompt_per_token_ms: 75.3435882352941
        prompt_per_second: 13.272529533330054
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
        - {type: text, text: 'The hand is drinking a shot. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.388989120721817
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.388989120721817}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.1412475109100342}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.23789644241333}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.669165134429932}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.8190436363220215}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.493796348571777}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.969964981079102}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.31359577178955}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.350232124328613}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.67625617980957}
      created: 1798184141
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-50Lc6OrtWlAJbOhmIc6f6ljUYQmgb6xT
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 1043.923
        prompt_per_token_ms: 57.99572222222222
        prompt_per_second: 17.24265103843866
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
            logprob: -0.18310795724391937
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18310795724391937}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.793779969215393}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.528574466705322}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.219231605529785}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.282221794128418}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.389187812805176}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.545815467834473}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.632363319396973}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.825440406799316}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.944236755371094}
      created: 1798184142
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-iSKgFnHaA0PzdCz38U99UdTlzCyf5SbQ
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 1477.124
        prompt_per_token_ms: 70.3392380952381
        prompt_per_second: 14.21681592066746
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
          A. The video shows a man riding a blue motorcycle
          B. The video shows a beautiful scene of a sunrise
          C. The video shows a rabbit sitting on a grassy hill
          D. The video shows a white cat sitting on a window sill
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
      created: 1798184144
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 74, total_tokens: 75, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-JIXHpBQvD682mbwLb2bWS7fkvlk7TqUm
      timings:
        cache_n: 9
        prompt_n: 65
        prompt_ms: 1898.988
        prompt_per_token_ms: 29.2152
        prompt_per_second: 34.22875763301295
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
          text: The hand is showing someone how to pour contents inside the jar in hand. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5853174328804016
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5853174328804016}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8248231410980225}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.427900314331055}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.626839637756348}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.743247985839844}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.029058456420898}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.092547416687012}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.093544006347656}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.219878196716309}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.268589973449707}
      created: 1798184147
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-gfkuS7FmQacbvaaLsfrKl4nGM4JMl3n8
      timings:
        cache_n: 143
        prompt_n: 26
        prompt_ms: 2485.606
        prompt_per_token_ms: 95.60023076923078
        prompt_per_second: 10.460225796043298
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
            logprob: -0.44915831089019775
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.44915831089019775}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0266462564468384}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.500940799713135}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.393398761749268}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.729165554046631}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.37025260925293}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.410592079162598}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.483634948730469}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.50170612335205}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.516532897949219}
      created: 1798184148
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-5FPhOORgm9zAaNfwLjNsKh668yggZqW8
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 1536.938
        prompt_per_token_ms: 96.058625
        prompt_per_second: 10.410309329328834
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
            A. The video shows a man riding a blue motorcycle
            B. The video shows a beautiful scene of a sunrise
            C. The video shows a rabbit sitting on a grassy hill
            D. The video shows a white cat sitting on a window sill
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
      created: 1798184162
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 143, total_tokens: 144, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-eVHeRfRCyUM1JzqNJWa7cXu8TZnZ1GVh
      timings:
        cache_n: 7
        prompt_n: 136
        prompt_ms: 13935.031
        prompt_per_token_ms: 102.46346323529413
        prompt_per_second: 9.759576422901391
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
      created: 1798184191
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 155, total_tokens: 165, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-GbZywlgU4ZjoZi8JKizNPoVEncyoA0F6
      timings:
        cache_n: 7
        prompt_n: 148
        prompt_ms: 28104.357
        prompt_per_token_ms: 189.89430405405406
        prompt_per_second: 5.266087389937439
        predicted_n: 10
        predicted_ms: 983.858
        predicted_per_token_ms: 98.38579999999999
        predicted_per_second: 10.164068391983395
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
            logprob: -0.15891818702220917
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.15891818702220917}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9366472959518433}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.560039043426514}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.028483390808105}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.364109992980957}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.625067710876465}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.779722213745117}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.834731101989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.862483978271484}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.009761810302734}
      created: 1798184193
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-IqEVPZSr8HxaLf9F9qXuIL7lEBtbwN4A
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 1599.694
        prompt_per_token_ms: 79.9847
        prompt_per_second: 12.502391082294489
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
            A. The video shows a beautiful scene of a sunrise
            B. The video shows a rabbit sitting on a grassy hill
            C. The video shows a white cat sitting on a window sill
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
      created: 1798184195
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 143, total_tokens: 144, prompt_tokens_details: {cached_tokens: 85}}
      id: chatcmpl-J7DVBx2oq4yNc6WeBomc28BuFed4XTUr
      timings:
        cache_n: 85
        prompt_n: 58
        prompt_ms: 2169.32
        prompt_per_token_ms: 37.402068965517245
        prompt_per_second: 26.73648885364999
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
      created: 1798184198
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 203, total_tokens: 208, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-WgmSRwR1yPk8lM6kduGbc12NmdqLraff
      timings:
        cache_n: 140
        prompt_n: 63
        prompt_ms: 2190.195
        prompt_per_token_ms: 34.765
        prompt_per_second: 28.76456205954264
        predicted_n: 5
        predicted_ms: 366.359
        predicted_per_token_ms: 73.2718
        predicted_per_second: 13.647815394189852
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
        - {type: text, text: 'The person is doing his exercise. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3799746036529541
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3799746036529541}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1741316318511963}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.7870354652404785}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.8885817527771}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.133774280548096}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.474616050720215}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.728121757507324}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -8.79141616821289}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.858628273010254}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.187554359436035}
      created: 1798184199
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-wyh0cz1i80FP9p6DwaKOGlHMrn1C4KUk
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 1168.521
        prompt_per_token_ms: 64.91783333333333
        prompt_per_second: 15.404087731414327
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
      seed: 1363893551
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
      created: 1798184214
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 160, total_tokens: 167, prompt_tokens_details: {cached_tokens: 75}}
      id: chatcmpl-geauNNRINcKyze5e5lMw6qpBnvf2MYPQ
      timings:
        cache_n: 75
        prompt_n: 85
        prompt_ms: 14673.057
        prompt_per_token_ms: 172.6242
        prompt_per_second: 5.792930539287075
        predicted_n: 7
        predicted_ms: 548.578
        predicted_per_token_ms: 78.3682857142857
        predicted_per_second: 12.760263809339785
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
      created: 1798184217
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 181}}
      id: chatcmpl-yh8rzeETxyxQ3ymXFfrhqSagzNBc4RU5
      timings:
        cache_n: 181
        prompt_n: 26
        prompt_ms: 2190.029
        prompt_per_token_ms: 84.23188461538462
        prompt_per_second: 11.871988909735899
        predicted_n: 2
        predicted_ms: 128.197
        predicted_per_token_ms: 64.0985
        predicted_per_second: 15.60098910270911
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
        - {type: text, text: 'The person is standing next to a wooden-sided. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5910258293151855
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5910258293151855}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8136038780212402}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.819924831390381}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.306107997894287}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.943387508392334}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.188284873962402}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.583365440368652}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.687878608703613}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.70678997039795}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.975001335144043}
      created: 1798184219
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-U4J8GotpazxRBbkO52gvcNYOXsJGHvol
      timings:
        cache_n: 143
        prompt_n: 22
        prompt_ms: 2776.699
        prompt_per_token_ms: 126.21359090909091
        prompt_per_second: 7.923077006186122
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
      seed: 1007824696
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
        message: {role: assistant, content: The video shows a group of students using a hand-held device to create a pop}
      created: 1798184225
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-wDVz12sqHZI4vTG9gb4mJngIUvFyMPku
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 3619.402
        prompt_per_token_ms: 150.80841666666666
        prompt_per_second: 6.63092963975817
        predicted_n: 14
        predicted_ms: 1759.685
        predicted_per_token_ms: 125.69178571428571
        predicted_per_second: 7.955969392249182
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
      created: 1798184225
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-rZmIrylFgiuDkADMQ4jVccOimaR89IqG
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 93.278
        prompt_per_token_ms: 93.278
        prompt_per_second: 10.720641523188746
        predicted_n: 2
        predicted_ms: 79.738
        predicted_per_token_ms: 39.869
        predicted_per_second: 25.082144021670974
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
            logprob: -0.04940706118941307
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.04940706118941307}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.041092872619629}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.987893104553223}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.449265480041504}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.794281959533691}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.53166675567627}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.690056800842285}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.720499992370605}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.818419456481934}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.958608627319336}
      created: 1798184227
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-EL0n48nT4x96nrc5qJXPqZpDgEVbxtxY
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 1452.678
        prompt_per_token_ms: 66.03081818181819
        prompt_per_second: 15.144443572491632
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
      created: 1798184228
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-BKlzUPsZuIoa2J9qv6rqrfeh3nltPwId
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 1758.641
        prompt_per_token_ms: 67.64003846153847
        prompt_per_second: 14.784142983132998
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
      created: 1798184229
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 27, total_tokens: 35, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-rOVuTcniVfdPL94zszEowQjCXasLCmeF
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 118.675
        prompt_per_token_ms: 118.675
        prompt_per_second: 8.426374552348852
        predicted_n: 8
        predicted_ms: 725.15
        predicted_per_token_ms: 90.64375
        predicted_per_second: 11.032200234434255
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
      created: 1798184231
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-Rwkp4H3R94WJYRDdyhEwTiNk8IG5kUf8
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 98.583
        prompt_per_token_ms: 98.583
        prompt_per_second: 10.143736749743871
        predicted_n: 14
        predicted_ms: 1231.918
        predicted_per_token_ms: 87.99414285714285
        predicted_per_second: 11.364392759907723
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
        - {type: text, text: 'Do the images show this: "The person is standing next to a wooden-sided"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3489706814289093
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3489706814289093}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.224596381187439}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.682901382446289}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.341297149658203}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.473005294799805}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.60008430480957}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.692662239074707}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.119279861450195}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.278698921203613}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.314085006713867}
      created: 1798184232
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-pm17Qq4CclGheQ2Cu17TQlU2kyGRbPTg
      timings:
        cache_n: 150
        prompt_n: 18
        prompt_ms: 1438.414
        prompt_per_token_ms: 79.91188888888888
        prompt_per_second: 12.513782541048684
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
          text: 'Do the images show this: "The hand is showing someone how to pour contents inside the jar in hand"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5289444327354431
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5289444327354431}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8920102119445801}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.931171894073486}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.297391891479492}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.213552474975586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.716580390930176}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.379741668701172}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.641284942626953}
            - {id: 3349, token: ' Not', bytes: [32, 78, 111, 116], logprob: -11.724135398864746}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.807953834533691}
      created: 1798184234
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 172, total_tokens: 173, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-KzuTEeUnX0v4oHFOhosMz6WnNLDtVX7f
      timings:
        cache_n: 150
        prompt_n: 22
        prompt_ms: 1453.944
        prompt_per_token_ms: 66.08836363636364
        prompt_per_second: 15.131256774676329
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
      created: 1798184235
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-HEGXvCoKtEiQhA3waTATYlOmkyYt1IqH
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 87.407
        prompt_per_token_ms: 87.407
        prompt_per_second: 11.440731291544155
        predicted_n: 14
        predicted_ms: 1106.992
        predicted_per_token_ms: 79.07085714285714
        predicted_per_second: 12.646884530330844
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
      created: 1798184236
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-295IyDDW4qX0CpovvgDqO7goCmVPpViv
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 94.792
        prompt_per_token_ms: 94.792
        prompt_per_second: 10.549413452612034
        predicted_n: 14
        predicted_ms: 1170.272
        predicted_per_token_ms: 83.59085714285713
        predicted_per_second: 11.963030816767384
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
        - {type: text, text: 'Do the images show this: "The person is climbing up a staircase"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0032832222059369087
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0032832222059369087}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.8277764320373535}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.216753959655762}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.478590965270996}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.356411933898926}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.460123062133789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.624707221984863}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.703633308410645}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.85323715209961}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.205008506774902}
      created: 1798184237
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-fKVGHrJXoY2H380R23JW6zfs88e7aaKF
      timings:
        cache_n: 150
        prompt_n: 15
        prompt_ms: 944.704
        prompt_per_token_ms: 62.980266666666665
        prompt_per_second: 15.877989296118148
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
      created: 1798184238
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-lsgKDQeEHMN4r8xoT1MuWLBzzUR27UsG
      timings:
        cache_n: 150
        prompt_n: 19
        prompt_ms: 1267.684
        prompt_per_token_ms: 66.72021052631578
        prompt_per_second: 14.987962299752935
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
      created: 1798184239
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 27, total_tokens: 38, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-pAZ5kI34XPuEOhVMOi61SXMb5XdGpEoU
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 88.457
        prompt_per_token_ms: 88.457
        prompt_per_second: 11.304927818035882
        predicted_n: 11
        predicted_ms: 834.461
        predicted_per_token_ms: 75.86009090909091
        predicted_per_second: 13.182161898518924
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
      created: 1798184240
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 207, total_tokens: 214, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-Fh7On3ujxmevYe00SKq0CBx6oGeNv2JG
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 81.759
        prompt_per_token_ms: 81.759
        prompt_per_second: 12.231069362394354
        predicted_n: 7
        predicted_ms: 630.095
        predicted_per_token_ms: 90.01357142857144
        predicted_per_second: 11.1094358787167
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
        - {type: text, text: 'Do the images show this: "The person is sitting down"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0023759794421494007
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0023759794421494007}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.102355480194092}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.22908878326416}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.23125171661377}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.662261962890625}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.936606407165527}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.93908405303955}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.970961570739746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.385644912719727}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.88895320892334}
      created: 1798184241
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-moPW2SHoeCdDqz7RRSd9eRJJHqHSp62L
      timings:
        cache_n: 150
        prompt_n: 13
        prompt_ms: 953.937
        prompt_per_token_ms: 73.37976923076923
        prompt_per_second: 13.627734326271023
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
      created: 1798184242
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-WXgQPXn6N856XQM8hMI5jxqVJWohMQ1s
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 930.322
        prompt_per_token_ms: 66.45157142857143
        prompt_per_second: 15.0485530816212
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
      created: 1798184244
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-kJrYQwjesXfEphDXGEn6mkPbNk4tdpUR
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 97.068
        prompt_per_token_ms: 97.068
        prompt_per_second: 10.302056290435571
        predicted_n: 14
        predicted_ms: 1499.487
        predicted_per_token_ms: 107.10621428571429
        predicted_per_second: 9.33652642537081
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
      created: 1798184245
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 207, total_tokens: 215, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-esHcRM8hHUAJR2SunGJzQA6GJMHjuJ7V
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 128.51
        prompt_per_token_ms: 128.51
        prompt_per_second: 7.781495603454984
        predicted_n: 8
        predicted_ms: 771.895
        predicted_per_token_ms: 96.486875
        predicted_per_second: 10.364103926052119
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
            logprob: -0.6883314251899719
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6883314251899719}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8570325970649719}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -3.94587779045105}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.628166198730469}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -4.891763687133789}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.110271453857422}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -5.967952728271484}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.330976486206055}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.374780654907227}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -6.3835554122924805}
      created: 1798184246
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 36, total_tokens: 37, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-mMV8G38Tpha6ogepwRJDmBa5XbWEHiRj
      timings:
        cache_n: 3
        prompt_n: 33
        prompt_ms: 1349.631
        prompt_per_token_ms: 40.897909090909096
        prompt_per_second: 24.451127752696845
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
      created: 1798184248
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 40, total_tokens: 41, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-5luYOpF4Fpj24ofyE8sZ87RqPIT3WXZU
      timings:
        cache_n: 9
        prompt_n: 31
        prompt_ms: 2339.033
        prompt_per_token_ms: 75.45267741935484
        prompt_per_second: 13.253340162366245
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
      created: 1798184250
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-nmH2bmpJZrSj6iL6QJGkfYExa22e7T8e
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 101.415
        prompt_per_token_ms: 101.415
        prompt_per_second: 9.860474288813291
        predicted_n: 14
        predicted_ms: 1101.91
        predicted_per_token_ms: 78.70785714285715
        predicted_per_second: 12.705211859407754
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
      created: 1798184250
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 207, total_tokens: 215, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-94NAZaxn44Lg5J0Uu1FP5cgnBsAvUdaG
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 104.444
        prompt_per_token_ms: 104.444
        prompt_per_second: 9.574508827697139
        predicted_n: 8
        predicted_ms: 590.28
        predicted_per_token_ms: 73.785
        predicted_per_second: 13.552890153825304
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the person doing?
          A. The person is standing next to a wooden-sided
          B. The person is climbing up a staircase
          C. The person is walking
          D. The person is sitting down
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
      created: 1798184252
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 60, total_tokens: 61, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-ildxLYKiJn414nO5FfmQLPVjBiRA20ZJ
      timings:
        cache_n: 3
        prompt_n: 57
        prompt_ms: 1631.692
        prompt_per_token_ms: 28.62617543859649
        prompt_per_second: 34.93306334773965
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
          What is the hand doing?
          A. The hand is holding a black cylindrical object
          B. The hand is showing someone how to pour contents inside the jar in hand
          C. The hand is taking photos of an empty white water jug
          D. The hand is opening up something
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
      created: 1798184254
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 73, total_tokens: 74, prompt_tokens_details: {cached_tokens: 6}}
      id: chatcmpl-ZR5kgoJwZuV3e3PK83zI7agAJK8ZQs0F
      timings:
        cache_n: 6
        prompt_n: 67
        prompt_ms: 1871.414
        prompt_per_token_ms: 27.93155223880597
        prompt_per_second: 35.80180547970679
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
      created: 1798184256
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZxVPJaFI4QXL4xD05KXv35fBDLGwQFg1
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 1675.853
        prompt_per_token_ms: 62.06862962962963
        prompt_per_second: 16.111198297225354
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
      created: 1798184256
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-G1CCdkP5yqgJIZmErSdUf8sspMasZwaD
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 121.92
        prompt_per_token_ms: 121.92
        prompt_per_second: 8.202099737532809
        predicted_n: 4
        predicted_ms: 344.682
        predicted_per_token_ms: 86.1705
        predicted_per_second: 11.604899588606308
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
      created: 1798184258
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 171, total_tokens: 172, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-NDFF8LzoqGvdZNIcn24OzG7Ux6w0AYvC
      timings:
        cache_n: 151
        prompt_n: 20
        prompt_ms: 1707.111
        prompt_per_token_ms: 85.35555000000001
        prompt_per_second: 11.715699799251482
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
      created: 1798184258
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-CQ2iYQogyUKkOj6Jpyq43HCeqfxZK0mA
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 107.598
        prompt_per_token_ms: 107.598
        prompt_per_second: 9.293853045595643
        predicted_n: 4
        predicted_ms: 233.619
        predicted_per_token_ms: 58.40475
        predicted_per_second: 17.121895051344282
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
      created: 1798184260
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-J8AcWkCXYHaaL0Qm7vF0wB02hEfSPimh
      timings:
        cache_n: 151
        prompt_n: 17
        prompt_ms: 1228.12
        prompt_per_token_ms: 72.24235294117646
        prompt_per_second: 13.842295541152332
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
      created: 1798184260
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 207, total_tokens: 213, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-jluXzldMi6iEsaeS9w7YlpO4uOkYzqe0
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 99.798
        prompt_per_token_ms: 99.798
        prompt_per_second: 10.020240886590914
        predicted_n: 6
        predicted_ms: 453.402
        predicted_per_token_ms: 75.567
        predicted_per_second: 13.233289663477446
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
      created: 1798184262
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 174, total_tokens: 175, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-LZjqlouAMidgHX99754muQYH1pm2YQbP
      timings:
        cache_n: 151
        prompt_n: 23
        prompt_ms: 1421.628
        prompt_per_token_ms: 61.80991304347826
        prompt_per_second: 16.178634635783766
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
      created: 1798184262
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 207, total_tokens: 214, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-Il2QtI8ByfpThPTQS0pmcn0uxtiMBLBF
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 102.871
        prompt_per_token_ms: 102.871
        prompt_per_second: 9.72091259927482
        predicted_n: 7
        predicted_ms: 510.95
        predicted_per_token_ms: 72.99285714285715
        predicted_per_second: 13.699970642920052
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
      created: 1798184263
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-JT6dxh1DIqI9qsmB1S7FxSx1eKtDx83N
      timings:
        cache_n: 25
        prompt_n: 16
        prompt_ms: 1066.853
        prompt_per_token_ms: 66.6783125
        prompt_per_second: 14.997380145155892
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
      created: 1798184264
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 207, total_tokens: 210, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-2xdcWipGhh2Pft4KBeha9eocN4LFsO33
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 103.973
        prompt_per_token_ms: 103.973
        prompt_per_second: 9.617881565406403
        predicted_n: 3
        predicted_ms: 167.566
        predicted_per_token_ms: 55.855333333333334
        predicted_per_second: 17.903393289808193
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
      created: 1798184266
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 82, total_tokens: 83, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-yISM3FTCWVnVrliE0LYCmmsD6VAalIa2
      timings:
        cache_n: 3
        prompt_n: 79
        prompt_ms: 2302.352
        prompt_per_token_ms: 29.143696202531643
        prompt_per_second: 34.31273758313238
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
      created: 1798184266
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-gHot7TLiy1GRBLL1O1vJmTcuOFzGPnwK
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 95.749
        prompt_per_token_ms: 95.749
        prompt_per_second: 10.443973305204233
        predicted_n: 2
        predicted_ms: 75.918
        predicted_per_token_ms: 37.959
        predicted_per_second: 26.34421349350615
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
      seed: 8479424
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
        message: {role: assistant, content: The large rabbit is possibly laughing}
      created: 1798184267
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-laxZLiAJWzVhqW1bVswD57a8hCIfQyGv
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 81.253
        prompt_per_token_ms: 81.253
        prompt_per_second: 12.30723788660111
        predicted_n: 4
        predicted_ms: 282.353
        predicted_per_token_ms: 70.58825
        predicted_per_second: 14.166663715278393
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
      seed: 1313960738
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
        message: {role: assistant, content: The large rabbit is trying to get its tail on end of the second of the leftmost}
      created: 1798184268
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-YR9iUF5HUECnzTCZGwwkTSd6joBdqi7o
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 88.326
        prompt_per_token_ms: 88.326
        prompt_per_second: 11.321694631252406
        predicted_n: 14
        predicted_ms: 1114.213
        predicted_per_token_ms: 79.58664285714285
        predicted_per_second: 12.564922505840446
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
      seed: 1317781595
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
        message: {role: assistant, content: The large rabbit is just standing here}
      created: 1798184268
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-SVWl74m12NShFIhV4LPh56kcmah6iA6L
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 77.744
        prompt_per_token_ms: 77.744
        prompt_per_second: 12.862728956575427
        predicted_n: 4
        predicted_ms: 265.583
        predicted_per_token_ms: 66.39575
        predicted_per_second: 15.06120497170376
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
      seed: 1291103423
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
        message: {role: assistant, content: The large rabbit is walking through the grassland}
      created: 1798184269
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 207, total_tokens: 212, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-j7h5rMtZDo7z9EpR10Wiqi2NjDFI9pwZ
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 80.83
        prompt_per_token_ms: 80.83
        prompt_per_second: 12.371644191513052
        predicted_n: 5
        predicted_ms: 309.066
        predicted_per_token_ms: 61.813199999999995
        predicted_per_second: 16.177774326519256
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
      seed: 501617273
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
        message: {role: assistant, content: The large rabbit is laying down as it starts to chase down a stick in the grass}
      created: 1798184270
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 207, total_tokens: 221, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-OfC1hEZGRaT7tauAGZxp5NX5hT32lr3C
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 99.283
        prompt_per_token_ms: 99.283
        prompt_per_second: 10.072217801637743
        predicted_n: 14
        predicted_ms: 1100.966
        predicted_per_token_ms: 78.64042857142856
        predicted_per_second: 12.71610567447133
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
      seed: 1282972418
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is sitting down}}]
      created: 1798184270
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 207, total_tokens: 210, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-cpBR9htEurCbSEqoyrppozKoSb2eAohT
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 114.606
        prompt_per_token_ms: 114.606
        prompt_per_second: 8.725546655497967
        predicted_n: 3
        predicted_ms: 234.582
        predicted_per_token_ms: 78.194
        predicted_per_second: 12.788705015730105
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
      seed: 1289332178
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is licking itself}}
      created: 1798184271
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-4VlRe2YkJuo6n5SaWu89zG6dFJPIOefx
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 136.063
        prompt_per_token_ms: 136.063
        prompt_per_second: 7.349536611716632
        predicted_n: 4
        predicted_ms: 335.51
        predicted_per_token_ms: 83.8775
        predicted_per_second: 11.92214837113648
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
          text: The large rabbit is laying down as it starts to chase down a stick in the grass. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5697429180145264
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5697429180145264}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8393180966377258}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.354783058166504}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.3701753616333}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.477067947387695}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.521450996398926}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.862258911132812}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.977058410644531}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.033426284790039}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.174306869506836}
      created: 1798184272
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 172, total_tokens: 173, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-r4Mceg5UwP6czPZTUR5x0DCrKmlXrqRE
      timings:
        cache_n: 140
        prompt_n: 32
        prompt_ms: 1300.269
        prompt_per_token_ms: 40.63340625
        prompt_per_second: 24.610292178003167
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
            logprob: -0.25246912240982056
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25246912240982056}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5107355117797852}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.357394218444824}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.497359275817871}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.854361534118652}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.27011775970459}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.399974822998047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.46618938446045}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.85577392578125}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.867546081542969}
      created: 1798184273
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-ZKfF1AWVJ5YQwYxXymlGLOa3Xjbc4rW2
      timings:
        cache_n: 144
        prompt_n: 18
        prompt_ms: 1019.071
        prompt_per_token_ms: 56.61505555555556
        prompt_per_second: 17.66314613996473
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
            logprob: -0.19464422762393951
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.19464422762393951}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.740576982498169}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.521993637084961}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.99989128112793}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.245829582214355}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.824728965759277}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.053388595581055}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.256539344787598}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.420341491699219}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.468192100524902}
      created: 1798184274
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-dt7Ws7bYzH1V2g0FcgGALc0dMYOgtwUp
      timings:
        cache_n: 144
        prompt_n: 16
        prompt_ms: 912.15
        prompt_per_token_ms: 57.009375
        prompt_per_second: 17.540974620402345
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
            logprob: -0.2795850336551666
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2795850336551666}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4176198244094849}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.666820526123047}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.944828987121582}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.086938858032227}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.711590766906738}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.721263885498047}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.76997184753418}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.068032264709473}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.115775108337402}
      created: 1798184275
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-NMFPz7CQ8gvFVxtIOP47hG679FvJzt3N
      timings:
        cache_n: 144
        prompt_n: 16
        prompt_ms: 1003.921
        prompt_per_token_ms: 62.7450625
        prompt_per_second: 15.937509027104722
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
            logprob: -0.22223937511444092
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.22223937511444092}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6206730604171753}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.825933456420898}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.960423469543457}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.456682205200195}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.803518295288086}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.859347343444824}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.952451705932617}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.044926643371582}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.160381317138672}
      created: 1798184276
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-DtXaQ7ZGC1o0zDnSouolf4U1OMEIsBv6
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 1166.661
        prompt_per_token_ms: 61.403210526315796
        prompt_per_second: 16.28579338813931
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
        - {type: text, text: 'The large rabbit is licking itself. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5159229040145874
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5159229040145874}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9123539328575134}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.930160045623779}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.544876098632812}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.38551139831543}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.407133102416992}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.579780578613281}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.648547172546387}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.8003511428833}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.857881546020508}
      created: 1798184277
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-WTNL3foaeBPyZSiP6BCnTF5uhC2IiPjA
      timings:
        cache_n: 144
        prompt_n: 18
        prompt_ms: 1084.092
        prompt_per_token_ms: 60.22733333333334
        prompt_per_second: 16.60375687672264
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
            logprob: -0.5508557558059692
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5508557558059692}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8620740175247192}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.694475173950195}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.829999923706055}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.0325288772583}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.238580703735352}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.5465726852417}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.628217697143555}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.781697273254395}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.924386024475098}
      created: 1798184279
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-gpfwD7GWiTn1RocwE6ib5yZJNUMt9HCv
      timings:
        cache_n: 144
        prompt_n: 22
        prompt_ms: 1424.631
        prompt_per_token_ms: 64.75595454545454
        prompt_per_second: 15.442595310645354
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
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6352164149284363
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6352164149284363}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7593371868133545}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.082842826843262}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.430296897888184}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.595759391784668}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.974014282226562}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.027183532714844}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.11951732635498}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.129647254943848}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.165003776550293}
      created: 1798184281
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-RWxgKASe5FZI5iR9yhm24vGQGztsf8Wb
      timings:
        cache_n: 144
        prompt_n: 21
        prompt_ms: 1978.473
        prompt_per_token_ms: 94.213
        prompt_per_second: 10.61424644157388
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
            logprob: -0.539090633392334
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.539090633392334}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8785090446472168}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.12141227722168}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.36144733428955}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.736648559570312}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.698959350585938}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.750509262084961}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.953574180603027}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.15993881225586}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.225661277770996}
      created: 1798184282
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-g5K1oOr6UZMvdONBpf1se1XmVGPQv4Og
      timings:
        cache_n: 144
        prompt_n: 17
        prompt_ms: 1440.653
        prompt_per_token_ms: 84.74429411764706
        prompt_per_second: 11.800204490602525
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
      created: 1798184285
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-2VJcmXgv5GtqoTpDMcUxp078gmQjjICV
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 2195.341
        prompt_per_token_ms: 84.43619230769231
        prompt_per_second: 11.843262618426932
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
          text: 'Do the images show this: "The large rabbit is eating green leaves off its green plants"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.05557989701628685
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.05557989701628685}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.9269750118255615}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.480731964111328}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.946038246154785}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.094825744628906}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.308597564697266}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.408971786499023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.665584564208984}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.852749824523926}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.273555755615234}
      created: 1798184286
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-Ep7RekTyRKL7XgRs7GoWSVU8vnX7zQcP
      timings:
        cache_n: 151
        prompt_n: 18
        prompt_ms: 1401.139
        prompt_per_token_ms: 77.84105555555556
        prompt_per_second: 12.84669115626644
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
          text: 'Do the images show this: "The large rabbit is walking away from the other smaller"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.45782527327537537
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.45782527327537537}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.003273606300354}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.018550872802734}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.099316596984863}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.515847206115723}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.54289436340332}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.920002937316895}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.297043800354004}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.677236557006836}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.785017013549805}
      created: 1798184288
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-M7OxK90vwyV2dlQr96krQNOPF9xIftfG
      timings:
        cache_n: 151
        prompt_n: 17
        prompt_ms: 1604.784
        prompt_per_token_ms: 94.39905882352942
        prompt_per_second: 10.593325955393372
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
          text: 'Do the images show this: "The large rabbit is laying down as it starts to chase down a stick in the grass"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6251096725463867
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6251096725463867}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7674130797386169}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.659493446350098}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.147063255310059}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.538166999816895}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.929681777954102}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.453374862670898}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.68475341796875}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.284396171569824}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.359064102172852}
      created: 1798184290
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 175, total_tokens: 176, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-VfC81gGUTyhIgJMzwBsk49s4eckJKmaL
      timings:
        cache_n: 151
        prompt_n: 24
        prompt_ms: 1871.662
        prompt_per_token_ms: 77.98591666666667
        prompt_per_second: 12.822828053355789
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
        content: 'Question: "What is the large rabbit doing?" Do its words already tell us this: "The large rabbit is sitting on the ground"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.39083054661750793
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.39083054661750793}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.32024347782135}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.157768726348877}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.143589496612549}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.799285411834717}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.228450298309326}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.257449626922607}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -6.408444881439209}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -6.411052227020264}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.481042385101318}
      created: 1798184291
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-NiQnCmVnRt6onVe0dRb5tlXR2uWcyDb2
      timings:
        cache_n: 9
        prompt_n: 32
        prompt_ms: 1392.716
        prompt_per_token_ms: 43.522375
        prompt_per_second: 22.976687278669882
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
          What is the large rabbit doing?
          A. The large rabbit is eating green leaves off its green plants
          B. The large rabbit is sitting on the ground
          C. The large rabbit is walking away from the other smaller
          D. The large rabbit is laying down as it starts to chase down a stick in the grass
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
      created: 1798184294
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 81, total_tokens: 82, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-HONzEDUeiRsdZPLaBR5pNQW4t2neIBJF
      timings:
        cache_n: 3
        prompt_n: 78
        prompt_ms: 2934.075
        prompt_per_token_ms: 37.61634615384615
        prompt_per_second: 26.5841875207689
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
          image_url: {url: '<image/jpeg, 26068 bytes, sha256 ec1711a56b937c8f23d0501c8ab8987b44acf3252c0892a0aa2506d413325dfb>'}
        - type: text
          text: |-
            What is the large rabbit doing?
            A. The large rabbit is eating green leaves off its green plants
            B. The large rabbit is sitting on the ground
            C. The large rabbit is walking away from the other smaller
            D. The large rabbit is laying down as it starts to chase down a stick in the grass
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
      created: 1798184297
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 150, total_tokens: 151, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-p0NghaG0X4l445JoNnZIApLCZwMInOxm
      timings:
        cache_n: 72
        prompt_n: 78
        prompt_ms: 3127.47
        prompt_per_token_ms: 40.09576923076923
        prompt_per_second: 24.940287196999495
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
            What is the large rabbit doing?
            A. The large rabbit is eating green leaves off its green plants
            B. The large rabbit is sitting on the ground
            C. The large rabbit is walking away from the other smaller
            D. The large rabbit is laying down as it starts to chase down a stick in the grass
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
      created: 1798184300
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 218, total_tokens: 219, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-YADO8OFCHNMaCsZ4U30wMkHqWNp6gH0O
      timings:
        cache_n: 140
        prompt_n: 78
        prompt_ms: 2978.203
        prompt_per_token_ms: 38.18208974358974
        prompt_per_second: 26.19028991643619
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
