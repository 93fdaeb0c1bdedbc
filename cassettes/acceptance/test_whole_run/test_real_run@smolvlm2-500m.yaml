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
      created: 1798182134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 12, total_tokens: 14, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-ARCykqbYTmGKA68kEqROOoBt3k8dkhsk
      timings:
        cache_n: 3
        prompt_n: 9
        prompt_ms: 176.711
        prompt_per_token_ms: 19.634555555555558
        prompt_per_second: 50.9306155247834
        predicted_n: 2
        predicted_ms: 49.766
        predicted_per_token_ms: 24.883
        predicted_per_second: 40.188080215408114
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
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.674403965473175
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.674403965473175}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7496145367622375}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.190967559814453}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -6.454978942871094}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.517436981201172}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -6.5470380783081055}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -6.615191459655762}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -6.6345014572143555}
            - {id: 330, token: ' A', bytes: [32, 65], logprob: -7.204769134521484}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -7.484954833984375}
      created: 1798182154
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 17, total_tokens: 18, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-pyyGvs370da8feOklG6ILsarROxMc5dF
      timings:
        cache_n: 3
        prompt_n: 14
        prompt_ms: 256.032
        prompt_per_token_ms: 18.288
        prompt_per_second: 54.68066491688539
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182169
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 155, total_tokens: 162, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-Yy4AJRc9AwEorvtPZ6SzekYCo5gzLQyn
      timings:
        cache_n: 7
        prompt_n: 148
        prompt_ms: 13712.068
        prompt_per_token_ms: 92.64910810810811
        prompt_per_second: 10.79341205134047
        predicted_n: 7
        predicted_ms: 240.692
        predicted_per_token_ms: 34.38457142857143
        predicted_per_second: 29.08281122762701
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
      created: 1798182184
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-TxYGQboYG2jrOeMG0xY5vMtTM6xHk5Ov
      timings:
        cache_n: 7
        prompt_n: 153
        prompt_ms: 11920.327
        prompt_per_token_ms: 77.9106339869281
        prompt_per_second: 12.835218362717736
        predicted_n: 8
        predicted_ms: 278.852
        predicted_per_token_ms: 34.8565
        predicted_per_second: 28.689053691563988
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
        message: {role: assistant, content: A hand is holding a cylindrical object with a black lid against a white background}
      created: 1798182198
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 15, prompt_tokens: 155, total_tokens: 170, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-1Ijw4DiGJ5AnH9g5PZ1OKgqFC8cE7mIz
      timings:
        cache_n: 7
        prompt_n: 148
        prompt_ms: 12258.752
        prompt_per_token_ms: 82.82940540540541
        prompt_per_second: 12.073007105454128
        predicted_n: 15
        predicted_ms: 524.535
        predicted_per_token_ms: 34.969
        predicted_per_second: 28.596757127741718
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
      created: 1798182202
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 204, total_tokens: 206, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-r6zp6I6qmqtrrLOkoeRPMr2JHbspYnap
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 687.804
        prompt_per_token_ms: 10.7469375
        prompt_per_second: 93.04976417700392
        predicted_n: 2
        predicted_ms: 40.057
        predicted_per_token_ms: 20.0285
        predicted_per_second: 49.92885138677384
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a man riding a white motorcycle}
      created: 1798182205
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 27, total_tokens: 34, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-xT74Zx7gwx8DRYyWOozPRmmxR5uStM7G
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 307.551
        prompt_per_token_ms: 12.814625
        prompt_per_second: 78.03583795858248
        predicted_n: 7
        predicted_ms: 223.704
        predicted_per_token_ms: 31.957714285714285
        predicted_per_second: 31.29134928298108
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
      created: 1798182207
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 204, total_tokens: 210, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-v5Oor6AQfIzYUcJGUYtxjHn7jLXzazN0
      timings:
        cache_n: 140
        prompt_n: 64
        prompt_ms: 664.7
        prompt_per_token_ms: 10.3859375
        prompt_per_second: 96.28403791183992
        predicted_n: 6
        predicted_ms: 177.254
        predicted_per_token_ms: 29.542333333333332
        predicted_per_second: 33.84972976632403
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is doing run}}]
      created: 1798182210
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-7S5ern9MKbV9PCpkhKZARmvobFME4Slv
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 295.941
        prompt_per_token_ms: 12.330874999999999
        prompt_per_second: 81.09724573479174
        predicted_n: 3
        predicted_ms: 70.26
        predicted_per_token_ms: 23.42
        predicted_per_second: 42.69854824935952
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
        message: {role: assistant, content: The video shows a woman lying down in bed}
      created: 1798182212
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 27, total_tokens: 34, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-0NtAcI0PzU0TInTERM5wFErCmwIZddCU
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 36.193
        prompt_per_token_ms: 36.193
        prompt_per_second: 27.629652142679525
        predicted_n: 7
        predicted_ms: 236.238
        predicted_per_token_ms: 33.748285714285714
        predicted_per_second: 29.63113470313836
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
        message: {role: assistant, content: The hand is putting the cap of a water bottle on}
      created: 1798182215
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-4KlCV8wIXCxedV77OmXoKcj1Vex0Q0N5
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 336.28
        prompt_per_token_ms: 14.011666666666665
        prompt_per_second: 71.36909718092068
        predicted_n: 9
        predicted_ms: 347.636
        predicted_per_token_ms: 38.626222222222225
        predicted_per_second: 25.889148419611317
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
      created: 1798182220
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-TxNWvucedbI5U3VdwuT0peRTJUKzL3Ed
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 44.995
        prompt_per_token_ms: 44.995
        prompt_per_second: 22.2246916324036
        predicted_n: 2
        predicted_ms: 50.456
        predicted_per_token_ms: 25.228
        predicted_per_second: 39.63849690819724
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
        message: {role: assistant, content: The video shows a group of people in a group hug}
      created: 1798182226
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 27, total_tokens: 36, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-GwWpMHjB5UhWHzLGZfXBCWuJTjUhDs0b
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 48.775
        prompt_per_token_ms: 48.775
        prompt_per_second: 20.502306509482317
        predicted_n: 9
        predicted_ms: 525.344
        predicted_per_token_ms: 58.37155555555556
        predicted_per_second: 17.13163184503868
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is grasping}}]
      created: 1798182228
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Bcuqx8WqOn23UYRAfzg2MabVRuq9txHV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 56.8
        prompt_per_token_ms: 56.8
        prompt_per_second: 17.605633802816904
        predicted_n: 3
        predicted_ms: 89.113
        predicted_per_token_ms: 29.704333333333334
        predicted_per_second: 33.66512181163242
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
      created: 1798182230
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-8LmFrEwELk9ujvUkSxmpipcea0Qno8Xq
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 49.841
        prompt_per_token_ms: 49.841
        prompt_per_second: 20.06380289320038
        predicted_n: 7
        predicted_ms: 263.584
        predicted_per_token_ms: 37.654857142857146
        predicted_per_second: 26.556998907369188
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
            logprob: -0.005916240159422159
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.005916240159422159}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -5.159614086151123}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.847009658813477}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.905546188354492}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.589187622070312}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.226297378540039}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -14.334598541259766}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -15.00328540802002}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -15.451814651489258}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -15.504201889038086}
      created: 1798182232
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-taLbvsvj1JhUQ4MHJlJO8n69T724ISZd
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 463.674
        prompt_per_token_ms: 16.559785714285713
        prompt_per_second: 60.3872548385288
        predicted_n: 1
        predicted_ms: 0.001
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is using one end of the syringe}
      created: 1798182234
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-tiWAv32mhsuBVF2XQig6NItkEveugTnE
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 76.404
        prompt_per_token_ms: 76.404
        prompt_per_second: 13.08831998324695
        predicted_n: 7
        predicted_ms: 416.983
        predicted_per_token_ms: 59.569
        predicted_per_second: 16.787255115915997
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is likely jumping from the building}
      created: 1798182235
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-81PKuVJU8PnnlEQrJlXbHoxqPiHq1rCe
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 37.287
        prompt_per_token_ms: 37.287
        prompt_per_second: 26.818998578593074
        predicted_n: 6
        predicted_ms: 233.992
        predicted_per_token_ms: 38.998666666666665
        predicted_per_second: 25.641902287257686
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
          text: 'Do the images show this: "The video shows a group of people in a group hug"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0006375556695275009
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0006375556695275009}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.4937825202941895}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.19338321685791}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -10.216400146484375}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -12.983487129211426}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.271819114685059}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.347235679626465}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.98857307434082}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -15.060410499572754}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.353584289550781}
      created: 1798182236
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-vqlZfynUd4LNSCEvymWqctLSnIvFEgHF
      timings:
        cache_n: 151
        prompt_n: 18
        prompt_ms: 469.888
        prompt_per_token_ms: 26.104888888888887
        prompt_per_second: 38.30700081721602
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: The hand is putting a seal on a plastic bag}
      created: 1798182236
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 208, total_tokens: 216, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-szVFStbrguEvU0hRsaM38rL1XeXik5s8
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 50.126
        prompt_per_token_ms: 50.126
        prompt_per_second: 19.949726688744366
        predicted_n: 8
        predicted_ms: 276.581
        predicted_per_token_ms: 34.572625
        predicted_per_second: 28.92461882775751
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is climbing}}]
      created: 1798182237
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-acKaLh2lpSsHspnwjHXpN58rYSnQUEjm
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 42.637
        prompt_per_token_ms: 42.637
        prompt_per_second: 23.453807725684264
        predicted_n: 3
        predicted_ms: 72.446
        predicted_per_token_ms: 24.148666666666667
        predicted_per_second: 41.41015376970434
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
          text: 'Do the images show this: "The video shows a man riding a white motorcycle"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0007368059596046805
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0007368059596046805}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.523308277130127}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -8.728646278381348}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.5852632522583}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.49393367767334}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.127674102783203}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.459823608398438}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.676392555236816}
            - {id: 11677, token: ' Na', bytes: [32, 78, 97], logprob: -15.20778751373291}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -15.308257102966309}
      created: 1798182237
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-mHnujqGgAkdxvukVx5MAufBaO5PUxDvD
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 265.569
        prompt_per_token_ms: 16.5980625
        prompt_per_second: 60.24799581276429
        predicted_n: 1
        predicted_ms: 0.001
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The hand is possibly attempting to open a jar}
      created: 1798182238
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-bmX6hR42G0FGYXw6N463cXx4EMqhnbEx
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 53.384
        prompt_per_token_ms: 53.384
        prompt_per_second: 18.732204405814475
        predicted_n: 7
        predicted_ms: 257.984
        predicted_per_token_ms: 36.85485714285714
        predicted_per_second: 27.133465641280083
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is dancing}}]
      created: 1798182238
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-21OkEMRSs9AOibzNzMSFkFjsc43dlrK0
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 52.22
        prompt_per_token_ms: 52.22
        prompt_per_second: 19.149751053236308
        predicted_n: 2
        predicted_ms: 40.394
        predicted_per_token_ms: 20.197
        predicted_per_second: 49.51230380749617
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
        - {type: text, text: 'Do the images show this: "The video shows a woman lying down in bed"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0008535450324416161
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0008535450324416161}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.3277082443237305}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -8.710566520690918}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.629837989807129}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.10086441040039}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.259444236755371}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.361029624938965}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.611285209655762}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.103288650512695}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -15.203320503234863}
      created: 1798182239
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-88wZHSFPPwU1DQfit0X8XhusdjIK0Elt
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 288.119
        prompt_per_token_ms: 18.0074375
        prompt_per_second: 55.53260978970494
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: The hand is attempting to open the can with a crumpled up paper against a}
      created: 1798182240
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 208, total_tokens: 222, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-C9Bynoo5LenfmLY16MPyE6U1e7jvjuia
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 75.522
        prompt_per_token_ms: 75.522
        prompt_per_second: 13.241174757024442
        predicted_n: 14
        predicted_ms: 614.701
        predicted_per_token_ms: 43.90721428571429
        predicted_per_second: 22.775300511956218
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
      created: 1798182241
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-q60ftiBJpliLitZi8lRztjK5W41XKPCs
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 39.146
        prompt_per_token_ms: 39.146
        prompt_per_second: 25.545394165431972
        predicted_n: 2
        predicted_ms: 53.821
        predicted_per_token_ms: 26.9105
        predicted_per_second: 37.160216272458705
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
            logprob: -0.32084590196609497
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.32084590196609497}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.510524034500122}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.304659366607666}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.060539722442627}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.470643997192383}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.912095546722412}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.097836971282959}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.34222936630249}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.431366920471191}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.475142955780029}
      created: 1798182241
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-OHpBH55FomFmLZcfurHnzPnoexSerqUi
      timings:
        cache_n: 25
        prompt_n: 17
        prompt_ms: 280.808
        prompt_per_token_ms: 16.518117647058823
        prompt_per_second: 60.53958576678727
        predicted_n: 1
        predicted_ms: 0.001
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is pulling}}]
      created: 1798182242
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-dYU25MRxFR22E708RPhgueT86bLeOP8s
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.124
        prompt_per_token_ms: 58.124
        prompt_per_second: 17.20459706833666
        predicted_n: 3
        predicted_ms: 88.626
        predicted_per_token_ms: 29.542
        predicted_per_second: 33.850111705368626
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
      created: 1798182243
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-HWR24xQJQOXdJHLtE8EqxqRQprdoRLJv
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 65.471
        prompt_per_token_ms: 65.471
        prompt_per_second: 15.273938079455025
        predicted_n: 5
        predicted_ms: 198.419
        predicted_per_token_ms: 39.683800000000005
        predicted_per_second: 25.19919967341837
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows a group of people in a group hug
          B. The video shows a hand holding a black cylindrical object
          C. The video shows a man riding a white motorcycle
          D. The video shows a woman lying down in bed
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
      created: 1798182244
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 73, total_tokens: 74, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-wlimt0UyfWYQ1bHgBetLS3UEwCTH2Fu6
      timings:
        cache_n: 9
        prompt_n: 64
        prompt_ms: 882.614
        prompt_per_token_ms: 13.79084375
        prompt_per_second: 72.51187948525629
        predicted_n: 1
        predicted_ms: 0.001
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is wearing a backpack}}]
      created: 1798182245
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Eovh0Kox6Pwe4J6sWLu4AmCOfnOySN4Y
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 60.794
        prompt_per_token_ms: 60.794
        prompt_per_second: 16.448991676810213
        predicted_n: 4
        predicted_ms: 136.53
        predicted_per_token_ms: 34.1325
        predicted_per_second: 29.29759027320003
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
      created: 1798182246
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Xg3QhieWqrszuFv5PdaaDJhDTCdfZCZT
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.389
        prompt_per_token_ms: 58.389
        prompt_per_second: 17.12651355563548
        predicted_n: 2
        predicted_ms: 41.535
        predicted_per_token_ms: 20.7675
        predicted_per_second: 48.15216082821717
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
          B. The video shows a man riding a white motorcycle
          C. The video shows a woman lying down in bed
          D. The video shows a group of people in a group hug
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
      created: 1798182248
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 73, total_tokens: 74, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-tLPm8bSPCsZ6paHE5JnOixbYrvDlkM5B
      timings:
        cache_n: 3
        prompt_n: 70
        prompt_ms: 916.148
        prompt_per_token_ms: 13.087828571428572
        prompt_per_second: 76.4068687591961
        predicted_n: 1
        predicted_ms: 0.001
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is making noise}}]
      created: 1798182250
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-JFstV7WedAUMjOF4NVdiQZuKBVZqB2tw
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 51.886
        prompt_per_token_ms: 51.886
        prompt_per_second: 19.273021624330262
        predicted_n: 3
        predicted_ms: 118.853
        predicted_per_token_ms: 39.617666666666665
        predicted_per_second: 25.2412644190723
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is picking up the flowers}
      created: 1798182251
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-zmUKuf8Vs1lWW22LhPmGZ5fGHw8FsEIm
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.383
        prompt_per_token_ms: 48.383
        prompt_per_second: 20.66841659260484
        predicted_n: 5
        predicted_ms: 167.343
        predicted_per_token_ms: 33.468599999999995
        predicted_per_second: 29.878752024285454
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows a man riding a white motorcycle
          B. The video shows a woman lying down in bed
          C. The video shows a group of people in a group hug
          D. The video shows a hand holding a black cylindrical object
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
      created: 1798182253
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 73, total_tokens: 74, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-u066W43CbPekrjeEFchV9v9M45zau3yJ
      timings:
        cache_n: 3
        prompt_n: 70
        prompt_ms: 1626.8
        prompt_per_token_ms: 23.24
        prompt_per_second: 43.029259896729776
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: text
          text: |-
            The last try was rejected. blind_answer: it can be answered without the video
            What is the video about? Answer in one short sentence.
      - {role: assistant, content: The video shows}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 1107773479
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a person holding a cylindrical object}
      created: 1798182254
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 178, total_tokens: 185, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-PvHch39bjlWSyrjEkllmS4QKpzEam640
      timings:
        cache_n: 140
        prompt_n: 38
        prompt_ms: 837.425
        prompt_per_token_ms: 22.037499999999998
        prompt_per_second: 45.37719795802609
        predicted_n: 7
        predicted_ms: 325.372
        predicted_per_token_ms: 46.48171428571429
        predicted_per_second: 21.513836470255583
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
      seed: 1056206859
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
        message: {role: assistant, content: The video shows a boy standing in front of a brick wall with a large black speaker}
      created: 1798182256
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 27, total_tokens: 41, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-T3ogLw26IMeAe8ZKmPh2s4TarBdJZMAr
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 541.542
        prompt_per_token_ms: 22.56425
        prompt_per_second: 44.317892241045016
        predicted_n: 14
        predicted_ms: 836.725
        predicted_per_token_ms: 59.76607142857143
        predicted_per_second: 16.731901162269562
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
      seed: 2132044706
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
        message: {role: assistant, content: The video shows a close-up of a hand holding a microphone}
      created: 1798182257
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 27, total_tokens: 38, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-eyPsjAJw89Qqqy0zWHlCvKBsJCWbVI4o
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 47.348
        prompt_per_token_ms: 47.348
        prompt_per_second: 21.120216271014616
        predicted_n: 11
        predicted_ms: 675.674
        predicted_per_token_ms: 61.42490909090909
        predicted_per_second: 16.28004037450013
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
      seed: 691417889
      top_p: 1
      top_k: 100
      min_p: 0.02
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The video shows a man in a suit}}]
      created: 1798182258
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 27, total_tokens: 34, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-8x4vW0Sd1oAXEDqCC8vZkDlXmbKXzVBI
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 60.78
        prompt_per_token_ms: 60.78
        prompt_per_second: 16.452780519907865
        predicted_n: 7
        predicted_ms: 332.987
        predicted_per_token_ms: 47.56957142857143
        predicted_per_second: 21.021841693519566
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
      seed: 427395860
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
        message: {role: assistant, content: The video shows a man in a white T-shirt}
      created: 1798182259
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 27, total_tokens: 37, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-CzuBhoTPuC68sKjOUdSRVk3c2cM7LAVg
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 48.415
        prompt_per_token_ms: 48.415
        prompt_per_second: 20.65475575751317
        predicted_n: 10
        predicted_ms: 412.823
        predicted_per_token_ms: 41.2823
        predicted_per_second: 24.223456541907794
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
          text: 'Do the images show this: "The video shows a person holding a cylindrical object"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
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
            logprob: -0.011586656793951988
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.011586656793951988}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.479583263397217}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.679774284362793}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -12.026619911193848}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -13.390759468078613}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.510537147521973}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.224472999572754}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.991385459899902}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -15.012927055358887}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -15.599949836730957}
      created: 1798182260
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-16mtpdSJkyoAf0geoP0MZwuirJcTGc52
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 414.45
        prompt_per_token_ms: 15.35
        prompt_per_second: 65.14657980456026
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - {type: text, text: 'Do the images show this: "The video shows a man in a suit"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.001054544816724956
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.001054544816724956}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.31634521484375}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.912588119506836}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.025114059448242}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -13.17337703704834}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.64301872253418}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.72983169555664}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -14.258824348449707}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -14.560568809509277}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.69279670715332}
      created: 1798182261
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-6n61XWheqZWGL178Xxaj8gcPozkG4wc5
      timings:
        cache_n: 151
        prompt_n: 15
        prompt_ms: 290.622
        prompt_per_token_ms: 19.3748
        prompt_per_second: 51.61343600966203
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - {type: text, text: 'Do the images show this: "The video shows a man in a white T-shirt"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0015158811584115028
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0015158811584115028}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.769097805023193}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.004636764526367}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.133087158203125}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.23176097869873}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.999166488647461}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.541302680969238}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.542421340942383}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.644686698913574}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -13.7337007522583}
      created: 1798182262
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 154}}
      id: chatcmpl-6VFoNAoxRRr9SU3WGlyAyVqMDl6n1NhH
      timings:
        cache_n: 154
        prompt_n: 15
        prompt_ms: 396.673
        prompt_per_token_ms: 26.444866666666666
        prompt_per_second: 37.81452228913992
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 9832 bytes, sha256 82c65f8d6e65dcfc6966899484e24e2272f4d19fd41601b31195a928c35d0e2a>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 8652 bytes, sha256 05fbc497fc43700ec77c98c1b9ced0e3de4a5041451e9589b0902e1da21db578>'}
        - type: text
          text: 'Do the images show this: "The video shows a close-up of a hand holding a microphone"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6505652070045471
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6505652070045471}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7386332750320435}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.319519996643066}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.678240776062012}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.330413818359375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.47905445098877}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.843568801879883}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.401618957519531}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.484108924865723}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.646614074707031}
      created: 1798182263
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 171, total_tokens: 172, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-USXl4iev8TyU1Fkwk2ZTHDOfF0WIETf3
      timings:
        cache_n: 151
        prompt_n: 20
        prompt_ms: 421.325
        prompt_per_token_ms: 21.06625
        prompt_per_second: 47.469293300895984
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the video about?" Do its words already tell us this: "The video shows a person holding a cylindrical object"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3493143618106842
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3493143618106842}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.451195478439331}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.234421253204346}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.892275810241699}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.455646991729736}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.94286584854126}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.075307846069336}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.144917964935303}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.28823709487915}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.32025146484375}
      created: 1798182263
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-k8a1YJzgzMS0uAoaiSfvgiqZcKnoXLxr
      timings:
        cache_n: 25
        prompt_n: 16
        prompt_ms: 277.033
        prompt_per_token_ms: 17.3145625
        prompt_per_second: 57.754852310013604
        predicted_n: 1
        predicted_ms: 0.001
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
          A. The video shows a man in a suit
          B. The video shows a person holding a cylindrical object
          C. The video shows a man in a white T-shirt
          D. The video shows a close-up of a hand holding a microphone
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
      created: 1798182265
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 75, total_tokens: 76, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-SGokbtepZwqaHof41JWCdo4Jpz5b2b6E
      timings:
        cache_n: 9
        prompt_n: 66
        prompt_ms: 1053.097
        prompt_per_token_ms: 15.956015151515151
        prompt_per_second: 62.67228944722092
        predicted_n: 1
        predicted_ms: 0.001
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
          A. The video shows a person holding a cylindrical object
          B. The video shows a man in a white T-shirt
          C. The video shows a close-up of a hand holding a microphone
          D. The video shows a man in a suit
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
      created: 1798182266
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 75, total_tokens: 76, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-c8YDe48DenA4ScwjRmBV74xcs5wWaaXQ
      timings:
        cache_n: 3
        prompt_n: 72
        prompt_ms: 874.47
        prompt_per_token_ms: 12.145416666666668
        prompt_per_second: 82.33558612645373
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is putting the cap of a water bottle on. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.39969784021377563
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.39969784021377563}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1171985864639282}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.403170108795166}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.030101776123047}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.054941177368164}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.262323379516602}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.300342559814453}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.312883377075195}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.627967834472656}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.65273666381836}
      created: 1798182267
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-3CCjHItPlHRBNzebLIPSKqSK00s5bdrY
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 472.771
        prompt_per_token_ms: 18.183500000000002
        prompt_per_second: 54.994912970550224
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.24218489229679108
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.24218489229679108}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5445835590362549}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.178654670715332}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.113080024719238}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.59135913848877}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.56894302368164}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.326737403869629}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.543615341186523}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.572087287902832}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.576016426086426}
      created: 1798182267
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-o3wBgfPZUA9lXfTmTdOVeN6D3zRsJW8o
      timings:
        cache_n: 140
        prompt_n: 19
        prompt_ms: 310.999
        prompt_per_token_ms: 16.368368421052633
        prompt_per_second: 61.09344403036665
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182292
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 160, total_tokens: 168, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-Sf0zhR0MQJjosVZvttCP2cWYIswQBDpE
      timings:
        cache_n: 7
        prompt_n: 153
        prompt_ms: 23467.74
        prompt_per_token_ms: 153.38392156862747
        prompt_per_second: 6.519588166563972
        predicted_n: 8
        predicted_ms: 377.12
        predicted_per_token_ms: 47.14
        predicted_per_second: 21.21340687314383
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
        - {type: text, text: 'The hand is pulling. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2808489501476288
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2808489501476288}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4136767387390137}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.71950101852417}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.936967372894287}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.756513595581055}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.549681663513184}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.877464294433594}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.970279693603516}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.031185150146484}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.076892852783203}
      created: 1798182293
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-ggl7sSAch1tkIkgTff1yK55TOwvQ3sXA
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 392.865
        prompt_per_token_ms: 24.5540625
        prompt_per_second: 40.726458198108766
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is picking up the flowers. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3661189079284668
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3661189079284668}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.1892104148864746}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.152440547943115}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.8417792320251465}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.033564567565918}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.132906913757324}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.383785247802734}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.632360458374023}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.640054702758789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.72502613067627}
      created: 1798182293
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-QPc3duVetpkgeACZeuX5cdesMmZjWP1t
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 306.599
        prompt_per_token_ms: 16.13678947368421
        prompt_per_second: 61.97019559750684
        predicted_n: 1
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
        message: {role: assistant, content: The video shows a large group of people gathered around a person on stage}
      created: 1798182295
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 27, total_tokens: 39, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-SiwTnWUGdFXpWhDTsOKHDSRQUEH8CJj5
      timings:
        cache_n: 3
        prompt_n: 24
        prompt_ms: 626.677
        prompt_per_token_ms: 26.111541666666668
        prompt_per_second: 38.29724084336907
        predicted_n: 12
        predicted_ms: 705.942
        predicted_per_token_ms: 58.8285
        predicted_per_second: 16.998563621373997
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
        - {type: text, text: 'The hand is grasping. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.11270464211702347
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.11270464211702347}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.248961925506592}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.803700923919678}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.981618404388428}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.730925559997559}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.917441368103027}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.631654739379883}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.92212963104248}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.00145149230957}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.271828651428223}
      created: 1798182296
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-0EbDTZcpzU9JQ16U8WyBJtKpx7plUfQV
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 348.487
        prompt_per_token_ms: 21.7804375
        prompt_per_second: 45.91276001687294
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.18310251832008362
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18310251832008362}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7945069074630737}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.42929744720459}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.05203628540039}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.072142601013184}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.291458129882812}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.32477855682373}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.80543327331543}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.89195442199707}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.06869125366211}
      created: 1798182297
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-4kdE2DZ5ARCxXZzD3dTdNgwEz51SGDWP
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 463.921
        prompt_per_token_ms: 22.09147619047619
        prompt_per_second: 45.26632767216832
        predicted_n: 1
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
        message: {role: assistant, content: The video shows a cat playing with a toy}
      created: 1798182299
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 27, total_tokens: 35, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-GnhjzEKrPkObwJ21HL6J7SH7hLD7GIUF
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 38.657
        prompt_per_token_ms: 38.657
        prompt_per_second: 25.86853609954213
        predicted_n: 8
        predicted_ms: 381.635
        predicted_per_token_ms: 47.704375
        predicted_per_second: 20.962437931531436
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
        - {type: text, text: 'The hand is wearing a backpack. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.24567554891109467
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.24567554891109467}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.5257220268249512}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.957600593566895}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.791729927062988}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.329730987548828}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.50649642944336}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.562621116638184}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.392338752746582}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -11.86204719543457}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.880575180053711}
      created: 1798182301
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-RvwY2EiGylQLlVpZomRxgDvZlQk5ksnA
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 369.764
        prompt_per_token_ms: 20.542444444444445
        prompt_per_second: 48.67969840222412
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is doing run. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5218496918678284
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5218496918678284}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9078856706619263}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.030013084411621}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.673712730407715}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.697564125061035}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.970925331115723}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.027569770812988}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.119482040405273}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.145329475402832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.294303894042969}
      created: 1798182302
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-YxxhkYLCeWyVjvBtl9rletNGcTMSYMn6
      timings:
        cache_n: 143
        prompt_n: 17
        prompt_ms: 296.345
        prompt_per_token_ms: 17.432058823529413
        prompt_per_second: 57.36557053434341
        predicted_n: 1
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
        message: {role: assistant, content: The video shows a man riding a dirt bike on a dirt trail}
      created: 1798182304
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 27, total_tokens: 38, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-fAB4Huhnpr6I7VDWYpb2hmFO64FjezAv
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 40.048
        prompt_per_token_ms: 40.048
        prompt_per_second: 24.970035956851778
        predicted_n: 11
        predicted_ms: 390.641
        predicted_per_token_ms: 35.51281818181818
        predicted_per_second: 28.158846613642705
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
            logprob: -0.11080005764961243
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.11080005764961243}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.265493631362915}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.87978982925415}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.930588245391846}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.382482528686523}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.918715476989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.502628326416016}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.770889282226562}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.813241958618164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.084895133972168}
      created: 1798182304
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-NEpyl7vlpEqY3HoQ1IaLUwmuQIAV7wmT
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 257.572
        prompt_per_token_ms: 12.8786
        prompt_per_second: 77.64819157361825
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.15236109495162964
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.15236109495162964}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9681817293167114}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.1915283203125}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.125629425048828}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.916359901428223}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.350320816040039}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.187637329101562}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.608328819274902}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.736455917358398}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.73716926574707}
      created: 1798182305
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-9ZAhAaisr7lgoiPrVuMe7QMVQyDhz9uo
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 215.028
        prompt_per_token_ms: 13.43925
        prompt_per_second: 74.40891418791972
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.026124391704797745
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.026124391704797745}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.6629955768585205}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.192585945129395}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.373196601867676}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.702330589294434}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.128993034362793}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -13.15085220336914}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.777739524841309}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.829926490783691}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.869504928588867}
      created: 1798182306
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-j2QBPdkTHMgTJRIqSmCiLZvD9WxiU6pr
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 369.763
        prompt_per_token_ms: 13.205821428571427
        prompt_per_second: 75.72418008291798
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is making noise. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.30373331904411316
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.30373331904411316}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3454393148422241}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.417663097381592}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.53726577758789}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.7190523147583}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.780655860900879}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.88928508758545}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.081198692321777}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.099431991577148}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.153816223144531}
      created: 1798182306
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-KuglCm1EK0ZZPAuTGXMllUP8Rz88E1OD
      timings:
        cache_n: 143
        prompt_n: 17
        prompt_ms: 235.101
        prompt_per_token_ms: 13.829470588235294
        prompt_per_second: 72.3093478972867
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.37355974316596985
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.37355974316596985}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1739213466644287}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.946474075317383}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.716763973236084}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.04278564453125}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.405606269836426}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.672948837280273}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.729924201965332}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.756312370300293}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.817425727844238}
      created: 1798182307
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-HucPPLtgjoUAvBg9BZQ8hlJOEKMwVXEH
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 210.412
        prompt_per_token_ms: 13.15075
        prompt_per_second: 76.04129042069843
        predicted_n: 1
        predicted_ms: 0.001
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
          text: 'Do the images show this: "The video shows a man riding a dirt bike on a dirt trail"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.001691340352408588
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.001691340352408588}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.532844066619873}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.568339347839355}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.851567268371582}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.972807884216309}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.415430068969727}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.572070121765137}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.899883270263672}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -14.169524192810059}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.186453819274902}
      created: 1798182307
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 171, total_tokens: 172, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-0Sq4IQG0J403bpDHUqkKitF0Vtx6H69C
      timings:
        cache_n: 151
        prompt_n: 20
        prompt_ms: 377.091
        prompt_per_token_ms: 18.85455
        prompt_per_second: 53.03759569971174
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is using one end of the syringe. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.31439128518104553
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.31439128518104553}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3155107498168945}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.043723106384277}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.1499662399292}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.312910079956055}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.348677635192871}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.684809684753418}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.781251907348633}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.078392028808594}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.08699893951416}
      created: 1798182308
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-RiwGhNh0GUzDwwW6pBLKHbKByIWPhN6M
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 413.718
        prompt_per_token_ms: 19.700857142857142
        prompt_per_second: 50.75921279712268
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is climbing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.23521210253238678
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.23521210253238678}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5880926847457886}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.91554069519043}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.324030876159668}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.421946048736572}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.914414405822754}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.021815299987793}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.14468765258789}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.314369201660156}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.398046493530273}
      created: 1798182309
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-peWP2gMgJYpFsy6URPYhco0hQKA0ixPF
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 335.579
        prompt_per_token_ms: 20.9736875
        prompt_per_second: 47.67878800520891
        predicted_n: 1
        predicted_ms: 0.001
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
          text: 'Do the images show this: "The video shows a large group of people gathered around a person on stage"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0005653906264342368
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0005653906264342368}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -8.017390251159668}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.572112083435059}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.794835090637207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.027459144592285}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.076804161071777}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.766337394714355}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.774149894714355}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.024931907653809}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -14.079798698425293}
      created: 1798182312
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 172, total_tokens: 173, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-XNYnt0ORjCFJhPvIQ2kEQ4kQq0Ijlyl0
      timings:
        cache_n: 151
        prompt_n: 21
        prompt_ms: 278.814
        prompt_per_token_ms: 13.276857142857144
        prompt_per_second: 75.319029890895
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182328
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 155, total_tokens: 165, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-I0q6zUfnaZM0gakKlAOoqn03tThGukDk
      timings:
        cache_n: 3
        prompt_n: 152
        prompt_ms: 14986.242
        prompt_per_token_ms: 98.59369736842105
        prompt_per_second: 10.142636159218569
        predicted_n: 10
        predicted_ms: 337.688
        predicted_per_token_ms: 33.7688
        predicted_per_second: 29.613134017199307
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
            logprob: -0.055589791387319565
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.055589791387319565}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.925882339477539}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.9306640625}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.265121459960938}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.585100173950195}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.500701904296875}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.685409545898438}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.75411319732666}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.7669677734375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.858762741088867}
      created: 1798182329
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-fOl1HnXLh6ddzF5A41XdOdwuDhSfaIPh
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 277.672
        prompt_per_token_ms: 12.621454545454547
        prompt_per_second: 79.2301708490593
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.0018749517621472478
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0018749517621472478}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -6.34636116027832}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.152750015258789}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.435586929321289}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.978647232055664}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.144693374633789}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.98077392578125}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -15.423078536987305}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.613138198852539}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -15.795889854431152}
      created: 1798182330
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-RsdPw7soQowVNrfGIIEPQSHFx58e9nPy
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 330.898
        prompt_per_token_ms: 12.726846153846155
        prompt_per_second: 78.57406209768568
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The video shows a cat playing with a toy"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.004804152064025402
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.004804152064025402}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -5.3857245445251465}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.6742582321167}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -11.066756248474121}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.257681846618652}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.148448944091797}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -13.479914665222168}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.613515853881836}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -13.892691612243652}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -14.01408863067627}
      created: 1798182331
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-scVH6V7fiNlpFCL3lM4KzWfHnTtPhhUW
      timings:
        cache_n: 151
        prompt_n: 16
        prompt_ms: 277.042
        prompt_per_token_ms: 17.315125
        prompt_per_second: 57.752976083048786
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182332
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 203, total_tokens: 208, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZWbfGvWWKK07PtzWjkCtvzwTGeu1c5Mh
      timings:
        cache_n: 140
        prompt_n: 63
        prompt_ms: 763.085
        prompt_per_token_ms: 12.112460317460318
        prompt_per_second: 82.55961000412798
        predicted_n: 5
        predicted_ms: 149.142
        predicted_per_token_ms: 29.8284
        predicted_per_second: 33.525096887530005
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
        - {type: text, text: 'Do the images show this: "The person is climbing"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2689737379550934
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2689737379550934}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4485963582992554}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.302526473999023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.909210205078125}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.187978744506836}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.239569664001465}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.353316307067871}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.387829780578613}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.396759033203125}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.567066192626953}
      created: 1798182333
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-KnUmNI6JLpUCguNonaYTX4FbZWlt0XaL
      timings:
        cache_n: 150
        prompt_n: 12
        prompt_ms: 207.828
        prompt_per_token_ms: 17.319
        prompt_per_second: 57.74005427565102
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 56985749
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A person is attempting to jump over a pile of debris}
      created: 1798182350
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 155, total_tokens: 166, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-UsJwzdZbDXXTKMtg05Mbi2tGo3OzQEvo
      timings:
        cache_n: 7
        prompt_n: 148
        prompt_ms: 16438.801
        prompt_per_token_ms: 111.07297972972972
        prompt_per_second: 9.003089702223416
        predicted_n: 11
        predicted_ms: 460.731
        predicted_per_token_ms: 41.88463636363636
        predicted_per_second: 23.87510282572694
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the person doing? Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 798084869
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798182351
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 222, total_tokens: 224, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CwFpCM1zp39h1e3lKtOQnehn1NTbCjOA
      timings:
        cache_n: 140
        prompt_n: 82
        prompt_ms: 1161.827
        prompt_per_token_ms: 14.168621951219512
        prompt_per_second: 70.57849404429403
        predicted_n: 2
        predicted_ms: 50.919
        predicted_per_token_ms: 25.4595
        predicted_per_second: 39.27806909012353
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1244521051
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
        message: {role: assistant, content: The person is taking a running step}
      created: 1798182352
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-Jwbb73tPGEs1wXT6rREdju81ajHRrNej
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 404.84
        prompt_per_token_ms: 16.868333333333332
        prompt_per_second: 59.282679577116895
        predicted_n: 6
        predicted_ms: 256.656
        predicted_per_token_ms: 42.776
        predicted_per_second: 23.377594913035345
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 508454897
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
        message: {role: assistant, content: The person is doing tricks with their child}
      created: 1798182353
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-cDPumURzP526YvbSkQ9JKN6RX77i5S8I
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 52.701
        prompt_per_token_ms: 52.701
        prompt_per_second: 18.974972011916282
        predicted_n: 6
        predicted_ms: 184.681
        predicted_per_token_ms: 30.78016666666667
        predicted_per_second: 32.488453062307435
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 380891349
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
      created: 1798182353
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-QZpF2ZjhYynBdgN7aoyGXulOoBwJK7tt
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 53.788
        prompt_per_token_ms: 53.788
        prompt_per_second: 18.591507399419946
        predicted_n: 2
        predicted_ms: 41.875
        predicted_per_token_ms: 20.9375
        predicted_per_second: 47.76119402985075
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1934016338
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
        message: {role: assistant, content: The person is doing stretching exercises}
      created: 1798182354
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-1FY2uA0lAfjJyzeQAPqRE3JCUX064FAV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 56.902
        prompt_per_token_ms: 56.902
        prompt_per_second: 17.57407472496573
        predicted_n: 4
        predicted_ms: 121.497
        predicted_per_token_ms: 30.37425
        predicted_per_second: 32.922623603874996
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1581766640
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
      created: 1798182354
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-P0RnZ4gsRnpRmndNEfytG9U8lGNI3HeD
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.344
        prompt_per_token_ms: 58.344
        prompt_per_second: 17.139723022075962
        predicted_n: 2
        predicted_ms: 39.172
        predicted_per_token_ms: 19.586
        predicted_per_second: 51.05687736138058
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1492772296
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is taking the train}}]
      created: 1798182355
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-m7FG6UeOQT1sPDWPHBfchx2QnjE0DTlw
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 56.925
        prompt_per_token_ms: 56.925
        prompt_per_second: 17.56697408871322
        predicted_n: 4
        predicted_ms: 114.906
        predicted_per_token_ms: 28.7265
        predicted_per_second: 34.81106295580735
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1355527354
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is running in the grass}}
      created: 1798182355
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-38cSdY7WbAYRhCpQXl5gskgI923ylKbA
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 60.408
        prompt_per_token_ms: 60.408
        prompt_per_second: 16.554098794861606
        predicted_n: 5
        predicted_ms: 153.832
        predicted_per_token_ms: 30.766399999999997
        predicted_per_second: 32.50299027510531
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 570182510
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is trying to stand}}]
      created: 1798182356
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-7mxInrjz69vtjIph7tWf6q4L8g5zj1Da
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 66.842
        prompt_per_token_ms: 66.842
        prompt_per_second: 14.960653481344066
        predicted_n: 4
        predicted_ms: 135.241
        predicted_per_token_ms: 33.81025
        predicted_per_second: 29.576829511760483
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 763939264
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
      created: 1798182357
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-8DHabxOvYmLu8u5XbhwGL4b0nJXnHnup
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 60.734
        prompt_per_token_ms: 60.734
        prompt_per_second: 16.465241874403134
        predicted_n: 2
        predicted_ms: 49.774
        predicted_per_token_ms: 24.887
        predicted_per_second: 40.18162092658818
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 502095449
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is climbing trees}}]
      created: 1798182357
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-SAv4XHkvPXEGwCSd2458gd4ODkcf3kUN
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 63.48
        prompt_per_token_ms: 63.48
        prompt_per_second: 15.75299306868305
        predicted_n: 3
        predicted_ms: 102.64
        predicted_per_token_ms: 34.21333333333333
        predicted_per_second: 29.228371005455962
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is doing tricks with their child. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.21859362721443176
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.21859362721443176}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.63592529296875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.753198623657227}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.937005996704102}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.28078842163086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.288555145263672}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.676501274108887}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.961126327514648}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.972496032714844}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.278308868408203}
      created: 1798182358
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-DTdddZaiy2OP3kJL50eXODWbKjBkEH2v
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 426.458
        prompt_per_token_ms: 18.541652173913043
        prompt_per_second: 53.93262642511103
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is taking a running step. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.25829675793647766
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25829675793647766}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4899252653121948}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.172613143920898}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.671640396118164}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.492919921875}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.34683609008789}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.64726448059082}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.760679244995117}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.86065673828125}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.861235618591309}
      created: 1798182359
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-nn49hreYXBJSDi9JZlqa7Wm8d4lUz11c
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 360.546
        prompt_per_token_ms: 18.976105263157894
        prompt_per_second: 52.697852701180985
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is running in the grass. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1646849662065506
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1646849662065506}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.904951810836792}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.589523792266846}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.715355396270752}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.334090232849121}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.231168746948242}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.25647258758545}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.468791007995605}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.638604164123535}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.711539268493652}
      created: 1798182359
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-GDiD47jPQ3Em0irtZyfGMQLFVS0QPuy1
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 326.086
        prompt_per_token_ms: 17.16242105263158
        prompt_per_second: 58.266837582723575
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is climbing trees. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.664496898651123
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.664496898651123}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7287002205848694}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.2219367027282715}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.493217945098877}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.029759407043457}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.722074508666992}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.092693328857422}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.097614288330078}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.36402416229248}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.610267639160156}
      created: 1798182360
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-9cc6LZ1S6aBEdFXt5YgTV4qGPOBiwDZo
      timings:
        cache_n: 143
        prompt_n: 17
        prompt_ms: 262.983
        prompt_per_token_ms: 15.469588235294118
        prompt_per_second: 64.64296171235402
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is trying to stand. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3126356899738312
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3126356899738312}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3319532871246338}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.400484561920166}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.254876613616943}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.4041008949279785}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -8.532636642456055}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.034473419189453}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.047994613647461}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.416116714477539}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.435384750366211}
      created: 1798182360
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-iNVhRjEZUD14Zx9WR3C9TNYKqGkQqTov
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 248.332
        prompt_per_token_ms: 13.796222222222221
        prompt_per_second: 72.48361065025853
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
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
            logprob: -0.25644782185554504
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25644782185554504}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4986696243286133}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.811532020568848}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.564679145812988}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.050858497619629}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.45961856842041}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.480727195739746}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.788568496704102}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.94382095336914}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.045415878295898}
      created: 1798182360
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-tOXHAXqOfa6YuhADX4NYlwJZ4TNcCLJy
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 233.15
        prompt_per_token_ms: 14.571875
        prompt_per_second: 68.62534848809779
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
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
        message: {role: assistant, content: ' Yes'}
        logprobs:
          content:
          - id: 9230
            token: ' Yes'
            bytes: [32, 89, 101, 115]
            logprob: -0.6208159327507019
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6208159327507019}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7739169001579285}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.587870121002197}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.195639610290527}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.828153610229492}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.728007316589355}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.924098014831543}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.465558052062988}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.590474128723145}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.757079124450684}
      created: 1798182361
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-2YlqFZaCsKc45ClSb6ANtNSVLTP8E4tP
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 236.117
        prompt_per_token_ms: 14.7573125
        prompt_per_second: 67.76301579301787
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1280302607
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
      created: 1798182362
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Xkr8hTew844lWf8E7F1MmAkcc0bIKeCW
      timings:
        cache_n: 140
        prompt_n: 68
        prompt_ms: 785.609
        prompt_per_token_ms: 11.553073529411765
        prompt_per_second: 86.55705319058207
        predicted_n: 2
        predicted_ms: 42.968
        predicted_per_token_ms: 21.484
        predicted_per_second: 46.54626698938745
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 614920121
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is jumping in mid-air}}]
      created: 1798182363
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-mcaBXQApNacTPMuoKaW0JnFruMiPpTKu
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.402
        prompt_per_token_ms: 58.402
        prompt_per_second: 17.122701277353514
        predicted_n: 6
        predicted_ms: 181.988
        predicted_per_token_ms: 30.331333333333333
        predicted_per_second: 32.969206760885335
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 578858747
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
        message: {role: assistant, content: The person is talking on a walkie-talkie on a hike}
      created: 1798182364
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 208, total_tokens: 220, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-bBp12L6GOwII3yUa00p3oZp8st4cWo9V
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.485
        prompt_per_token_ms: 58.485
        prompt_per_second: 17.0984012994785
        predicted_n: 12
        predicted_ms: 441.199
        predicted_per_token_ms: 36.76658333333334
        predicted_per_second: 27.198611057595325
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 735761762
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is skiing}}]
      created: 1798182364
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-WIIyTqL49KEArVYoyMj9dcgPOw3vQgV6
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 52.246
        prompt_per_token_ms: 52.246
        prompt_per_second: 19.140221260957777
        predicted_n: 2
        predicted_ms: 36.224
        predicted_per_token_ms: 18.112
        predicted_per_second: 55.21201413427563
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 902371466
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
        message: {role: assistant, content: The person is throwing a ball in the image}
      created: 1798182365
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-UgfqJwJMpmnf58bxw5G25PyXCeOFHuwa
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 50.344
        prompt_per_token_ms: 50.344
        prompt_per_second: 19.863340219291274
        predicted_n: 7
        predicted_ms: 217.091
        predicted_per_token_ms: 31.013
        predicted_per_second: 32.244542611163055
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 648774244
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is jumping}}]
      created: 1798182365
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-twgdmJRyHkrJS9y0SQmZnu1eLTXW0xu4
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 44.333
        prompt_per_token_ms: 44.333
        prompt_per_second: 22.556560575643427
        predicted_n: 2
        predicted_ms: 35.564
        predicted_per_token_ms: 17.782
        predicted_per_second: 56.23664379709819
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1613309756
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
        message: {role: assistant, content: The person is sitting at the playground}
      created: 1798182366
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-wGF0B6jQd89KrVoGEyncZoagKF8YLNs0
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 42.545
        prompt_per_token_ms: 42.545
        prompt_per_second: 23.50452462098954
        predicted_n: 5
        predicted_ms: 161.476
        predicted_per_token_ms: 32.2952
        predicted_per_second: 30.964353835864152
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 194666840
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
      created: 1798182367
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 208, total_tokens: 210, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-UbDIYArsTYH3Pilrzpr563FRDcwoHMUn
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 80.208
        prompt_per_token_ms: 80.208
        prompt_per_second: 12.467584280869739
        predicted_n: 2
        predicted_ms: 50.365
        predicted_per_token_ms: 25.1825
        predicted_per_second: 39.710116152089746
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 28026368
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is stretching their leg}}
      created: 1798182368
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-EeGdjceMb4gNPD4evxJbtzh1maT3RNfU
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 52.708
        prompt_per_token_ms: 52.708
        prompt_per_second: 18.972451999696442
        predicted_n: 4
        predicted_ms: 106.289
        predicted_per_token_ms: 26.57225
        predicted_per_second: 37.63324520881747
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 266147350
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The person is running on the side}}
      created: 1798182369
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-xCDZXKNAlu07xstu1yn8hiHbaSZZwkt2
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 62.751
        prompt_per_token_ms: 62.751
        prompt_per_second: 15.936001019904065
        predicted_n: 5
        predicted_ms: 191.586
        predicted_per_token_ms: 38.3172
        predicted_per_second: 26.097940350547532
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: |-
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 280165330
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
        message: {role: assistant, content: The person is riding a rope thrown through them}
      created: 1798182370
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-bplsxulo38Z8FwqA9eilHm5H7Nb2FK6b
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 44.292
        prompt_per_token_ms: 44.292
        prompt_per_second: 22.577440621331164
        predicted_n: 7
        predicted_ms: 274.13
        predicted_per_token_ms: 39.16142857142857
        predicted_per_second: 25.535329952942035
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content:
        - type: image_url
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is riding a rope thrown through them. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3778870105743408
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3778870105743408}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1638309955596924}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.006127834320068}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.049574851989746}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.21624755859375}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.915310859680176}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.336256980895996}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.464202880859375}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.554070472717285}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.692244529724121}
      created: 1798182371
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-XJn3ZjY2s7YginhungbFRMSqXR5waGoP
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 307.193
        prompt_per_token_ms: 12.799708333333333
        prompt_per_second: 78.1267802326225
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is jumping in mid-air. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.09879187494516373
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.09879187494516373}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.3774611949920654}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.548491477966309}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.245007514953613}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.79438591003418}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.969321250915527}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.980517387390137}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.001821517944336}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.45020580291748}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.705597877502441}
      created: 1798182372
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-bZnHHDJkjhGkJDhiOnmxLAjWB2XWqDFx
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 266.976
        prompt_per_token_ms: 13.3488
        prompt_per_second: 74.91310080306845
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is skiing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6026897430419922
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6026897430419922}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.800172746181488}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.910192489624023}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.55853271484375}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.575102806091309}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.976802825927734}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.008435249328613}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.150306701660156}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.276025772094727}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.359563827514648}
      created: 1798182372
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-q93a0vtRR7NseBgVjsiU2PExxIm9L9tv
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 224.1
        prompt_per_token_ms: 14.00625
        prompt_per_second: 71.396697902722
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is throwing a ball in the image. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.4741419851779938
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4741419851779938}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9769572019577026}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.628183364868164}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.745292663574219}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.285758972167969}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.393465042114258}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.51761245727539}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.691798210144043}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.706035614013672}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.893226623535156}
      created: 1798182373
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-XOUsAPX6FXSwTvnxTP8rOVl4y4PNDala
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 301.368
        prompt_per_token_ms: 14.350857142857143
        prompt_per_second: 69.68224894481166
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is talking on a walkie-talkie on a hike. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5631283521652222
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5631283521652222}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8492516279220581}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.414898872375488}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.589588165283203}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.29647445678711}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.520719528198242}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.672064781188965}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.695634841918945}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.786559104919434}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.006997108459473}
      created: 1798182374
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-WtwWa7YLM4BZH4nGHBnC401qB3AyKv6k
      timings:
        cache_n: 143
        prompt_n: 26
        prompt_ms: 346.499
        prompt_per_token_ms: 13.326884615384616
        prompt_per_second: 75.03629159102913
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'The person is stretching their leg. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3601973056793213
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3601973056793213}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2033979892730713}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.186079025268555}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.805325984954834}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.049359321594238}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.491413116455078}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.551580429077148}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.796636581420898}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.914061546325684}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.946660995483398}
      created: 1798182374
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-pJT7Owrn7h9rLsQQUXxhSwubu4SmkBZs
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 251.429
        prompt_per_token_ms: 13.968277777777779
        prompt_per_second: 71.59078706115841
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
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
            logprob: -0.0738300308585167
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0738300308585167}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.647047519683838}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.510236740112305}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.121258735656738}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.937185287475586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.028741836547852}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.055081367492676}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.445916175842285}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.64854907989502}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.656599998474121}
      created: 1798182375
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-nqGwcjhj5gwJEz5lxCbNabJ4zCGKfcNg
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 299.214
        prompt_per_token_ms: 13.600636363636363
        prompt_per_second: 73.5259713783446
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - type: text
          text: 'Do the images show this: "The person is riding a rope thrown through them"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.024157481268048286
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.024157481268048286}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.752840995788574}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.423518180847168}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.159000396728516}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.477785110473633}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.733214378356934}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.902449607849121}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.994009971618652}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.0787935256958}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.437323570251465}
      created: 1798182376
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-PEAkelsTo6ef2TtaTuLNVw4UiGiNka4J
      timings:
        cache_n: 150
        prompt_n: 17
        prompt_ms: 247.329
        prompt_per_token_ms: 14.548764705882354
        prompt_per_second: 68.73435787958549
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'Do the images show this: "The person is skiing"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.014669682830572128
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.014669682830572128}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.2712273597717285}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.041109085083008}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.6289701461792}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.07551383972168}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.078910827636719}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.34457778930664}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.084951400756836}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.425418853759766}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -11.528036117553711}
      created: 1798182377
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-nsATtVjSCSjC7evVKvlMSKJCK1YUuUOd
      timings:
        cache_n: 150
        prompt_n: 12
        prompt_ms: 176.876
        prompt_per_token_ms: 14.739666666666666
        prompt_per_second: 67.84413939709174
        predicted_n: 1
        predicted_ms: 0.001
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
          image_url: {url: '<image/jpeg, 27908 bytes, sha256 0a6da6e8de0ce4ac418012236fb4d072a89eba5638f4fbc7f73c8c1c9982ce06>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 27788 bytes, sha256 9d06ad91d82e88c74d7e93b7eaadd462f80bc3a28be582b38a092bafaefda566>'}
        - {type: text, text: 'Do the images show this: "The person is stretching their leg"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3511478006839752
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3511478006839752}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.2196056842803955}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.102791786193848}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.928711891174316}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.288477897644043}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.77446460723877}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.689314842224121}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.81905460357666}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.860722541809082}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.262357711791992}
      created: 1798182378
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-pfTbwjVNV0yatUDqCh9pCiTgKIVpFF5A
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 212.582
        prompt_per_token_ms: 15.18442857142857
        prompt_per_second: 65.85693991024641
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 221589597
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A hand is seen holding a cylindrical object}
      created: 1798182379
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 155, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-g7LkRv19pSLEI8fbGS8yQbJ46Lccuu1A
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 253.216
        prompt_per_token_ms: 16.881066666666666
        prompt_per_second: 59.2379628459497
        predicted_n: 8
        predicted_ms: 250.478
        predicted_per_token_ms: 31.30975
        predicted_per_second: 31.938932760561805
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the hand doing? Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 793886561
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is holding a bottle}}]
      created: 1798182381
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 222, total_tokens: 226, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-g6eR9koJ7cX1bvmQ03dCBgmOgbBVweNt
      timings:
        cache_n: 140
        prompt_n: 82
        prompt_ms: 884.702
        prompt_per_token_ms: 10.789048780487805
        prompt_per_second: 92.68657694907438
        predicted_n: 4
        predicted_ms: 112.715
        predicted_per_token_ms: 28.17875
        predicted_per_second: 35.487734551745554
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2016128328
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is picking something up}}]
      created: 1798182382
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-u4kMkMhSK1sqvCy1Q1VaRBDwlyEhakO4
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 352.119
        prompt_per_token_ms: 14.671625
        prompt_per_second: 68.15877586838539
        predicted_n: 4
        predicted_ms: 117.715
        predicted_per_token_ms: 29.42875
        predicted_per_second: 33.98037633266788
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2095123533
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
        message: {role: assistant, content: The hand is not in an appropriate position to handle an item of this kind}
      created: 1798182382
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 13, prompt_tokens: 208, total_tokens: 221, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-yNFx58LJuoUJAnPH0U8rknER7xdhTpsh
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 48.28
        prompt_per_token_ms: 48.28
        prompt_per_second: 20.712510356255176
        predicted_n: 13
        predicted_ms: 478.345
        predicted_per_token_ms: 36.79576923076923
        predicted_per_second: 27.177037493859032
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 166770905
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is juggling the bottle}}]
      created: 1798182383
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-NR4HfyaF2MTworLWV5OQDC6UMHo4QC7k
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 58.405
        prompt_per_token_ms: 58.405
        prompt_per_second: 17.12182176183546
        predicted_n: 5
        predicted_ms: 148.778
        predicted_per_token_ms: 29.755599999999998
        predicted_per_second: 33.60711933215933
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 520637221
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
        message: {role: assistant, content: The hand is putting lipstick on the bottles}
      created: 1798182384
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Ktr1RlIbfk5xjLJlIdB5bDDHuBrabgPG
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 55.452
        prompt_per_token_ms: 55.452
        prompt_per_second: 18.033614657721994
        predicted_n: 7
        predicted_ms: 237.032
        predicted_per_token_ms: 33.861714285714285
        predicted_per_second: 29.53187755239799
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1015438824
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
        message: {role: assistant, content: The hand is placing something in the mouth}
      created: 1798182384
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-oxCqHo4EBpjdBXZYgw7HeZg1DaniOQZV
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 47.658
        prompt_per_token_ms: 47.658
        prompt_per_second: 20.98283604011918
        predicted_n: 6
        predicted_ms: 191.916
        predicted_per_token_ms: 31.986
        predicted_per_second: 31.263677859063343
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 172817287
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
        message: {role: assistant, content: The hand is adjusting something in the holder}
      created: 1798182385
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 208, total_tokens: 214, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-qs2eZLtnmEbZXJ3QlCADcSQbHxzRHfg7
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 50.103
        prompt_per_token_ms: 50.103
        prompt_per_second: 19.958884697523104
        predicted_n: 6
        predicted_ms: 182.3
        predicted_per_token_ms: 30.383333333333336
        predicted_per_second: 32.912781130005484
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in subject alone: what another real entity did, or a true account of only some segments. Never use an absent event.
            Name one thing the hand could be doing here. Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2078159503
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
        message: {role: assistant, content: The hand is clinking a bottle on an unspecified object}
      created: 1798182385
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 208, total_tokens: 218, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-qkuJoKzhfd1rTHQmhI49ZDg2UX4lynVY
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 51.594
        prompt_per_token_ms: 51.594
        prompt_per_second: 19.382098693646547
        predicted_n: 10
        predicted_ms: 325.069
        predicted_per_token_ms: 32.5069
        predicted_per_second: 30.762699611467102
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
        - {type: text, text: 'The hand is picking something up. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.45361819863319397
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.45361819863319397}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0172951221466064}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.047411918640137}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.510130882263184}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.515928268432617}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.003756523132324}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.275630950927734}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.324522972106934}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.43856143951416}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.452205657958984}
      created: 1798182386
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-dDpoNMdS3FAQhOFU0e6ubiL2aVAIJtwH
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 405.114
        prompt_per_token_ms: 19.291142857142855
        prompt_per_second: 51.83726062293577
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is putting lipstick on the bottles. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.17284613847732544
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.17284613847732544}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.847841501235962}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.212850570678711}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.03100299835205}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.457155227661133}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.663067817687988}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.678022384643555}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.7354097366333}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.913103103637695}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.934877395629883}
      created: 1798182387
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-GYS0TYIl7FXHsuqnsS0msduFB1WpktQV
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 306.194
        prompt_per_token_ms: 14.580666666666668
        prompt_per_second: 68.58396964016276
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is holding a bottle. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.16838863492012024
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16838863492012024}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8774398565292358}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.078934192657471}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.666965961456299}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.85029125213623}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.234251022338867}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.9234619140625}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.031673431396484}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.333011627197266}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.644248962402344}
      created: 1798182387
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-mEZ2K8PowsbMV0351aL0yCYZtlqyBrVj
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 347.001
        prompt_per_token_ms: 19.277833333333334
        prompt_per_second: 51.87304935720646
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is adjusting something in the holder. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.28727081418037415
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.28727081418037415}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3962911367416382}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.527337551116943}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.304734230041504}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.384392738342285}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.944930076599121}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.978341102600098}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.217138290405273}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.276992797851562}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.75349235534668}
      created: 1798182388
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-khhUisM89TUDnvRgmitQvKa8Y6mbuvTI
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 264.024
        prompt_per_token_ms: 13.2012
        prompt_per_second: 75.75068933127292
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is juggling the bottle. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5269343256950378
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5269343256950378}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8997141718864441}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.2307963371276855}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.496426105499268}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.923008441925049}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.127289772033691}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.135116577148438}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.227747917175293}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.40429973602295}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.57258415222168}
      created: 1798182389
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-JnPBvqtvludbxFWx8a3JW6va6zZKWFi4
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 246.838
        prompt_per_token_ms: 12.991473684210526
        prompt_per_second: 76.97356160720797
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is placing something in the mouth. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.12157157063484192
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.12157157063484192}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.180422782897949}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.196661949157715}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.781562805175781}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.16323184967041}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.461260795593262}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.02039623260498}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.091708183288574}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.126980781555176}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.27842903137207}
      created: 1798182389
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-mRqGMb9E5iA05iLSecXGadQPKMHy44B8
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 262.8
        prompt_per_token_ms: 13.14
        prompt_per_second: 76.10350076103501
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is clinking a bottle on an unspecified object. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.21051235496997833
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.21051235496997833}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.670162320137024}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.05493450164795}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.838314056396484}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.906547546386719}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.06525707244873}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.09415054321289}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.175615310668945}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.19096565246582}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.618326187133789}
      created: 1798182390
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-tuGpO8gCUqZbwZ9oe6jKErnGnuolXz8e
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 347.616
        prompt_per_token_ms: 14.484
        prompt_per_second: 69.04170118751726
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The hand is holding a bottle"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.014396869577467442
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.014396869577467442}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -4.264568328857422}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.622932434082031}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.219472885131836}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.687742233276367}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.971609115600586}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.54536247253418}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.597415924072266}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.876171112060547}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.880321502685547}
      created: 1798182390
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-OjJiwDLDURTi488mcEV9YRFG9OQuTH4y
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 338.075
        prompt_per_token_ms: 14.086458333333333
        prompt_per_second: 70.99016490423723
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The hand is adjusting something in the holder"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.520732581615448
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.520732581615448}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9031979441642761}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.225967407226562}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.560735702514648}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.898099899291992}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.276235580444336}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.42611312866211}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.486732482910156}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.356797218322754}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.420169830322266}
      created: 1798182391
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-ssD1IfHgmiwIxun8FcmBANp76cfHJI9y
      timings:
        cache_n: 150
        prompt_n: 16
        prompt_ms: 215.697
        prompt_per_token_ms: 13.4810625
        prompt_per_second: 74.17812950574185
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The hand is picking something up"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1560896933078766
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1560896933078766}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.937921404838562}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.008100509643555}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.629341125488281}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.79468059539795}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.388107299804688}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.131040573120117}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.456392288208008}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.60839557647705}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.830806732177734}
      created: 1798182392
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-sNnDCtFxrb5PZv7pYb8phOxXX3Zvmx8P
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 189.681
        prompt_per_token_ms: 13.548642857142857
        prompt_per_second: 73.80813049277471
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The hand is using one end of the syringe"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6442672610282898
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6442672610282898}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7470465898513794}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.871217727661133}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.996563911437988}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.132125854492188}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.31493854522705}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.418129920959473}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.735255241394043}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.980218887329102}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.1904878616333}
      created: 1798182393
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-qnoUHYDi7QYir5qLKx5Pf53tR4uhhtIT
      timings:
        cache_n: 150
        prompt_n: 17
        prompt_ms: 247.022
        prompt_per_token_ms: 14.53070588235294
        prompt_per_second: 68.81978123406012
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: Describe the main action in one short sentence.}
      - {role: assistant, content: A}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 59207490
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A hand is holding a cylindrical plastic object with a black cap}
      created: 1798182395
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 155, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-HlopQYyNleqbZKvJwbgxzQVNeMAomF2b
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 235.436
        prompt_per_token_ms: 15.695733333333333
        prompt_per_second: 63.71158191610458
        predicted_n: 12
        predicted_ms: 413.223
        predicted_per_token_ms: 34.43525
        predicted_per_second: 29.04000987360336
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
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the hand doing? Answer in one short sentence.
      - {role: assistant, content: The hand is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 1792558737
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
      created: 1798182397
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 222, total_tokens: 228, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-o4jJJu1sagi6I4hPVQ99i4zsVf19IUff
      timings:
        cache_n: 140
        prompt_n: 82
        prompt_ms: 969.708
        prompt_per_token_ms: 11.82570731707317
        prompt_per_second: 84.56153811250398
        predicted_n: 6
        predicted_ms: 179.672
        predicted_per_token_ms: 29.945333333333334
        predicted_per_second: 33.39418495925909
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
      seed: 261681100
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
        message: {role: assistant, content: The hand is holding a lid on an object}
      created: 1798182398
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-DSyGbhV3AhOrY45ARsaIDlA68W3HYZBD
      timings:
        cache_n: 184
        prompt_n: 24
        prompt_ms: 335.661
        prompt_per_token_ms: 13.985875
        prompt_per_second: 71.50071053831097
        predicted_n: 7
        predicted_ms: 278.09
        predicted_per_token_ms: 39.72714285714285
        predicted_per_second: 25.171707001330507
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
      seed: 1240896717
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
        message: {role: assistant, content: The hand is using it as if there are fingers as if it is to pick up}
      created: 1798182399
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 208, total_tokens: 222, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-KcO0j9QolKYtCTLqEJ8VAYBbdv23CuMO
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 54.861
        prompt_per_token_ms: 54.861
        prompt_per_second: 18.227885018501304
        predicted_n: 14
        predicted_ms: 500.568
        predicted_per_token_ms: 35.75485714285714
        predicted_per_second: 27.96822809288648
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
      seed: 1662765163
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
        message: {role: assistant, content: The hand is clasped against a light textured wall}
      created: 1798182400
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 208, total_tokens: 217, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-qlUJu1Ymp8j5X99dpUaIAmdCseHtdArX
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 49.264
        prompt_per_token_ms: 49.264
        prompt_per_second: 20.29879831113998
        predicted_n: 9
        predicted_ms: 320.798
        predicted_per_token_ms: 35.644222222222226
        predicted_per_second: 28.055037749611905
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
      seed: 850758802
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is dropping an object}}]
      created: 1798182400
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-BVPs16StnDIIV8nFU09N20N8bOgALEyg
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 50.184
        prompt_per_token_ms: 50.184
        prompt_per_second: 19.926669854933845
        predicted_n: 4
        predicted_ms: 106.811
        predicted_per_token_ms: 26.70275
        predicted_per_second: 37.449326380241736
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
      seed: 1495761723
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is handling an object}}]
      created: 1798182401
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-Icv5zwDyPEmivf7QpATXECa5GdliEmH8
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 47.695
        prompt_per_token_ms: 47.695
        prompt_per_second: 20.96655833944858
        predicted_n: 4
        predicted_ms: 153.101
        predicted_per_token_ms: 38.27525
        predicted_per_second: 26.126543915454505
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
      seed: 487378047
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is holding something}}]
      created: 1798182401
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-sQLBXVDOrHhhHZasfMlxLu7JFgxwLU4z
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 50.203
        prompt_per_token_ms: 50.203
        prompt_per_second: 19.919128338943885
        predicted_n: 3
        predicted_ms: 72.31
        predicted_per_token_ms: 24.103333333333335
        predicted_per_second: 41.48803761582077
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
      seed: 2071032307
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is holding something}}]
      created: 1798182402
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 208, total_tokens: 211, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-BE4Jk6DWTPzGTnJl5edm2ZwDqzmfH9Db
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 38.782
        prompt_per_token_ms: 38.782
        prompt_per_second: 25.78515806301893
        predicted_n: 3
        predicted_ms: 72.703
        predicted_per_token_ms: 24.234333333333336
        predicted_per_second: 41.26377178383285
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
      seed: 478245746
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
        message: {role: assistant, content: The hand is dropping it on the other side}
      created: 1798182402
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-vEiMxlrKmpy5AajZLsZBw9gJy79LTdKD
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 59.661
        prompt_per_token_ms: 59.661
        prompt_per_second: 16.761368398116023
        predicted_n: 7
        predicted_ms: 317.049
        predicted_per_token_ms: 45.29271428571428
        predicted_per_second: 22.078606146053136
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
      seed: 245026120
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The hand is possibly closing a cup}}
      created: 1798182403
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 208, total_tokens: 213, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-2gC1JxkNMU8m1LQH5HmbKeIqHX026xkf
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 65.959
        prompt_per_token_ms: 65.959
        prompt_per_second: 15.160933307054382
        predicted_n: 5
        predicted_ms: 250.262
        predicted_per_token_ms: 50.0524
        predicted_per_second: 19.97906194308365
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
      seed: 1128832065
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is opening the bottle}}]
      created: 1798182404
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-EyHKYJV6K4BLmcPfbUvllRexE4Q5itGu
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 63.303
        prompt_per_token_ms: 63.303
        prompt_per_second: 15.797039634772444
        predicted_n: 4
        predicted_ms: 165.148
        predicted_per_token_ms: 41.287
        predicted_per_second: 24.220699009373412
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
      seed: 1294482737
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
        message: {role: assistant, content: The hand is manipulating a container for storing liquids}
      created: 1798182405
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 208, total_tokens: 215, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-FYze6l3JW6T9FSRMejcYKai74oHwaOfR
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 62.813
        prompt_per_token_ms: 62.813
        prompt_per_second: 15.920271281422634
        predicted_n: 7
        predicted_ms: 328.134
        predicted_per_token_ms: 46.876285714285714
        predicted_per_second: 21.332748206525384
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
      seed: 637152400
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
        message: {role: assistant, content: The hand is putting the clear plastic into an empty hard plastic tray}
      created: 1798182406
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 208, total_tokens: 219, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-FsB8BD9fTUAJRvob235R4Pm9VjC7nPBm
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 109.131
        prompt_per_token_ms: 109.131
        prompt_per_second: 9.163299154227488
        predicted_n: 11
        predicted_ms: 651.318
        predicted_per_token_ms: 59.21072727272727
        predicted_per_second: 16.88883156921811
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
      seed: 1013147505
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The hand is touching the liquid}}]
      created: 1798182407
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 208, total_tokens: 212, prompt_tokens_details: {cached_tokens: 207}}
      id: chatcmpl-0xXdLyDPkAsKoaqsCaoD4mLeVSnioFCK
      timings:
        cache_n: 207
        prompt_n: 1
        prompt_ms: 39.361
        prompt_per_token_ms: 39.361
        prompt_per_second: 25.405858590991084
        predicted_n: 4
        predicted_ms: 163.376
        predicted_per_token_ms: 40.844
        predicted_per_second: 24.483400254627362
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
        - {type: text, text: 'The hand is manipulating a container for storing liquids. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.20168966054916382
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.20168966054916382}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7074995040893555}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.490250587463379}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.279841423034668}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.028085708618164}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.061378479003906}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.265606880187988}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.510682106018066}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.64035415649414}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.658977508544922}
      created: 1798182408
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-awmfRt0gScKvUPcIWOiRBfNE0DTdcnLp
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 419.221
        prompt_per_token_ms: 17.467541666666666
        prompt_per_second: 57.249040482227755
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.11080005764961243
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.11080005764961243}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.265493631362915}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.87978982925415}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.930588245391846}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.382482528686523}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.918715476989746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.502628326416016}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.770889282226562}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.813241958618164}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.084895133972168}
      created: 1798182409
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-AMXUB58WvjF3FzK8RUfMppV7Wat9wiIU
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 457.024
        prompt_per_token_ms: 22.8512
        prompt_per_second: 43.76137795826915
        predicted_n: 1
        predicted_ms: 0.001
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
          text: The hand is putting the clear plastic into an empty hard plastic tray. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.4633578658103943
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.4633578658103943}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.9991816282272339}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.442234039306641}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.918033599853516}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.39244556427002}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.94209098815918}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.953542709350586}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.01478385925293}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.061004638671875}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.227288246154785}
      created: 1798182411
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-7M7ceU0nwkSgYJsjES7ujgHCKuW20C4q
      timings:
        cache_n: 143
        prompt_n: 25
        prompt_ms: 644.804
        prompt_per_token_ms: 25.79216
        prompt_per_second: 38.77147164099479
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is opening the bottle. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.4602925479412079
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4602925479412079}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0023038387298584}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.59387731552124}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.8480072021484375}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.280232429504395}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.462449073791504}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.546289443969727}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.584526062011719}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.041412353515625}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.105981826782227}
      created: 1798182412
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Decc6VxyEyzA2CCoc7zeBgLiA3yuOmze
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 361.92
        prompt_per_token_ms: 20.10666666666667
        prompt_per_second: 49.734748010610076
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is dropping an object. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6699896454811096
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6699896454811096}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.722811758518219}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.599482536315918}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.653702735900879}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.654637336730957}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.78905963897705}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.951075553894043}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.963075637817383}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.204073905944824}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.385014533996582}
      created: 1798182412
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-bj32n6A6BOBn3tazrq9zizSAURtYupps
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 241.433
        prompt_per_token_ms: 13.412944444444443
        prompt_per_second: 74.55484544366345
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is touching the liquid. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.44228383898735046
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.44228383898735046}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.033615231513977}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.770172119140625}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.349258422851562}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.454378128051758}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.137666702270508}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.567876815795898}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.639762878417969}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.741188049316406}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.980955123901367}
      created: 1798182413
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-tnRcydXHm1WLJ83h6YcI1beBN6qinRFY
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 355.852
        prompt_per_token_ms: 19.769555555555556
        prompt_per_second: 50.58282656834864
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The hand is handling an object. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.07923420518636703
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.07923420518636703}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.58828067779541}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.665783882141113}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.323796272277832}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.778473854064941}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.959073066711426}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.621004104614258}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.855170249938965}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.95046329498291}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.084855079650879}
      created: 1798182414
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-q5kjyTXKTBEQnU8yP22eEZtj6SqGTRzj
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 355.346
        prompt_per_token_ms: 19.741444444444443
        prompt_per_second: 50.654854704991756
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.0018749517621472478
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0018749517621472478}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -6.34636116027832}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.152750015258789}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.435586929321289}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -13.978647232055664}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -14.144693374633789}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -14.98077392578125}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -15.423078536987305}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -15.613138198852539}
            - {id: 16096, token: ' Sure', bytes: [32, 83, 117, 114, 101], logprob: -15.795889854431152}
      created: 1798182415
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-s1zlbWaCj9FF54rAfn61LanMcPRdQVOV
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 418.978
        prompt_per_token_ms: 16.114538461538462
        prompt_per_second: 62.05576426447212
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The hand is touching the liquid"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.42555317282676697
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.42555317282676697}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.0621192455291748}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.8199357986450195}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.525795936584473}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.637358665466309}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.40135669708252}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.620327949523926}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.085304260253906}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.321333885192871}
            - {id: 3349, token: ' Not', bytes: [32, 78, 111, 116], logprob: -11.372502326965332}
      created: 1798182415
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-dTIDZ4sfDOYuBjMWO3Okdw6Tn9ZSsxVo
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 206.891
        prompt_per_token_ms: 14.777928571428571
        prompt_per_second: 67.66848243761208
        predicted_n: 1
        predicted_ms: 0.001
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
          text: 'Do the images show this: "The hand is manipulating a container for storing liquids"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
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
            logprob: -0.06261090934276581
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.06261090934276581}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.8086836338043213}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.152231216430664}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.681083679199219}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.855281829833984}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.926871299743652}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.309026718139648}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -13.19856071472168}
            - {id: 10539, token: 'Yes', bytes: [89, 101, 115], logprob: -13.318486213684082}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -13.609806060791016}
      created: 1798182416
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-oL9N69o6CLmeOsEpEM6Ey67vcrSAAcXo
      timings:
        cache_n: 150
        prompt_n: 17
        prompt_ms: 247.794
        prompt_per_token_ms: 14.576117647058824
        prompt_per_second: 68.6053738185751
        predicted_n: 1
        predicted_ms: 0.001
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
      temperature: 0.7
      seed: 628356939
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: A cartoon character with rabbit ears is shown in a grassy area}
      created: 1798182418
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 12, prompt_tokens: 155, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-xfBtTTQj8Vp3pOadgpe0Sv4V9RSAeMcM
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 250.617
        prompt_per_token_ms: 16.7078
        prompt_per_second: 59.85228456170172
        predicted_n: 12
        predicted_ms: 430.474
        predicted_per_token_ms: 35.87283333333333
        predicted_per_second: 27.87624804285509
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            The last try was rejected. multi_true: the frames show a wrong option too
            What is the cartoon character doing? Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 16
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 0.7
      seed: 524229073
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The cartoon character is sitting on the grass}
      created: 1798182420
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 224, total_tokens: 229, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Cc6xgPyDmmzGJM1UrPcxcwmp8MqnD8TZ
      timings:
        cache_n: 140
        prompt_n: 84
        prompt_ms: 1120.677
        prompt_per_token_ms: 13.341392857142855
        prompt_per_second: 74.95469256529759
        predicted_n: 5
        predicted_ms: 170.171
        predicted_per_token_ms: 34.0342
        predicted_per_second: 29.38220965969525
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 900692060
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
        message: {role: assistant, content: The cartoon character is rolling on the ground}
      created: 1798182422
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 210, total_tokens: 215, prompt_tokens_details: {cached_tokens: 184}}
      id: chatcmpl-oGwcMDk5JGsLmZUgS0p3T5NgP52qfIeo
      timings:
        cache_n: 184
        prompt_n: 26
        prompt_ms: 366.988
        prompt_per_token_ms: 14.114923076923077
        prompt_per_second: 70.84700317176583
        predicted_n: 5
        predicted_ms: 167.237
        predicted_per_token_ms: 33.4474
        predicted_per_second: 29.89769010446253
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1423646452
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
        message: {role: assistant, content: The cartoon character is playing the piano}
      created: 1798182422
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 210, total_tokens: 215, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-GIwvLKUkHmge7hsfOytPJNaZOQJurFXN
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 52.974
        prompt_per_token_ms: 52.974
        prompt_per_second: 18.877185034167706
        predicted_n: 5
        predicted_ms: 154.113
        predicted_per_token_ms: 30.8226
        predicted_per_second: 32.443726356634414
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 343000735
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
        message: {role: assistant, content: The cartoon character is talking to the human}
      created: 1798182423
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 210, total_tokens: 215, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-kgRr8BlLoQDnTr2P30da6prypvEJRxd3
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 52.64
        prompt_per_token_ms: 52.64
        prompt_per_second: 18.996960486322187
        predicted_n: 5
        predicted_ms: 163.352
        predicted_per_token_ms: 32.6704
        predicted_per_second: 30.608746755472843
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1116567873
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
        message: {role: assistant, content: The cartoon character is doing nothing at all}
      created: 1798182424
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 210, total_tokens: 215, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-FfcGn2RC3pQHKYEFFk6FDfqzIT56haFm
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 52.812
        prompt_per_token_ms: 52.812
        prompt_per_second: 18.93509050973264
        predicted_n: 5
        predicted_ms: 208.826
        predicted_per_token_ms: 41.7652
        predicted_per_second: 23.943378698054843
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 146776967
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
        message: {role: assistant, content: The cartoon character is using his thumb to push on an unnaturally thick grass head}
      created: 1798182425
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 210, total_tokens: 224, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-LTyu6VEEJ0mEBcvg47DW9L2v6r7hj7Fp
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 60.968
        prompt_per_token_ms: 60.968
        prompt_per_second: 16.402046975462536
        predicted_n: 14
        predicted_ms: 571.973
        predicted_per_token_ms: 40.85521428571428
        predicted_per_second: 24.476679843279317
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 893810440
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The cartoon character is angry}}]
      created: 1798182426
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 210, total_tokens: 212, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-ATb9VWYdFg9TtVPtEZpfqgOzIsQUBKbM
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 60.484
        prompt_per_token_ms: 60.484
        prompt_per_second: 16.533298062297465
        predicted_n: 2
        predicted_ms: 62.793
        predicted_per_token_ms: 31.3965
        predicted_per_second: 31.85068399343876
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in manner alone: the same kind of action, done in another way that is also seen. Never use an absent event.
            Name one thing the cartoon character could be doing here. Answer in one short sentence.
      - {role: assistant, content: The cartoon character is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 2014818149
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
        message: {role: assistant, content: The cartoon character is lying on its side with it's paws stretched out}
      created: 1798182427
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 210, total_tokens: 221, prompt_tokens_details: {cached_tokens: 209}}
      id: chatcmpl-KUtqoVw4ajwt5gIxiTCHYdfdUGLm5uCy
      timings:
        cache_n: 209
        prompt_n: 1
        prompt_ms: 59.2
        prompt_per_token_ms: 59.2
        prompt_per_second: 16.89189189189189
        predicted_n: 11
        predicted_ms: 391.793
        predicted_per_token_ms: 35.61754545454546
        predicted_per_second: 28.076050363329614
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
        - {type: text, text: 'The cartoon character is doing nothing at all. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.40258416533470154
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.40258416533470154}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1084843873977661}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.178841590881348}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.314144134521484}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.116900444030762}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.117443084716797}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.972070693969727}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.972259521484375}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.023574829101562}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.200003623962402}
      created: 1798182427
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-n7JoBn8mTKVU8nQcIhLEpO2LzSUXAMAW
      timings:
        cache_n: 140
        prompt_n: 23
        prompt_ms: 322.211
        prompt_per_token_ms: 14.00917391304348
        prompt_per_second: 71.38179640049533
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The cartoon character is sitting on the grass. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.16644564270973206
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16644564270973206}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8872936964035034}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.498000144958496}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.788862228393555}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.09717082977295}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.430684089660645}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.659162521362305}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.729744911193848}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.032994270324707}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.03805160522461}
      created: 1798182428
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-MdixNfFeocNTuSWlScGV0QYgjOEhsiUx
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 279.365
        prompt_per_token_ms: 14.70342105263158
        prompt_per_second: 68.01138295777925
        predicted_n: 1
        predicted_ms: 0.001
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
          text: The cartoon character is using his thumb to push on an unnaturally thick grass head. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.13987542688846588
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.13987542688846588}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.0436878204345703}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.182807922363281}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.786599159240723}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.747859954833984}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.081583023071289}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.178726196289062}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.195171356201172}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.202898025512695}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.438735961914062}
      created: 1798182428
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 172, total_tokens: 173, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-s6VO6yLS7sjCmcMLVw0gZOCGaNc3xMVO
      timings:
        cache_n: 144
        prompt_n: 28
        prompt_ms: 364.446
        prompt_per_token_ms: 13.015928571428573
        prompt_per_second: 76.82894036427894
        predicted_n: 1
        predicted_ms: 0.001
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
          text: The cartoon character is lying on its side with it's paws stretched out. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.20634327828884125
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.20634327828884125}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.6994158029556274}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.945423603057861}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.546949863433838}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.204699516296387}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.652918815612793}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.663280487060547}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.787711143493652}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.139548301696777}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.233345985412598}
      created: 1798182429
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-buYQnCaB6SHkklj6OmZhxDIltwD9zMhD
      timings:
        cache_n: 144
        prompt_n: 25
        prompt_ms: 358.692
        prompt_per_token_ms: 14.34768
        prompt_per_second: 69.6976793460685
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The cartoon character is playing the piano. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6937716007232666
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6937716007232666}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6957095265388489}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.306184768676758}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.434492111206055}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.041996002197266}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.118422508239746}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.196342468261719}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.386266708374023}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.427366256713867}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.434144973754883}
      created: 1798182430
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-oILXvtMrTJqHLvINS8LFBrTmPAioLxen
      timings:
        cache_n: 144
        prompt_n: 18
        prompt_ms: 262.653
        prompt_per_token_ms: 14.591833333333334
        prompt_per_second: 68.53148450617354
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The cartoon character is talking to the human. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6016525626182556
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6016525626182556}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7977432608604431}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.024518966674805}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.401041030883789}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.925434112548828}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.169289588928223}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.179481506347656}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.20458984375}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.522868156433105}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.675507545471191}
      created: 1798182430
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-BVr3UKwGtvzoqbBNp6iANZFRRkP7761H
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 282.601
        prompt_per_token_ms: 14.873736842105263
        prompt_per_second: 67.23260002618532
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The cartoon character is rolling on the ground. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.11016228049993515
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.11016228049993515}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.2708964347839355}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.9798197746276855}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.326488494873047}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.895585060119629}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.934603691101074}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.008064270019531}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.27223014831543}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.277101516723633}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.320356369018555}
      created: 1798182431
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-MmjjdXLAE8hApKYAlEX6Yrtpvf1cxKew
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 617.565
        prompt_per_token_ms: 32.50342105263158
        prompt_per_second: 30.76599224373143
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The cartoon character is sitting on the grass"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1495102196931839
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1495102196931839}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.976069450378418}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.893582344055176}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.770073890686035}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.899418830871582}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.090961456298828}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.709124565124512}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.051820755004883}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.182295799255371}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.411543846130371}
      created: 1798182432
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ChyXIvpf5bZaZgPPiw2KF1E0tDWxerko
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 541.993
        prompt_per_token_ms: 20.845884615384616
        prompt_per_second: 47.97109925773948
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The cartoon character is doing nothing at all"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5078022480010986
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5078022480010986}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.923052966594696}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.702739715576172}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.707234382629395}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -8.949749946594238}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.599665641784668}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.167487144470215}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.337733268737793}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -10.433363914489746}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.475634574890137}
      created: 1798182433
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-mZQZ5GDcanJQJADSYL09dcUrNAuMtNh1
      timings:
        cache_n: 151
        prompt_n: 15
        prompt_ms: 301.508
        prompt_per_token_ms: 20.10053333333333
        prompt_per_second: 49.74992371678364
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The cartoon character is playing the piano"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.023089220747351646
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.023089220747351646}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -3.7890498638153076}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.152804374694824}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.657797813415527}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.954121589660645}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.477339744567871}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.627339363098145}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.10659122467041}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.112395286560059}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.261807441711426}
      created: 1798182434
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-HqbCcdlOLOALzOx1jJbBN7YGuUMg7P1q
      timings:
        cache_n: 151
        prompt_n: 14
        prompt_ms: 277.625
        prompt_per_token_ms: 19.830357142857142
        prompt_per_second: 50.427735254389916
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The cartoon character is talking to the human"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.07291991263628006
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.07291991263628006}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.6587657928466797}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.714723587036133}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.872386932373047}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.879064559936523}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -11.026288986206055}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.105120658874512}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.564598083496094}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.67999267578125}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -12.187379837036133}
      created: 1798182435
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-aFWyoIL4MVEQWYis3owP32F9USjf0mUo
      timings:
        cache_n: 151
        prompt_n: 15
        prompt_ms: 315.288
        prompt_per_token_ms: 21.0192
        prompt_per_second: 47.57554997335769
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the cartoon character doing?" Do its words already tell us this: "The cartoon character is sitting on the grass"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.43466487526893616
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.43466487526893616}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.2413817644119263}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -3.9566166400909424}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.177414894104004}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.934697151184082}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.058341026306152}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.085352897644043}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -6.2006330490112305}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.272077560424805}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -6.282387733459473}
      created: 1798182436
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-Tz4DcVMZHFeXPxl1lNXccqjtLvBLu4rh
      timings:
        cache_n: 3
        prompt_n: 38
        prompt_ms: 682.218
        prompt_per_token_ms: 17.953105263157894
        prompt_per_second: 55.70067046017549
        predicted_n: 1
        predicted_ms: 0.001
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
          What is the cartoon character doing?
          A. The cartoon character is sitting on the grass
          B. The cartoon character is doing nothing at all
          C. The cartoon character is playing the piano
          D. The cartoon character is talking to the human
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
      created: 1798182437
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 66, total_tokens: 67, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-e3UwKeDpKKirjRaeckeGMn3fBwNcOGtg
      timings:
        cache_n: 3
        prompt_n: 63
        prompt_ms: 1016.505
        prompt_per_token_ms: 16.135
        prompt_per_second: 61.97706848466068
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.3111518919467926
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3111518919467926}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.6074641942977905}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.109329700469971}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -4.919331073760986}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.433988094329834}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.791748523712158}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -5.966603755950928}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.110044002532959}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.204433917999268}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.232183933258057}
      created: 1798182438
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 42, total_tokens: 43, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-JZWLx9AJH8zFCk6VGGzoBpRk7ugXZTQG
      timings:
        cache_n: 25
        prompt_n: 17
        prompt_ms: 289.706
        prompt_per_token_ms: 17.041529411764706
        prompt_per_second: 58.68017921617087
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182439
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-jNdmWuxYI6Clgicea7js4bJhaPTFVs0q
      timings:
        cache_n: 140
        prompt_n: 67
        prompt_ms: 897.907
        prompt_per_token_ms: 13.401597014925374
        prompt_per_second: 74.61797268536719
        predicted_n: 2
        predicted_ms: 42.458
        predicted_per_token_ms: 21.229
        predicted_per_second: 47.10537472325593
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
      created: 1798182450
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 160, total_tokens: 167, prompt_tokens_details: {cached_tokens: 75}}
      id: chatcmpl-O4D2JKot8wRRk0OEWgHfkmRvB5FZVNEQ
      timings:
        cache_n: 75
        prompt_n: 85
        prompt_ms: 10490.189
        prompt_per_token_ms: 123.41398823529413
        prompt_per_second: 8.10280920582079
        predicted_n: 7
        predicted_ms: 306.003
        predicted_per_token_ms: 43.71471428571429
        predicted_per_second: 22.87559272294716
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: |-
          What is the video about?
          A. The video shows a man riding a dirt bike on a dirt trail
          B. The video shows a large group of people gathered around a person on stage
          C. The video shows a rabbit sitting on a grassy hill
          D. The video shows a cat playing with a toy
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
      created: 1798182453
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 80, total_tokens: 81, prompt_tokens_details: {cached_tokens: 19}}
      id: chatcmpl-KXjKM5pIp6v5EKhPoXiGamLr3v7Hnrg0
      timings:
        cache_n: 19
        prompt_n: 61
        prompt_ms: 1028.474
        prompt_per_token_ms: 16.86022950819672
        prompt_per_second: 59.31117364172551
        predicted_n: 1
        predicted_ms: 0.001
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
      created: 1798182454
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 207, total_tokens: 209, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-X5zTPzxJFbsV5Y02ABIhnGmQgV4R1JiZ
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 77.053
        prompt_per_token_ms: 77.053
        prompt_per_second: 12.978080022841421
        predicted_n: 2
        predicted_ms: 56.36
        predicted_per_token_ms: 28.18
        predicted_per_second: 35.486160397445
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a man flying in a black helicopter with a parachute}
      created: 1798182455
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 27, total_tokens: 38, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-E3gHWZjdl8E3wYwykNpZy9oQ9RfaTLtF
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 51.36
        prompt_per_token_ms: 51.36
        prompt_per_second: 19.470404984423677
        predicted_n: 11
        predicted_ms: 440.227
        predicted_per_token_ms: 40.02063636363636
        predicted_per_second: 24.98710892335091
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
            A. The video shows a man riding a dirt bike on a dirt trail
            B. The video shows a large group of people gathered around a person on stage
            C. The video shows a rabbit sitting on a grassy hill
            D. The video shows a cat playing with a toy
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
      created: 1798182466
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 149, total_tokens: 150, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-P2ffqFFu9dciNkQpP4uqhDnOLlD7oAtJ
      timings:
        cache_n: 7
        prompt_n: 142
        prompt_ms: 9338.087
        prompt_per_token_ms: 65.76117605633803
        prompt_per_second: 15.20654069725416
        predicted_n: 1
        predicted_ms: 0.001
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The large rabbit is carrying someone through a grassy field}
      created: 1798182467
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 207, total_tokens: 214, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-HZfRzM0Vlik7FLBeYmmPxsx78zWKyyt8
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 39.218
        prompt_per_token_ms: 39.218
        prompt_per_second: 25.49849558876026
        predicted_n: 7
        predicted_ms: 322.886
        predicted_per_token_ms: 46.12657142857143
        predicted_per_second: 21.679478205930266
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
        message: {role: assistant, content: The video shows a child playing in a parking lot}
      created: 1798182468
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 27, total_tokens: 35, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-kFCaZebT2yyVpGBIPgGpCgVOS6h0uFMJ
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 56.816
        prompt_per_token_ms: 56.816
        prompt_per_second: 17.600675865953253
        predicted_n: 8
        predicted_ms: 403.989
        predicted_per_token_ms: 50.498625
        predicted_per_second: 19.802519375527552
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
            A. The video shows a large group of people gathered around a person on stage
            B. The video shows a rabbit sitting on a grassy hill
            C. The video shows a cat playing with a toy
            D. The video shows a man riding a dirt bike on a dirt trail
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
      created: 1798182470
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 149, total_tokens: 150, prompt_tokens_details: {cached_tokens: 85}}
      id: chatcmpl-MdPfTcF0BMqJvLACedXiJJRHdd1yZIpG
      timings:
        cache_n: 85
        prompt_n: 64
        prompt_ms: 1042.002
        prompt_per_token_ms: 16.28128125
        prompt_per_second: 61.420227600330904
        predicted_n: 1
        predicted_ms: 0.001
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The large rabbit is screaming as it contemplates running}
      created: 1798182471
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 8, prompt_tokens: 207, total_tokens: 215, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-pjTOscrbjAVzvUKYK7PRqr55h5PAf3RN
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 67.207
        prompt_per_token_ms: 67.207
        prompt_per_second: 14.879402443197883
        predicted_n: 8
        predicted_ms: 449.201
        predicted_per_token_ms: 56.150125
        predicted_per_second: 17.809399355744976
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The video shows a dog chasing a bird with its paws}
      created: 1798182472
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 27, total_tokens: 36, prompt_tokens_details: {cached_tokens: 26}}
      id: chatcmpl-SGWDOb862Q4ZyNLmrb6m3u87gBWWVnZT
      timings:
        cache_n: 26
        prompt_n: 1
        prompt_ms: 53.656
        prompt_per_token_ms: 53.656
        prompt_per_second: 18.637244669748025
        predicted_n: 9
        predicted_ms: 454.861
        predicted_per_token_ms: 50.54011111111111
        predicted_per_second: 19.78626437527069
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is walking along}}
      created: 1798182473
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 207, total_tokens: 210, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-t7VaXK2QTwTkRMFTlDeMAtywjDZc8csj
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 61.812
        prompt_per_token_ms: 61.812
        prompt_per_second: 16.178088397075
        predicted_n: 3
        predicted_ms: 104.72
        predicted_per_token_ms: 34.906666666666666
        predicted_per_second: 28.647822765469822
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
            logprob: -0.18458937108516693
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18458937108516693}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7827491760253906}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.17689323425293}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.89053726196289}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.003243446350098}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -12.43208122253418}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.692316055297852}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.857739448547363}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.940496444702148}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.969070434570312}
      created: 1798182474
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-dXlp2EhVurASUw0Ulcxy42GIpbh7FUIl
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 543.549
        prompt_per_token_ms: 20.131444444444444
        prompt_per_second: 49.67353449275043
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: The large rabbit is in the middle of sniffing out seeds}
      created: 1798182475
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 207, total_tokens: 216, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-a7W8fsCZlDAFsUfIvfrFupBIO3wXAoYY
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 116.666
        prompt_per_token_ms: 116.666
        prompt_per_second: 8.571477551300294
        predicted_n: 9
        predicted_ms: 416.977
        predicted_per_token_ms: 46.330777777777776
        predicted_per_second: 21.583924293186435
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
          text: 'Do the images show this: "The video shows a child playing in a parking lot"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0017869932344183326
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0017869932344183326}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.631399154663086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.8254241943359375}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.998886108398438}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.335919380187988}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.260287284851074}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.512259483337402}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.525670051574707}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.545181274414062}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -14.320821762084961}
      created: 1798182476
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-H4jqlGVaTDS9spLV4gemU8V4mPersQuu
      timings:
        cache_n: 151
        prompt_n: 17
        prompt_ms: 548.131
        prompt_per_token_ms: 32.242999999999995
        prompt_per_second: 31.014483763917752
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: The large rabbit is eating vegetables}
      created: 1798182477
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 207, total_tokens: 210, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-C5UwwG6GAAEZKM80FgtD6h07RHRUmjM1
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 92.107
        prompt_per_token_ms: 92.107
        prompt_per_second: 10.856938126309618
        predicted_n: 3
        predicted_ms: 143.603
        predicted_per_token_ms: 47.86766666666667
        predicted_per_second: 20.8909284624973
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
          text: 'Do the images show this: "The video shows a man flying in a black helicopter with a parachute"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0009852731600403786
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0009852731600403786}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -7.270874977111816}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.480746269226074}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.151841163635254}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.468951225280762}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.629779815673828}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.40727710723877}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.46961784362793}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.786991119384766}
            - {id: 810, token: ' Un', bytes: [32, 85, 110], logprob: -13.811402320861816}
      created: 1798182478
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 171, total_tokens: 172, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-BgVZRaxEsJT0aXjtVXqYBBYvkwY1yr89
      timings:
        cache_n: 151
        prompt_n: 20
        prompt_ms: 452.484
        prompt_per_token_ms: 22.6242
        prompt_per_second: 44.200457916744014
        predicted_n: 1
        predicted_ms: 0.001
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large rabbit is possibly lying}}
      created: 1798182478
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 207, total_tokens: 211, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-HwrcpMeNL7afDzFVTIHWbTgi9JXkqMpn
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 71.131
        prompt_per_token_ms: 71.131
        prompt_per_second: 14.058567994264104
        predicted_n: 4
        predicted_ms: 229.224
        predicted_per_token_ms: 57.306
        predicted_per_second: 17.45017973685129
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
          text: 'Do the images show this: "The video shows a dog chasing a bird with its paws"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.0012711613671854138
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.0012711613671854138}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -6.923338890075684}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.477690696716309}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.714171409606934}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.596861839294434}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -13.081158638000488}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -13.775456428527832}
            - {id: 5230, token: 'No', bytes: [78, 111], logprob: -13.817048072814941}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -13.98755168914795}
            - {id: 11677, token: ' Na', bytes: [32, 78, 97], logprob: -14.526121139526367}
      created: 1798182479
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 169, total_tokens: 170, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-T0fClDKTlyKYgF4Z3tly7xwTCBTZCFkn
      timings:
        cache_n: 151
        prompt_n: 18
        prompt_ms: 347.051
        prompt_per_token_ms: 19.28061111111111
        prompt_per_second: 51.86557595281385
        predicted_n: 1
        predicted_ms: 0.001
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The large rabbit is relaxing in it's area of favorite ground}
      created: 1798182480
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 207, total_tokens: 216, prompt_tokens_details: {cached_tokens: 206}}
      id: chatcmpl-EujIF5LIa2Ehd1LHbb4aVGAbmAgpKzpE
      timings:
        cache_n: 206
        prompt_n: 1
        prompt_ms: 135.705
        prompt_per_token_ms: 135.705
        prompt_per_second: 7.368925242253416
        predicted_n: 9
        predicted_ms: 425.169
        predicted_per_token_ms: 47.241
        predicted_per_second: 21.168053174149573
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
            logprob: -0.3572884798049927
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3572884798049927}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.4166051149368286}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -4.248830795288086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.164417266845703}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.421640396118164}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -5.854440689086914}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -6.021222114562988}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -6.1658935546875}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.22836971282959}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -6.371269226074219}
      created: 1798182480
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 41, total_tokens: 42, prompt_tokens_details: {cached_tokens: 25}}
      id: chatcmpl-jGpDOzGVe2XpNjionro8PT186mnKwyI3
      timings:
        cache_n: 25
        prompt_n: 16
        prompt_ms: 304.196
        prompt_per_token_ms: 19.01225
        prompt_per_second: 52.59766729345553
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large rabbit is eating vegetables. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6465412974357605
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6465412974357605}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.744449257850647}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.556788444519043}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.609186172485352}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.167013168334961}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.576105117797852}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.807674407958984}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.81512451171875}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.987771034240723}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.00054931640625}
      created: 1798182481
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-k2Ghqy2nAB62PEcAh8cFqigCNIyxs30z
      timings:
        cache_n: 140
        prompt_n: 21
        prompt_ms: 424.792
        prompt_per_token_ms: 20.228190476190473
        prompt_per_second: 49.435959245936836
        predicted_n: 1
        predicted_ms: 0.001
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
          A. The video shows a child playing in a parking lot
          B. The video shows a man flying in a black helicopter with a parachute
          C. The video shows a dog chasing a bird with its paws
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
      choices: [{finish_reason: length, index: 0, message: {role: assistant, content: 'Answer: B'}}]
      created: 1798182483
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 77, total_tokens: 78, prompt_tokens_details: {cached_tokens: 9}}
      id: chatcmpl-9PUQFceWYWx5NZ870v2qaYrGjMQELAEt
      timings:
        cache_n: 9
        prompt_n: 68
        prompt_ms: 1111.849
        prompt_per_token_ms: 16.350720588235294
        prompt_per_second: 61.15938405305037
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.200382262468338
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.200382262468338}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7148666381835938}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.602811813354492}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.017881393432617}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.4656982421875}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.770759582519531}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.793992042541504}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.80783748626709}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.899658203125}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.252958297729492}
      created: 1798182483
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-gxZbw2iXFUv9Aauzl2ekJhvMIQnvlOq1
      timings:
        cache_n: 144
        prompt_n: 19
        prompt_ms: 437.047
        prompt_per_token_ms: 23.00247368421053
        prompt_per_second: 43.473585220811486
        predicted_n: 1
        predicted_ms: 0.001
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
          text: The large rabbit is relaxing in it's area of favorite ground. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.10974173247814178
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.10974173247814178}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.296408176422119}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.684790134429932}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.306795597076416}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.081295013427734}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.097511291503906}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.190085411071777}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.223527908325195}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.329802513122559}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.616425514221191}
      created: 1798182484
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-PHisyFAVPPGuScbIzrZuLF5Lgtim3Xn3
      timings:
        cache_n: 144
        prompt_n: 23
        prompt_ms: 438.874
        prompt_per_token_ms: 19.081478260869567
        prompt_per_second: 52.406841143471695
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large rabbit is screaming as it contemplates running. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3965294659137726
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3965294659137726}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1199982166290283}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.349726676940918}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.885785102844238}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.67882251739502}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.843873977661133}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.981416702270508}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.036880493164062}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.043486595153809}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.148298263549805}
      created: 1798182485
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-x0cElw9FZxcF8GNn5XkEzR83gezuLIti
      timings:
        cache_n: 144
        prompt_n: 21
        prompt_ms: 362.482
        prompt_per_token_ms: 17.26104761904762
        prompt_per_second: 57.93391120110791
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.2835626006126404
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2835626006126404}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4045952558517456}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.88358211517334}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.898187637329102}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.305708885192871}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.714564323425293}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.757060050964355}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.992514610290527}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.166518211364746}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.285635948181152}
      created: 1798182486
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-iZjSuMgQ5sR5WlvEYUhy8yC5np1rvMsI
      timings:
        cache_n: 144
        prompt_n: 16
        prompt_ms: 292.623
        prompt_per_token_ms: 18.2889375
        prompt_per_second: 54.67786195890275
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large rabbit is walking along. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6498115062713623
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6498115062713623}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7421672344207764}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.886919975280762}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.371728897094727}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.3800687789917}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.966706275939941}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.304536819458008}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.593864440917969}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.687254905700684}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.711400985717773}
      created: 1798182487
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-JfGGTsmXj4l0PmAhswGY32puedfuTyWx
      timings:
        cache_n: 144
        prompt_n: 17
        prompt_ms: 310.029
        prompt_per_token_ms: 18.237
        prompt_per_second: 54.83358008444371
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large rabbit is carrying someone through a grassy field. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5836458206176758
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5836458206176758}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8184136748313904}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.424665451049805}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.898177146911621}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.024971008300781}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.893800735473633}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.1074857711792}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.154792785644531}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.187653541564941}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.273869514465332}
      created: 1798182488
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 144}}
      id: chatcmpl-hA5UgpkLh1nTV2it5iaGgquKwA5zRESi
      timings:
        cache_n: 144
        prompt_n: 21
        prompt_ms: 302.272
        prompt_per_token_ms: 14.39390476190476
        prompt_per_second: 69.47385136565742
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.052082471549510956
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.052082471549510956}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.9852852821350098}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.164188385009766}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.861750602722168}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.48470687866211}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.851041793823242}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.317262649536133}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.439974784851074}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.500953674316406}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -12.669092178344727}
      created: 1798182489
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-GJGtBPpF9u2eUblADGbKao3RZICw5pEY
      timings:
        cache_n: 140
        prompt_n: 26
        prompt_ms: 351.349
        prompt_per_token_ms: 13.513423076923077
        prompt_per_second: 74.00049523408349
        predicted_n: 1
        predicted_ms: 0.001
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
          text: 'Do the images show this: "The large rabbit is carrying someone through a grassy field"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.3172823190689087
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.3172823190689087}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.3039004802703857}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.946266174316406}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.252798080444336}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.705594062805176}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.708688735961914}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.717865943908691}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.800161361694336}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -11.108098983764648}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.478367805480957}
      created: 1798182489
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-ZKZqlfJs42IcXDTL8sXAOZUIeJUaq6jO
      timings:
        cache_n: 151
        prompt_n: 17
        prompt_ms: 268.167
        prompt_per_token_ms: 15.774529411764703
        prompt_per_second: 63.393333258752946
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The large rabbit is lying"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.0449758879840374
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0449758879840374}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.1300055980682373}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.997862815856934}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.71465015411377}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.56411075592041}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.584101676940918}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -11.842844009399414}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.41967487335205}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.451783180236816}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -12.74599552154541}
      created: 1798182490
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 151}}
      id: chatcmpl-sXPEjBVlqdy1UATdjMN9wkUr27oXT9W2
      timings:
        cache_n: 151
        prompt_n: 12
        prompt_ms: 204.47
        prompt_per_token_ms: 17.039166666666667
        prompt_per_second: 58.688316134396246
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: A large grey rabbit is standing on the grass}
      created: 1798182491
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 155, total_tokens: 164, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-1375UYoShploZg06nW9QzFolghUC9bnF
      timings:
        cache_n: 140
        prompt_n: 15
        prompt_ms: 235.036
        prompt_per_token_ms: 15.669066666666668
        prompt_per_second: 63.82001055157507
        predicted_n: 9
        predicted_ms: 342.258
        predicted_per_token_ms: 38.028666666666666
        predicted_per_second: 26.295952176428308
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
      created: 1798182493
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 223, total_tokens: 228, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-mDxXih9vMNuxLR2wRMDPvgYRzRpYhK3v
      timings:
        cache_n: 140
        prompt_n: 83
        prompt_ms: 1077.261
        prompt_per_token_ms: 12.979048192771083
        prompt_per_second: 77.04725224434932
        predicted_n: 5
        predicted_ms: 178.164
        predicted_per_token_ms: 35.632799999999996
        predicted_per_second: 28.06403089288521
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is crouching}}
      created: 1798182495
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 209, total_tokens: 213, prompt_tokens_details: {cached_tokens: 181}}
      id: chatcmpl-iBfwiXALRICuApGkcXKpOn4GGGjY7EAS
      timings:
        cache_n: 181
        prompt_n: 28
        prompt_ms: 513.6
        prompt_per_token_ms: 18.342857142857145
        prompt_per_second: 54.51713395638629
        predicted_n: 4
        predicted_ms: 142.621
        predicted_per_token_ms: 35.65525
        predicted_per_second: 28.046360634128213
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
      choices:
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is sleeping}}
      created: 1798182497
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 209, total_tokens: 211, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-qS6NosXduBpCExc7C8zPC7JOXhnqpCfq
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 77.463
        prompt_per_token_ms: 77.463
        prompt_per_second: 12.909388998618697
        predicted_n: 2
        predicted_ms: 51.807
        predicted_per_token_ms: 25.9035
        predicted_per_second: 38.6048217422356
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: 'The large grey rabbit is either: 1'}}
      created: 1798182498
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-jtBG8edYdr2Ohept6pGH24bYT3pG3rq3
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 39.442
        prompt_per_token_ms: 39.442
        prompt_per_second: 25.353683890269256
        predicted_n: 5
        predicted_ms: 189.66
        predicted_per_token_ms: 37.932
        predicted_per_second: 26.362965306337657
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
        message: {role: assistant, content: The large grey rabbit is licking its stubbly nails}
      created: 1798182499
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 209, total_tokens: 216, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-KCHpbSHMui44bN2h9B9yon8jrQL0IfH7
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 44.535
        prompt_per_token_ms: 44.535
        prompt_per_second: 22.454249466711577
        predicted_n: 7
        predicted_ms: 295.81
        predicted_per_token_ms: 42.25857142857143
        predicted_per_second: 23.663838274568135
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
        message: {role: assistant, content: The large grey rabbit is laying down}
      created: 1798182500
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 209, total_tokens: 212, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-hlt0drHpwwBC1Kv4NzCeBAhXWe3ujS7Z
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 51.824
        prompt_per_token_ms: 51.824
        prompt_per_second: 19.296079036739734
        predicted_n: 3
        predicted_ms: 101.907
        predicted_per_token_ms: 33.969
        predicted_per_second: 29.4386057876299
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
        message: {role: assistant, content: The large grey rabbit is celebrating in a field}
      created: 1798182500
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-Rr6zk9WHGnuczF0cn8PEzJm3NXv6MvFI
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 64.003
        prompt_per_token_ms: 64.003
        prompt_per_second: 15.624267612455666
        predicted_n: 5
        predicted_ms: 193.65
        predicted_per_token_ms: 38.730000000000004
        predicted_per_second: 25.81977794990963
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
        message: {role: assistant, content: The large grey rabbit is moving away from a bush}
      created: 1798182501
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 209, total_tokens: 215, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-EAwa0cDx1A6lgecdmxDiWLXuJJnZDVQV
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 37.416
        prompt_per_token_ms: 37.416
        prompt_per_second: 26.726534103057517
        predicted_n: 6
        predicted_ms: 270.02
        predicted_per_token_ms: 45.00333333333333
        predicted_per_second: 22.220576253610847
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
            logprob: -0.18804459273815155
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.18804459273815155}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7726622819900513}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.657717704772949}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.00596809387207}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.457093238830566}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.557829856872559}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.59335708618164}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.681333541870117}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.11745834350586}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.520275115966797}
      created: 1798182502
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-PbKQ4vaT1vPz0dQeEBUWOpsLnMr33HX5
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 351.048
        prompt_per_token_ms: 14.627
        prompt_per_second: 68.3667190811513
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is laying down. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.23313677310943604
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.23313677310943604}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5778443813323975}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.7210211753845215}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.805685520172119}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.39101791381836}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.732508659362793}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.071514129638672}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.121886253356934}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.195464134216309}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.213512420654297}
      created: 1798182502
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-OYAjrLqmPoSqrRfTmTSRJY4W5hYIfQKc
      timings:
        cache_n: 145
        prompt_n: 17
        prompt_ms: 232.096
        prompt_per_token_ms: 13.652705882352942
        prompt_per_second: 73.24555356404247
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is celebrating in a field. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.15621253848075867
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.15621253848075867}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9421870708465576}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.885323524475098}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.913639545440674}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.000382423400879}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.26814079284668}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.425697326660156}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.529685974121094}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.534788131713867}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.845011711120605}
      created: 1798182503
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-zM18sRDibT70rbjnm2egEjP8thYecdWu
      timings:
        cache_n: 145
        prompt_n: 19
        prompt_ms: 354.9
        prompt_per_token_ms: 18.678947368421053
        prompt_per_second: 53.53620738236123
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is crouching. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2304488569498062
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2304488569498062}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5898925065994263}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.699943542480469}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.764902114868164}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.165172576904297}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.305530548095703}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.6441068649292}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.779426574707031}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.86078929901123}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.059704780578613}
      created: 1798182504
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-WHu8SXSURpEg1vUFk3f4sBHhTl9WXvmU
      timings:
        cache_n: 145
        prompt_n: 18
        prompt_ms: 287.169
        prompt_per_token_ms: 15.953833333333332
        prompt_per_second: 62.68086039927709
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is sleeping. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.6177929639816284
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.6177929639816284}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7787179350852966}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.641613960266113}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.271821022033691}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.487189292907715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.137304306030273}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.355997085571289}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.45808219909668}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.786725044250488}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.834343910217285}
      created: 1798182505
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-8aqnmCepNZN25NpAMHphsUJjThTzpTq6
      timings:
        cache_n: 145
        prompt_n: 16
        prompt_ms: 256.808
        prompt_per_token_ms: 16.0505
        prompt_per_second: 62.30335503566867
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is moving away from a bush. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6410386562347412
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6410386562347412}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.751970112323761}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.378325462341309}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.46689224243164}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.776229858398438}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.875299453735352}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.142131805419922}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.493545532226562}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.554784774780273}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.801590919494629}
      created: 1798182505
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-jJN9c2w42tn0RdPqbC6vrCqHVhxdT1yv
      timings:
        cache_n: 145
        prompt_n: 20
        prompt_ms: 313.209
        prompt_per_token_ms: 15.66045
        prompt_per_second: 63.855125491285364
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is licking its stubbly nails. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.42703333497047424
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.42703333497047424}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0611218214035034}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.05388355255127}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.714258193969727}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.182389259338379}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.514749526977539}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.776007652282715}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.803030014038086}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.804280281066895}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.820304870605469}
      created: 1798182506
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-cK80KKfaU6dvaNBgxIvAPWk0xDIJ5LRW
      timings:
        cache_n: 145
        prompt_n: 21
        prompt_ms: 294.039
        prompt_per_token_ms: 14.001857142857142
        prompt_per_second: 71.41909746666259
        predicted_n: 1
        predicted_ms: 0.001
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The large grey rabbit is yawning}}]
      created: 1798182507
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 209, total_tokens: 213, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-vQPLJJpjKqt9TtyXwhqxedYft8uJKrA6
      timings:
        cache_n: 140
        prompt_n: 69
        prompt_ms: 847.773
        prompt_per_token_ms: 12.286565217391304
        prompt_per_second: 81.389711632713
        predicted_n: 4
        predicted_ms: 130.116
        predicted_per_token_ms: 32.529
        predicted_per_second: 30.74179962495004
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
      created: 1798182508
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 209, total_tokens: 211, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-lhli1A0KjAEUa6PSk6oS1jUbT7A5Qgub
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 57.128
        prompt_per_token_ms: 57.128
        prompt_per_second: 17.50455118330766
        predicted_n: 2
        predicted_ms: 36.325
        predicted_per_token_ms: 18.1625
        predicted_per_second: 55.058499655884376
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
        message: {role: assistant, content: The large grey rabbit is talking in the video}
      created: 1798182508
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-YwP3IgnGhGPgAagoahMoZI15nWE3AOxR
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 53.943
        prompt_per_token_ms: 53.943
        prompt_per_second: 18.538086498711603
        predicted_n: 5
        predicted_ms: 161.537
        predicted_per_token_ms: 32.3074
        predicted_per_second: 30.95266100026619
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
      created: 1798182509
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-KyGqcQm4ZZsBahqkWiOmV7J8eEJO5JOc
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 37.725
        prompt_per_token_ms: 37.725
        prompt_per_second: 26.50762094102054
        predicted_n: 5
        predicted_ms: 169.553
        predicted_per_token_ms: 33.9106
        predicted_per_second: 29.489304229356016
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
        message: {role: assistant, content: The large grey rabbit is jumping ahead of itself}
      created: 1798182509
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 209, total_tokens: 214, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-K4KW6fpADN8jSB6MvjXlSTo0hV2N9TbF
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 41.337
        prompt_per_token_ms: 41.337
        prompt_per_second: 24.19140237559571
        predicted_n: 5
        predicted_ms: 164.518
        predicted_per_token_ms: 32.9036
        predicted_per_second: 30.391811230382086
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
      created: 1798182509
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 209, total_tokens: 211, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-ZOxkF4A6QYqBE9rhBvLKnlKAlyHNY2Po
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 47.833
        prompt_per_token_ms: 47.833
        prompt_per_second: 20.906069031839944
        predicted_n: 2
        predicted_ms: 37.24
        predicted_per_token_ms: 18.62
        predicted_per_second: 53.70569280343716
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
      seed: 1139070775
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
        message: {role: assistant, content: The large grey rabbit is peeking out in anticipation}
      created: 1798182510
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 209, total_tokens: 215, prompt_tokens_details: {cached_tokens: 208}}
      id: chatcmpl-OlBh7PD1cL4HRmxscnSlMEfcLJ4KTuSN
      timings:
        cache_n: 208
        prompt_n: 1
        prompt_ms: 68.851
        prompt_per_token_ms: 68.851
        prompt_per_second: 14.524117296771289
        predicted_n: 6
        predicted_ms: 228.446
        predicted_per_token_ms: 38.074333333333335
        predicted_per_second: 26.264412596412278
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
        - {type: text, text: 'The large grey rabbit is peeking out in anticipation. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.20303960144519806
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.20303960144519806}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.7028965950012207}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.757117748260498}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.928969860076904}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.685537338256836}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.687150001525879}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.997528076171875}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.01978588104248}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.05430793762207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.13243579864502}
      created: 1798182511
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-SXLibMxkZP1Bdi4r1jFFgQWBa57DhVr9
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 395.869
        prompt_per_token_ms: 15.834760000000001
        prompt_per_second: 63.152204390846464
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is talking in the video. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.555992603302002
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.555992603302002}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.854851245880127}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.727721214294434}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.948101043701172}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.987020492553711}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.345099449157715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.604663848876953}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.7747802734375}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.943902969360352}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.063153266906738}
      created: 1798182512
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-f6h2L3wljHcB1KrLy5nToOiOox2Ycylo
      timings:
        cache_n: 145
        prompt_n: 19
        prompt_ms: 271.43
        prompt_per_token_ms: 14.285789473684211
        prompt_per_second: 69.99963158088642
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.3127673864364624
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3127673864364624}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.3241618871688843}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.2117018699646}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.582151889801025}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.073684692382812}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.269160270690918}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.324213027954102}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.349264144897461}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.446821212768555}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.481948852539062}
      created: 1798182514
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-SXUzCA3zByWYFt6CuUwiMLiV0RFZ5i57
      timings:
        cache_n: 145
        prompt_n: 16
        prompt_ms: 244.05
        prompt_per_token_ms: 15.253125
        prompt_per_second: 65.56033599672197
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.5660442113876343
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5660442113876343}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8437923789024353}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.75762414932251}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.246389389038086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.564382553100586}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.824777603149414}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.938497543334961}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.034492492675781}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.447943687438965}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.671487808227539}
      created: 1798182515
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-UgnjroWfSit3rSN0ItGDoqtnbwrEL4F1
      timings:
        cache_n: 145
        prompt_n: 16
        prompt_ms: 227.704
        prompt_per_token_ms: 14.2315
        prompt_per_second: 70.26666198222253
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.23936504125595093
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.23936504125595093}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5553135871887207}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.637403964996338}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.444509506225586}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.891643524169922}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.413434028625488}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.525735855102539}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.655238151550293}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.87081241607666}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.884905815124512}
      created: 1798182516
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-lboiSgm6hqKvdIzZ5oQY2YydEs0HVOw6
      timings:
        cache_n: 145
        prompt_n: 19
        prompt_ms: 386.57
        prompt_per_token_ms: 20.34578947368421
        prompt_per_second: 49.15021858913004
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The large grey rabbit is yawning. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.25689399242401123
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.25689399242401123}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.492573618888855}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.036114692687988}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.344416618347168}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.972262382507324}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.020005226135254}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.024033546447754}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.140948295593262}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.25046443939209}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.300421714782715}
      created: 1798182518
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 145}}
      id: chatcmpl-wXz8wDDyhHoLLwuS6pU5MigKoZADq0s1
      timings:
        cache_n: 145
        prompt_n: 17
        prompt_ms: 278.742
        prompt_per_token_ms: 16.396588235294118
        prompt_per_second: 60.98829742198879
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.0242253839969635
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.0242253839969635}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -3.741567850112915}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.860464096069336}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.237943649291992}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.137391090393066}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -12.322376251220703}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.739233016967773}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -12.978507995605469}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -13.003873825073242}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -13.061034202575684}
      created: 1798182518
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-zcWV6Y1NX0PmBGTCMr7xRxyNxgCCZCOF
      timings:
        cache_n: 140
        prompt_n: 27
        prompt_ms: 348.36
        prompt_per_token_ms: 12.902222222222223
        prompt_per_second: 77.5060282466414
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The large grey rabbit is yawning"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1016143262386322
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1016143262386322}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.3415377140045166}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.732147216796875}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.763534545898438}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.867349624633789}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.354732513427734}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.797218322753906}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -11.823966026306152}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.934253692626953}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -12.015752792358398}
      created: 1798182519
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 152}}
      id: chatcmpl-qoKvxSRBb90HPldg8B3xfAx1iptZbdnZ
      timings:
        cache_n: 152
        prompt_n: 13
        prompt_ms: 217.595
        prompt_per_token_ms: 16.738076923076925
        prompt_per_second: 59.74401985339737
        predicted_n: 1
        predicted_ms: 0.001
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
        message: {role: assistant, content: A person is seen walking across the grassy area}
      created: 1798182528
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 155, total_tokens: 164, prompt_tokens_details: {cached_tokens: 75}}
      id: chatcmpl-CHNgGNRhbmo0I2LmuQciNGE2JUy6QpVa
      timings:
        cache_n: 75
        prompt_n: 80
        prompt_ms: 8628.479
        prompt_per_token_ms: 107.8559875
        prompt_per_second: 9.271622495691304
        predicted_n: 9
        predicted_ms: 313.773
        predicted_per_token_ms: 34.86366666666667
        predicted_per_second: 28.683156294518646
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
        message: {role: assistant, content: The person is walking through the park}
      created: 1798182530
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 219, total_tokens: 224, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-kycDhWRVyw0QkQM868siOx6gV0dNLNZZ
      timings:
        cache_n: 140
        prompt_n: 79
        prompt_ms: 890.217
        prompt_per_token_ms: 11.268569620253164
        prompt_per_second: 88.7424077500205
        predicted_n: 5
        predicted_ms: 146.917
        predicted_per_token_ms: 29.3834
        predicted_per_second: 34.03282125281621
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is jogging}}]
      created: 1798182530
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 181}}
      id: chatcmpl-kXTq4ihVRx3nz9D3mWBAhgivKRxDgZi4
      timings:
        cache_n: 181
        prompt_n: 24
        prompt_ms: 300.401
        prompt_per_token_ms: 12.516708333333334
        prompt_per_second: 79.89320941008852
        predicted_n: 2
        predicted_ms: 52.189
        predicted_per_token_ms: 26.0945
        predicted_per_second: 38.32225181551668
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is enjoying a workout}}]
      created: 1798182531
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-RPrzzTAFhHljtk64WrfO1521nJ0AEfNm
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 44.832
        prompt_per_token_ms: 44.832
        prompt_per_second: 22.30549607423269
        predicted_n: 5
        predicted_ms: 154.131
        predicted_per_token_ms: 30.8262
        predicted_per_second: 32.43993745580059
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
      created: 1798182531
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-VE6qWdJxxMlRxR51x7oQiIDiGRivYVjT
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 38.141
        prompt_per_token_ms: 38.141
        prompt_per_second: 26.21850502084371
        predicted_n: 2
        predicted_ms: 32.887
        predicted_per_token_ms: 16.4435
        predicted_per_second: 60.81430352418889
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
      created: 1798182531
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-0oKHfvjedxFXZ8mOEtbuajrCD94yP0aM
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 35.617
        prompt_per_token_ms: 35.617
        prompt_per_second: 28.07648033242553
        predicted_n: 3
        predicted_ms: 80.964
        predicted_per_token_ms: 26.988
        predicted_per_second: 37.05350526159775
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is standing in front of the sign on the pole}
      created: 1798182532
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 205, total_tokens: 215, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-mmmAj6VErhTiymJqmGBPDmJE0N8tqt43
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 40.956
        prompt_per_token_ms: 40.956
        prompt_per_second: 24.416446918644397
        predicted_n: 10
        predicted_ms: 326.08
        predicted_per_token_ms: 32.608
        predicted_per_second: 30.667320902845926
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is probably lifting the child up}
      created: 1798182533
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 205, total_tokens: 211, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-bEJUi9Ytngm0J65z2z4bnIP2zwpUS0g5
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 53.111
        prompt_per_token_ms: 53.111
        prompt_per_second: 18.828491272994295
        predicted_n: 6
        predicted_ms: 204.956
        predicted_per_token_ms: 34.15933333333333
        predicted_per_second: 29.274576006557503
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is walking}}]
      created: 1798182533
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-x4DrmhmYFDHhHeH8lu33s7RoHgo75dku
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 53.952
        prompt_per_token_ms: 53.952
        prompt_per_second: 18.5349940688019
        predicted_n: 3
        predicted_ms: 90.086
        predicted_per_token_ms: 30.028666666666666
        predicted_per_second: 33.301511888639745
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The person is looking into the distance}
      created: 1798182534
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-lRPzygOsk93IyAI6TRx1o1UxfSWGGFqX
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 42.697
        prompt_per_token_ms: 42.697
        prompt_per_second: 23.42084923999344
        predicted_n: 5
        predicted_ms: 195.009
        predicted_per_token_ms: 39.001799999999996
        predicted_per_second: 25.639842263690397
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
      created: 1798182534
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-E6T5W4gGMskIkOW5sFGTFePgv9FGJylc
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 35.565
        prompt_per_token_ms: 35.565
        prompt_per_second: 28.117531280753553
        predicted_n: 5
        predicted_ms: 158.754
        predicted_per_token_ms: 31.750799999999998
        predicted_per_second: 31.49526941053454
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is looking up}}]
      created: 1798182535
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-ejXE74yfiBFSYAaJzFg2YsvvNXJaPTJa
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 51.957
        prompt_per_token_ms: 51.957
        prompt_per_second: 19.24668475855034
        predicted_n: 3
        predicted_ms: 82.206
        predicted_per_token_ms: 27.402
        predicted_per_second: 36.49368659221955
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
      seed: 783511434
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
        message: {role: assistant, content: The person is probably running around}
      created: 1798182535
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 205, total_tokens: 209, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-rSsrpcOEJ143r0JFgyjzVd6SDK2slwjj
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 38.386
        prompt_per_token_ms: 38.386
        prompt_per_second: 26.05116448705257
        predicted_n: 4
        predicted_ms: 166.13
        predicted_per_token_ms: 41.5325
        predicted_per_second: 24.077529645458377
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
      seed: 2134996554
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
        message: {role: assistant, content: The person is trying to avoid a dangerous stunt in a public place}
      created: 1798182536
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 11, prompt_tokens: 205, total_tokens: 216, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-FhiKDIhJnJPIaedWI4h7AqyS1tJto9u6
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 53.582
        prompt_per_token_ms: 53.582
        prompt_per_second: 18.662983837855997
        predicted_n: 11
        predicted_ms: 420.654
        predicted_per_token_ms: 38.24127272727273
        predicted_per_second: 26.1497572827074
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
      seed: 1213837296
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
        message: {role: assistant, content: The person is putting a sun on the building}
      created: 1798182537
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 205, total_tokens: 212, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-PGMNQtMzWXQ5uV3vZHiLdO9GbzAQSob7
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 56.121
        prompt_per_token_ms: 56.121
        prompt_per_second: 17.818641863117193
        predicted_n: 7
        predicted_ms: 238.496
        predicted_per_token_ms: 34.07085714285714
        predicted_per_second: 29.350597075003357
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
          text: The person is trying to avoid a dangerous stunt in a public place. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2663387954235077
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2663387954235077}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.46012544631958}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.454794406890869}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.544604301452637}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.588479042053223}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.577301979064941}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.636213302612305}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.220924377441406}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.246121406555176}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.265340805053711}
      created: 1798182538
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 168, total_tokens: 169, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-989ujusiaUpTxdspADx7dJ4kURSmau9i
      timings:
        cache_n: 140
        prompt_n: 28
        prompt_ms: 490.033
        prompt_per_token_ms: 17.50117857142857
        prompt_per_second: 57.13900900551595
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.23451554775238037
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.23451554775238037}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5789369344711304}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.429952144622803}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.817019939422607}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.908414363861084}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.600617408752441}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.029820442199707}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.169966697692871}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.475831031799316}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.724814414978027}
      created: 1798182540
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-6wB25ix9MUV4aGLmq2rBctv2oVf0y08E
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 303.78
        prompt_per_token_ms: 18.98625
        prompt_per_second: 52.669695174139186
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is looking into the distance. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.26795923709869385
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.26795923709869385}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4596859216690063}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.539245128631592}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.488906383514404}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.56515884399414}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.720712661743164}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.071516036987305}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.094907760620117}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.33061408996582}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.463823318481445}
      created: 1798182542
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-l4iWqSsEb5I6dcH9H6l4MJAJS8Sx6z8n
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 335.984
        prompt_per_token_ms: 17.68336842105263
        prompt_per_second: 56.550311919615226
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is putting a sun on the building. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.2448454350233078
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.2448454350233078}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.5321989059448242}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.379326820373535}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.547689437866211}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -9.212764739990234}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.260976791381836}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.762824058532715}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.795403480529785}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -9.860304832458496}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.86660099029541}
      created: 1798182543
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-GJc6pEDewtYt6MrmkfGKfWQmjzjemI8Y
      timings:
        cache_n: 143
        prompt_n: 21
        prompt_ms: 351.308
        prompt_per_token_ms: 16.728952380952382
        prompt_per_second: 59.77660628280597
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.20098546147346497
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.20098546147346497}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.714613437652588}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.815971851348877}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.970776081085205}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.46353530883789}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.93807601928711}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.32068157196045}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.613240242004395}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.67300796508789}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -10.695401191711426}
      created: 1798182544
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-emF2MgulxacnQJ6JxkpBWd868tlfpZd2
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 265.216
        prompt_per_token_ms: 16.576
        prompt_per_second: 60.32818532818533
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is walking through the park. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2402452677488327
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2402452677488327}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.55781888961792}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.4089884757995605}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.709971904754639}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.352492332458496}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.591803550720215}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.72021484375}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.839696884155273}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.250954627990723}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.270148277282715}
      created: 1798182554
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-7WrwL9HMxLB34fZsjG0xvu7KAkwamAkM
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 277.48
        prompt_per_token_ms: 14.604210526315791
        prompt_per_second: 68.47340348853972
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is enjoying a workout. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.4802338778972626
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.4802338778972626}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.9745423793792725}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.133279323577881}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.125560283660889}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.076353073120117}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.302873611450195}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.877970695495605}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.894329071044922}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.159515380859375}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.173593521118164}
      created: 1798182554
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-PCzKqSKSrPjjNM6EI2BxnXtSIVkD0s2P
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 242.971
        prompt_per_token_ms: 13.49838888888889
        prompt_per_second: 74.08291524502924
        predicted_n: 1
        predicted_ms: 0.001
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
            A wrong option uses only what really occurs in the video, and differs from the correct one in causal completeness alone: real premises joined by a cause that is never shown. Never use an absent event.
            Name one thing the person could be doing here. Answer in one short sentence.
      - {role: assistant, content: The person is}
      max_tokens: 14
      stop: [., ',', ' and ', ' while ', ' or ']
      temperature: 1.5
      seed: 1787673861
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
        message: {role: assistant, content: The person is walking towards the other individual}
      created: 1798182556
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 205, total_tokens: 212, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-FQEWtC78ljQmYKxb63IgOrw8nN3LCH44
      timings:
        cache_n: 140
        prompt_n: 65
        prompt_ms: 943.341
        prompt_per_token_ms: 14.512938461538461
        prompt_per_second: 68.9040336421294
        predicted_n: 7
        predicted_ms: 296.08
        predicted_per_token_ms: 42.29714285714285
        predicted_per_second: 23.64225884895974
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
      seed: 541598379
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
        message: {role: assistant, content: The person is possibly using something like sunglasses as a decoration}
      created: 1798182557
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 205, total_tokens: 214, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-V10lbk12AboCnCKaOhBLqOCmPYACCWL6
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 62.399
        prompt_per_token_ms: 62.399
        prompt_per_second: 16.025897850927098
        predicted_n: 9
        predicted_ms: 322.604
        predicted_per_token_ms: 35.84488888888889
        predicted_per_second: 27.89798018623452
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
      seed: 1407271148
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is swinging something}}]
      created: 1798182557
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-ilxdNJzVnHtM9J6AuOOaV6d9mLyYaDUY
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 58.636
        prompt_per_token_ms: 58.636
        prompt_per_second: 17.054369329422197
        predicted_n: 3
        predicted_ms: 78.352
        predicted_per_token_ms: 26.117333333333335
        predicted_per_second: 38.28874821319175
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
      seed: 126952206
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
      created: 1798182558
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-sCAiDZtL9gfYgAPw4PxUstuNthoG8Nkl
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 48.61
        prompt_per_token_ms: 48.61
        prompt_per_second: 20.57189878625797
        predicted_n: 2
        predicted_ms: 35.023
        predicted_per_token_ms: 17.5115
        predicted_per_second: 57.105330782628556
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
      seed: 145411763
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
      created: 1798182558
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-UPdqXBm8wM6MWRVfP1PkwpNFytKPcPkQ
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 58.962
        prompt_per_token_ms: 58.962
        prompt_per_second: 16.960075981140395
        predicted_n: 2
        predicted_ms: 37.234
        predicted_per_token_ms: 18.617
        predicted_per_second: 53.71434710211097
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
      seed: 131805087
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is likely walking}}]
      created: 1798182558
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 205, total_tokens: 208, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-oLX2awb5kviH1vA0ZOuJCekuOLbUrmim
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 45.298
        prompt_per_token_ms: 45.298
        prompt_per_second: 22.076029846792352
        predicted_n: 3
        predicted_ms: 76.536
        predicted_per_token_ms: 25.512
        predicted_per_second: 39.19724051426779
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
      seed: 442939568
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
        message: {role: assistant, content: The person is walking along the sidewalk}
      created: 1798182560
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 205, total_tokens: 210, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-eXi9sWmqvIEEheBC8DcHETNCF7W4sG17
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 45.876
        prompt_per_token_ms: 45.876
        prompt_per_second: 21.79788996425146
        predicted_n: 5
        predicted_ms: 220.578
        predicted_per_token_ms: 44.1156
        predicted_per_second: 22.66771844880269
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
      seed: 820131977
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
        message: {role: assistant, content: The person is walking on a sunny field next to some buildings}
      created: 1798182561
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 205, total_tokens: 215, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-QEIN83NynBTlCkh9Sv7rd4UFFjQ5pMNy
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 59.826
        prompt_per_token_ms: 59.826
        prompt_per_second: 16.71514057433223
        predicted_n: 10
        predicted_ms: 328.035
        predicted_per_token_ms: 32.8035
        predicted_per_second: 30.48455195329766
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
      seed: 1798103188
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
      created: 1798182562
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-p4b9fiBPabzx7CG5qg1EY3Ht9ydzmemv
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 43.415
        prompt_per_token_ms: 43.415
        prompt_per_second: 23.033513762524475
        predicted_n: 2
        predicted_ms: 51.733
        predicted_per_token_ms: 25.8665
        predicted_per_second: 38.66004291264763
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
      seed: 625485930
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
      created: 1798182563
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-pbvBkLOWvrR0sW5J2wGGUwZpMewoWVCq
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 48.497
        prompt_per_token_ms: 48.497
        prompt_per_second: 20.61983215456626
        predicted_n: 2
        predicted_ms: 34.32
        predicted_per_token_ms: 17.16
        predicted_per_second: 58.27505827505828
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
      seed: 1173562581
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is jumping}}]
      created: 1798182564
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-F7DwHWzrWTy4tfjCm7d43UOHRAUCPpmp
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 54.939
        prompt_per_token_ms: 54.939
        prompt_per_second: 18.202005861045887
        predicted_n: 2
        predicted_ms: 41.472
        predicted_per_token_ms: 20.736
        predicted_per_second: 48.22530864197531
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
      seed: 488399923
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
        message: {role: assistant, content: The person is going down a flight of stairs}
      created: 1798182564
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 205, total_tokens: 212, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-pfiekdymjV1NcfCqOs7HKM5R7pXLDRcH
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 42.962
        prompt_per_token_ms: 42.962
        prompt_per_second: 23.27638378101578
        predicted_n: 7
        predicted_ms: 257.124
        predicted_per_token_ms: 36.732000000000006
        predicted_per_second: 27.224218664924315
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
      seed: 1911797053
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
      created: 1798182564
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-RtLC4Q2APgQf3gFRJ8GIhDpuu73nYWXQ
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 59.257
        prompt_per_token_ms: 59.257
        prompt_per_second: 16.875643383904013
        predicted_n: 2
        predicted_ms: 40.208
        predicted_per_token_ms: 20.104
        predicted_per_second: 49.74134500596897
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
      seed: 1445544569
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is playing croquet}}]
      created: 1798182565
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 205, total_tokens: 209, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-5ZD6i54UoZw9zGrImfeTc9rjjtjTSVh0
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 39.064
        prompt_per_token_ms: 39.064
        prompt_per_second: 25.599016997747288
        predicted_n: 4
        predicted_ms: 118.993
        predicted_per_token_ms: 29.74825
        predicted_per_second: 33.61542275596044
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
      seed: 1143120097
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
      created: 1798182565
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-TBxVX3x7fb89LAfCxuNUx8gSFyRlPLIz
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 35.807
        prompt_per_token_ms: 35.807
        prompt_per_second: 27.927500209456248
        predicted_n: 2
        predicted_ms: 35.118
        predicted_per_token_ms: 17.559
        predicted_per_second: 56.950851415228655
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
      seed: 705556980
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
        message: {role: assistant, content: The person is possibly throwing a ball up}
      created: 1798182566
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 7, prompt_tokens: 205, total_tokens: 212, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-OEDJf1rviGsxqfa5gm8it1whqiZZgTgj
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 35.855
        prompt_per_token_ms: 35.855
        prompt_per_second: 27.89011295495747
        predicted_n: 7
        predicted_ms: 215.412
        predicted_per_token_ms: 30.773142857142858
        predicted_per_second: 32.49586838244852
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
      seed: 878326558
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
      created: 1798182566
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 205, total_tokens: 207, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-XmwJ46w4R7xTVy1NlCNgggOZxygCuedW
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 37.039
        prompt_per_token_ms: 37.039
        prompt_per_second: 26.99856907583898
        predicted_n: 2
        predicted_ms: 42.343
        predicted_per_token_ms: 21.1715
        predicted_per_second: 47.23330892945705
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
      seed: 2023668413
      top_p: 1
      top_k: 100
      min_p: 0.002
      continue_final_message: true
      add_generation_prompt: false
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The person is throwing a ball}}]
      created: 1798182566
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 205, total_tokens: 209, prompt_tokens_details: {cached_tokens: 204}}
      id: chatcmpl-RxhgORrLXTdO9pnJdP0LfGtRKxAwHJmD
      timings:
        cache_n: 204
        prompt_n: 1
        prompt_ms: 34.12
        prompt_per_token_ms: 34.12
        prompt_per_second: 29.30832356389215
        predicted_n: 4
        predicted_ms: 101.817
        predicted_per_token_ms: 25.45425
        predicted_per_second: 39.28617028590511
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
        - {type: text, text: 'The person is going down a flight of stairs. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.6341719627380371
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.6341719627380371}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.7641254663467407}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.698592662811279}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.079537868499756}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.6620869636535645}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.68681812286377}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.068836212158203}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.307214736938477}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.329627990722656}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.47026252746582}
      created: 1798182567
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-iEWxqb5baHWphfZ73jWs7UG24aZefvxe
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 283.225
        prompt_per_token_ms: 11.801041666666668
        prompt_per_second: 84.73828228440286
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is throwing a ball. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5553382635116577
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5553382635116577}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.8595870733261108}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.232031345367432}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.402735233306885}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.079105377197266}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.96927261352539}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.986963272094727}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.175634384155273}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.282710075378418}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.570786476135254}
      created: 1798182567
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-XdVLQj1E410pa7aaNZpXaXjq2ZCFOrDw
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 216.373
        prompt_per_token_ms: 12.020722222222222
        prompt_per_second: 83.18967708540346
        predicted_n: 1
        predicted_ms: 0.001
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
            logprob: -0.24218489229679108
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.24218489229679108}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.5445835590362549}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.178654670715332}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.113080024719238}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.59135913848877}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.56894302368164}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.326737403869629}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.543615341186523}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.572087287902832}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.576016426086426}
      created: 1798182568
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-d9DilZFMgioEdjOdK6s9pwKLYUHel7II
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 199.647
        prompt_per_token_ms: 12.4779375
        prompt_per_second: 80.14144965864752
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is jumping. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.16569702327251434
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.16569702327251434}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.8964899778366089}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.66090202331543}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.608694076538086}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.663270950317383}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.59292984008789}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.774044036865234}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.807601928710938}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.202483177185059}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.38481330871582}
      created: 1798182568
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-1lEGM9H15wGLwt502A3G0P9i7qfvfZzV
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 205.226
        prompt_per_token_ms: 12.826625
        prompt_per_second: 77.96283122021576
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is playing croquet. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.658603310585022
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.658603310585022}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.7354388236999512}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.9436259269714355}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.203477382659912}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.790942668914795}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -8.931415557861328}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.241743087768555}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.308544158935547}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.547141075134277}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.794649124145508}
      created: 1798182569
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 161, total_tokens: 162, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-LLMA5cnDaAcoKnUPjbvoU0996gEZBZKV
      timings:
        cache_n: 143
        prompt_n: 18
        prompt_ms: 230.621
        prompt_per_token_ms: 12.812277777777778
        prompt_per_second: 78.05013420286963
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'The person is swinging something. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.28814342617988586
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.28814342617988586}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.404598593711853}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -6.103323459625244}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.183464050292969}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.571399211883545}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.727785110473633}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.93218994140625}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.119706153869629}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.189460754394531}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.356000900268555}
      created: 1798182569
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 160, total_tokens: 161, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-5zV9FgDhRDMPEyyjALvbXwpfKQHTTZa7
      timings:
        cache_n: 143
        prompt_n: 17
        prompt_ms: 230.784
        prompt_per_token_ms: 13.575529411764705
        prompt_per_second: 73.66195230171935
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The person is walking through the park"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.1555606573820114
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.1555606573820114}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.9397345781326294}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.545866966247559}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -10.043999671936035}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -10.555739402770996}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.792115211486816}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -12.254410743713379}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -12.287185668945312}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.296079635620117}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -12.306625366210938}
      created: 1798182570
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 165, total_tokens: 166, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-fas4sGPDMblCuBKOXVqRbPC1hHboFaKk
      timings:
        cache_n: 140
        prompt_n: 25
        prompt_ms: 429.04
        prompt_per_token_ms: 17.1616
        prompt_per_second: 58.269625209770645
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The person is enjoying a workout"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.08547765761613846
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.08547765761613846}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -2.511564016342163}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.514835357666016}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.98440170288086}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -10.20176887512207}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.606157302856445}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.632878303527832}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.672371864318848}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -11.228212356567383}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.464735984802246}
      created: 1798182571
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-DZt2mrNIp8XOZbfpuaFEepmgKlVzxoyX
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 250.35
        prompt_per_token_ms: 17.882142857142856
        prompt_per_second: 55.92170960655083
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The person is playing croquet"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.010297264903783798
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.010297264903783798}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.631118297576904}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -7.895965099334717}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.903129577636719}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.053411483764648}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -11.187789916992188}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -11.567599296569824}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -11.773378372192383}
            - {id: 21691, token: ' Neither', bytes: [32, 78, 101, 105, 116, 104, 101, 114], logprob: -12.391697883605957}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -12.496931076049805}
      created: 1798182572
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 164, total_tokens: 165, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-GYFbXQ4USoM19A4ch7KnHuT2nmIlQcZf
      timings:
        cache_n: 150
        prompt_n: 14
        prompt_ms: 270.926
        prompt_per_token_ms: 19.351857142857142
        prompt_per_second: 51.674627019924266
        predicted_n: 1
        predicted_ms: 0.001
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
        - {type: text, text: 'Do the images show this: "The person is going down a flight of stairs"? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.010927622206509113
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.010927622206509113}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -4.588697910308838}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.092308044433594}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.119290351867676}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.790755271911621}
            - {id: 10921, token: ' NO', bytes: [32, 78, 79], logprob: -9.877859115600586}
            - {id: 1385, token: ' There', bytes: [32, 84, 104, 101, 114, 101], logprob: -10.007494926452637}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -10.232536315917969}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.797176361083984}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -11.112123489379883}
      created: 1798182572
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 150}}
      id: chatcmpl-eC3XXj9UV0CbcGQ7XvWEJSNSUdvzgHgq
      timings:
        cache_n: 150
        prompt_n: 17
        prompt_ms: 330.959
        prompt_per_token_ms: 19.468176470588237
        prompt_per_second: 51.365879157236996
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
- request:
    method: POST
    path: /chat/completions
    json:
      model: smolvlm2-500m
      messages:
      - role: user
        content: 'Question: "What is the person doing?" Do its words already tell us this: "The person is walking through the park"? Answer yes or no.'
      max_tokens: 1
      temperature: 0
      logprobs: true
      top_logprobs: 10
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message: {role: assistant, content: ' No'}
        logprobs:
          content:
          - id: 2838
            token: ' No'
            bytes: [32, 78, 111]
            logprob: -0.5734127163887024
            top_logprobs:
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.5734127163887024}
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -1.0229861736297607}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -3.682767629623413}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -5.143176078796387}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -5.201325416564941}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -5.6817426681518555}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -5.8553643226623535}
            - {id: 1626, token: ' To', bytes: [32, 84, 111], logprob: -5.901009559631348}
            - {id: 476, token: ' "', bytes: [32, 34], logprob: -6.031949996948242}
            - {id: 4178, token: ' False', bytes: [32, 70, 97, 108, 115, 101], logprob: -6.169229507446289}
      created: 1798182573
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 39, total_tokens: 40, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-wi9JNiKmTQv97hUzLVHITxgaBhhu8YCl
      timings:
        cache_n: 3
        prompt_n: 36
        prompt_ms: 543.005
        prompt_per_token_ms: 15.083472222222222
        prompt_per_second: 66.29773206508227
        predicted_n: 1
        predicted_ms: 0.001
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
          A. The person is enjoying a workout
          B. The person is walking through the park
          C. The person is playing croquet
          D. The person is going down a flight of stairs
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
      created: 1798182574
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 62, total_tokens: 63, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-8sHe0byfTdUiaJgMZ6UYthLe3xUzCEIw
      timings:
        cache_n: 3
        prompt_n: 59
        prompt_ms: 684.059
        prompt_per_token_ms: 11.59422033898305
        prompt_per_second: 86.24987025972906
        predicted_n: 1
        predicted_ms: 0.001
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
          A. The person is walking through the park
          B. The person is playing croquet
          C. The person is going down a flight of stairs
          D. The person is enjoying a workout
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
      created: 1798182575
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 62, total_tokens: 63, prompt_tokens_details: {cached_tokens: 3}}
      id: chatcmpl-I6WDOH0LpS75R2E6IGcD8FChgjQRrWFb
      timings:
        cache_n: 3
        prompt_n: 59
        prompt_ms: 715.019
        prompt_per_token_ms: 12.118966101694916
        prompt_per_second: 82.51528980348775
        predicted_n: 1
        predicted_ms: 0.001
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
            A. The person is enjoying a workout
            B. The person is walking through the park
            C. The person is playing croquet
            D. The person is going down a flight of stairs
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
      created: 1798182576
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 131, total_tokens: 132, prompt_tokens_details: {cached_tokens: 72}}
      id: chatcmpl-PjDHJ2qz9KAqGW3D46tTMFEi8OER1mbb
      timings:
        cache_n: 72
        prompt_n: 59
        prompt_ms: 708.6
        prompt_per_token_ms: 12.010169491525424
        prompt_per_second: 83.26277166243295
        predicted_n: 1
        predicted_ms: 0.001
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
            A. The person is enjoying a workout
            B. The person is walking through the park
            C. The person is playing croquet
            D. The person is going down a flight of stairs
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
      created: 1798182577
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 199, total_tokens: 200, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ihWYNN4fng88gLW3sJ100ANPSgQPcglb
      timings:
        cache_n: 140
        prompt_n: 59
        prompt_ms: 731.942
        prompt_per_token_ms: 12.405796610169492
        prompt_per_second: 80.60747982763661
        predicted_n: 1
        predicted_ms: 0.001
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
            A. The person is walking through the park
            B. The person is playing croquet
            C. The person is going down a flight of stairs
            D. The person is enjoying a workout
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
      created: 1798182578
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 199, total_tokens: 200, prompt_tokens_details: {cached_tokens: 152}}
      id: chatcmpl-R33HvMsOxAZVJSXXasen4nVtC4RtOL8r
      timings:
        cache_n: 152
        prompt_n: 47
        prompt_ms: 619.645
        prompt_per_token_ms: 13.183936170212766
        prompt_per_second: 75.84988178715233
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
