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
        - type: text
          text: |-
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A hand is holding a black bottle
            2. A hand is pouring water into a glass
            3. A hand is tilting a bottle
            4. Two hands are unscrewing a lid
            5. An arm is reaching in front of a plain wall
            6. A person is drinking from a bottle
            7. Fingers are gripping a dark container
            8. A bottle is lying on a wooden table

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message:
          role: assistant
          content: ' -0.09 -0.085 -0.081 -0.078 -0.073 -0.07 -0.068 -0.067 -0.061 -0.058 -0.05 -0.046 -0.047 -0.043 -0.038 -0.035 -0.032 -0.028 -0.026 -0.023 -0.021 -0.016 -0.013 -0.01 -0.0 -0.000001 -0.0000001 -0.00000001 -0.000000001 -0.0000000001 -0.00000000001 -0.000000000001 -0.0000000000001 -0.00000000000001 -0.000000000000001 -0.0000000000000001 -0.00000000000000001 -0.000000000000000001 -0.000000000000000002 -0.000000000000000003 -0.'
      created: 1798182078
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 384, prompt_tokens: 327, total_tokens: 711, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-CoOBmZNBs6pFONP8OALFc722j8sdA7DD
      timings:
        cache_n: 140
        prompt_n: 187
        prompt_ms: 2272.434
        prompt_per_token_ms: 12.15205347593583
        prompt_per_second: 82.29061878144755
        predicted_n: 384
        predicted_ms: 21554.32
        predicted_per_token_ms: 56.13104166666667
        predicted_per_second: 17.815454164176835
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
        - type: text
          text: |-
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A bottle is lying on a wooden table
            2. Fingers are gripping a dark container
            3. A person is drinking from a bottle
            4. An arm is reaching in front of a plain wall
            5. Two hands are unscrewing a lid
            6. A hand is tilting a bottle
            7. A hand is pouring water into a glass
            8. A hand is holding a black bottle

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: length
        index: 0
        message:
          role: assistant
          content: |2-
             "2.8"
            "1"
            "2.2"
            "1"
            "3.3"
            "3"
            "1.5"
            "1.7"
            "2.1"
            "2.3"
            "1.3"
            "1"
            "1"
            "1"
            "1.5"
            "1.1"
            "2.4"
            "2.1"
            "1.7"
            "2.8"
            "1.6"
            "1"
            "1.3"
            "1"
            "1"
            "1.8"
            "1.8"
            "1.5"
            "1.6"
            "2.0"
            "1.4"
            "1.7"
            "2.4"
            "1.4"
            "1.7"
            "2.8"
            "1.5"
            "1.8"
            "1.5"
            "1.6"
            "1"
            "1.3"
            "1"
            "1"
            "1.4"
            "1.4"
            "1.6"
            "1"
            "1"
            "1.5"
            "1.5"
            "1.6"
            "1"
            "1.3"
            "1"
            "1"
            "1"
            "1.6"
            "1.6"
            "1"
            "1.6"
            "1.8"
            "1.8"
            "1.5"
            "1.6"
            "1"
            "1.3"
            "1"
            "1"
            "1"
            "1.4"
            "1.4
      created: 1798182134
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 384, prompt_tokens: 327, total_tokens: 711, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-aF0B2njbhtgBdQJRGSQHxZJ2Rl1RVVNV
      timings:
        cache_n: 7
        prompt_n: 320
        prompt_ms: 30154.113
        prompt_per_token_ms: 94.231603125
        prompt_per_second: 10.61215098583732
        predicted_n: 384
        predicted_ms: 25591.703
        predicted_per_token_ms: 66.64505989583334
        predicted_per_second: 15.00486309957567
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
        - type: text
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A hand is holding a black bottle
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Fail.'}}]
      created: 1798182153
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 252, total_tokens: 256, prompt_tokens_details: {cached_tokens: 7}}
      id: chatcmpl-IIoRbGvor3i1JAQTM5PqStMWCq0HlzXo
      timings:
        cache_n: 7
        prompt_n: 245
        prompt_ms: 18389.222
        prompt_per_token_ms: 75.05804897959185
        prompt_per_second: 13.323021495961058
        predicted_n: 4
        predicted_ms: 159.234
        predicted_per_token_ms: 39.8085
        predicted_per_second: 25.120263260358968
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
        - type: text
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A hand is pouring water into a glass
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' pass'}}]
      created: 1798182155
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 253, total_tokens: 255, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-vhDykEVlzRZ7dTjVa1Vs9YIqVLaADcv6
      timings:
        cache_n: 178
        prompt_n: 75
        prompt_ms: 1161.765
        prompt_per_token_ms: 15.490200000000002
        prompt_per_second: 64.55694568178589
        predicted_n: 2
        predicted_ms: 69.271
        predicted_per_token_ms: 34.6355
        predicted_per_second: 28.872110984394624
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
        - type: text
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A hand is tilting a bottle
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' {''reason'': ''one sentence'', ''verdict'': ''pass or fail''}'}
      created: 1798182171
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 17, prompt_tokens: 252, total_tokens: 269, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-NmMlu37Js7NkJrkA7OFFYIsnnV0QYywz
      timings:
        cache_n: 178
        prompt_n: 74
        prompt_ms: 850.572
        prompt_per_token_ms: 11.494216216216216
        prompt_per_second: 87.00027746034432
        predicted_n: 17
        predicted_ms: 721.553
        predicted_per_token_ms: 42.44429411764706
        predicted_per_second: 23.56029286829935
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
        - type: text
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. Two hands are unscrewing a lid
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' B.'}}]
      created: 1798182185
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 253, total_tokens: 256, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-2UJBmMkbRKtCQBxSir8XcoKJ2huctcbW
      timings:
        cache_n: 175
        prompt_n: 78
        prompt_ms: 887.276
        prompt_per_token_ms: 11.375333333333332
        prompt_per_second: 87.90951180917776
        predicted_n: 3
        predicted_ms: 81.882
        predicted_per_token_ms: 27.294
        predicted_per_second: 36.63808895727999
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
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A big rabbit is standing on the grass
            2. A rabbit is eating a carrot
            3. A cartoon animal is beside a burrow
            4. A rabbit is swimming in a pond
            5. A rabbit is stretching out its arm
            6. Two rabbits are chasing each other
            7. Rocks are lying near a grassy mound
            8. A bird is sitting on a rabbit

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' [9, 0, 0, 0, 0, 0, 0, 0]'}}]
      created: 1798182201
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 25, prompt_tokens: 319, total_tokens: 344, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-Pniz2wgOoaKBIEa6rnOzo0h8PI4lUrcF
      timings:
        cache_n: 140
        prompt_n: 179
        prompt_ms: 1890.797
        prompt_per_token_ms: 10.563111731843575
        prompt_per_second: 94.66907341189984
        predicted_n: 25
        predicted_ms: 1024.347
        predicted_per_token_ms: 40.97388
        predicted_per_second: 24.405792177845985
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
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A bird is sitting on a rabbit
            2. Rocks are lying near a grassy mound
            3. Two rabbits are chasing each other
            4. A rabbit is stretching out its arm
            5. A rabbit is swimming in a pond
            6. A cartoon animal is beside a burrow
            7. A rabbit is eating a carrot
            8. A big rabbit is standing on the grass

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' [3, 0, 1, 1, 0, 1, 2, 2]'}}]
      created: 1798182205
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 25, prompt_tokens: 319, total_tokens: 344, prompt_tokens_details: {cached_tokens: 166}}
      id: chatcmpl-dNR911UqJVNnwDUYrltJ2SJE3viAkROu
      timings:
        cache_n: 166
        prompt_n: 153
        prompt_ms: 1617.661
        prompt_per_token_ms: 10.572947712418301
        prompt_per_second: 94.58100306553722
        predicted_n: 25
        predicted_ms: 968.66
        predicted_per_token_ms: 38.7464
        predicted_per_second: 25.8088493382611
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
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A big rabbit is standing on the grass
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Pass'}}]
      created: 1798182207
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 253, total_tokens: 255, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-TsEemeT8uU0oRSguW3hLKj0VKa27fURy
      timings:
        cache_n: 140
        prompt_n: 113
        prompt_ms: 1092.829
        prompt_per_token_ms: 9.671053097345132
        prompt_per_second: 103.40135556431977
        predicted_n: 2
        predicted_ms: 46.136
        predicted_per_token_ms: 23.068
        predicted_per_second: 43.350095370209814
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
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A rabbit is eating a carrot
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Pass.'}}]
      created: 1798182209
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-E1AoKUHXj6yYxDYV7jKSG6pms9ihLK4m
      timings:
        cache_n: 176
        prompt_n: 75
        prompt_ms: 798.379
        prompt_per_token_ms: 10.645053333333333
        prompt_per_second: 93.94034662735366
        predicted_n: 3
        predicted_ms: 74.389
        predicted_per_token_ms: 24.796333333333333
        predicted_per_second: 40.32854319859119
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
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A cartoon animal is beside a burrow
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' {''reason'': "one sentence'', "verdict": "pass"}'}
      created: 1798182212
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 15, prompt_tokens: 252, total_tokens: 267, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-mc4fIJx000cXdqgLHqFAYTQBHFCC1MID
      timings:
        cache_n: 176
        prompt_n: 76
        prompt_ms: 828.909
        prompt_per_token_ms: 10.906697368421053
        prompt_per_second: 91.68678347080319
        predicted_n: 15
        predicted_ms: 539.156
        predicted_per_token_ms: 35.94373333333333
        predicted_per_second: 27.821261378895908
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
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A rabbit is swimming in a pond
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' A'}}]
      created: 1798182214
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 252, total_tokens: 254, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-OsVFv371CVfITJYUBi19cuXt6C02KG01
      timings:
        cache_n: 176
        prompt_n: 76
        prompt_ms: 1054.706
        prompt_per_token_ms: 13.877710526315788
        prompt_per_second: 72.05799530864526
        predicted_n: 2
        predicted_ms: 45.609
        predicted_per_token_ms: 22.8045
        predicted_per_second: 43.850994321296234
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
          text: |-
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A woman is walking across the grass
            2. A woman is riding a bicycle
            3. The sun is shining through the trees
            4. A woman is walking a dog
            5. A person is passing a small shed
            6. Rain is falling on the street
            7. Buildings are standing behind a lawn
            8. A child is climbing a slide

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' [3, 8, 2, 6, 9, 8, 7, 5]'}}]
      created: 1798182220
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 25, prompt_tokens: 315, total_tokens: 340, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-M1hNGyEFJ6LuoBANJbhvtLXH8KA0cpTj
      timings:
        cache_n: 140
        prompt_n: 175
        prompt_ms: 2382.064
        prompt_per_token_ms: 13.611794285714286
        prompt_per_second: 73.46570033382815
        predicted_n: 25
        predicted_ms: 1661.159
        predicted_per_token_ms: 66.44636
        predicted_per_second: 15.049733348824523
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
          text: |-
            The images are frames of one video, in order. Below are 8 statements, in no particular order.

            1. A child is climbing a slide
            2. Buildings are standing behind a lawn
            3. Rain is falling on the street
            4. A person is passing a small shed
            5. A woman is walking a dog
            6. The sun is shining through the trees
            7. A woman is riding a bicycle
            8. A woman is walking across the grass

            Rate each by itself for visual credibility: how well do the frames alone support it? Use any number from 0 (nothing like it is seen) to 1 (it is plainly seen).

            Reply with one JSON object and nothing else. It holds exactly 8 numbers, in the order of the list: {"scores": [...]}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' [9.6, 9.6, 9.2, 8.8, 8.5, 8.2, 7.8, 7.4, 7.0]'}
      created: 1798182225
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 46, prompt_tokens: 315, total_tokens: 361, prompt_tokens_details: {cached_tokens: 166}}
      id: chatcmpl-IE2nLQ3PVGQumGGRRvm3BmU2QvkjpuGS
      timings:
        cache_n: 166
        prompt_n: 149
        prompt_ms: 2142.576
        prompt_per_token_ms: 14.379704697986577
        prompt_per_second: 69.54245730373158
        predicted_n: 46
        predicted_ms: 2229.567
        predicted_per_token_ms: 48.46884782608696
        predicted_per_second: 20.631808777219973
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
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A woman is walking across the grass
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' {''reason'': ''one sentence'', ''verdict'': ''pass or fail''}'}
      created: 1798182228
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 17, prompt_tokens: 252, total_tokens: 269, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-41xY3r3IuOjx9QK23lNbWryjs7aHsY70
      timings:
        cache_n: 140
        prompt_n: 112
        prompt_ms: 1469.506
        prompt_per_token_ms: 13.120589285714287
        prompt_per_second: 76.2160889441758
        predicted_n: 17
        predicted_ms: 736.274
        predicted_per_token_ms: 43.310235294117646
        predicted_per_second: 23.089230368042333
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
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A woman is riding a bicycle
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Fail'}}]
      created: 1798182230
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-QoEusdsgc5P0PvsyukHGuMJhcsVqcmT1
      timings:
        cache_n: 178
        prompt_n: 73
        prompt_ms: 1004.075
        prompt_per_token_ms: 13.754452054794521
        prompt_per_second: 72.70373229091452
        predicted_n: 3
        predicted_ms: 86.299
        predicted_per_token_ms: 28.766333333333336
        predicted_per_second: 34.762859361058645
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
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. The sun is shining through the trees
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Fail'}}]
      created: 1798182232
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 252, total_tokens: 255, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-3l4P4ADk2R7tDcwSWcoNWRp0fzuApHzE
      timings:
        cache_n: 175
        prompt_n: 77
        prompt_ms: 1055.323
        prompt_per_token_ms: 13.705493506493507
        prompt_per_second: 72.96344341969235
        predicted_n: 3
        predicted_ms: 83.023
        predicted_per_token_ms: 27.674333333333333
        predicted_per_second: 36.134565120508775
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
          text: |-
            Check the key. The images are frames of one video, in order.

            Subtitles:
            (none)

            Question: What is seen?
            A. A woman is walking a dog
            Marked answer: A

            Pass only if the frames and subtitles show the marked answer to be true. Fail if they contradict it, or do not settle it.

            Reply with one JSON object and nothing else: {"reason": "one sentence", "verdict": "pass or fail"}
  response:
    status: 200
    headers: {content-type: application/json; charset=utf-8}
    json:
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Pass.'}}]
      created: 1798182234
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-zV6palxDqfx9O6ksnggJUbgh4LBUMbRj
      timings:
        cache_n: 175
        prompt_n: 76
        prompt_ms: 886.997
        prompt_per_token_ms: 11.671013157894736
        prompt_per_second: 85.68236420190823
        predicted_n: 3
        predicted_ms: 112.328
        predicted_per_token_ms: 37.44266666666667
        predicted_per_second: 26.707499465850013
