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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' -3-'}}]
      created: 1798183548
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 327, total_tokens: 331, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-6e4PR2KWxJnCAOuls3UyTsAw0Kb0XSLw
      timings:
        cache_n: 140
        prompt_n: 187
        prompt_ms: 12901.848
        prompt_per_token_ms: 68.99383957219251
        prompt_per_second: 14.494047674410673
        predicted_n: 4
        predicted_ms: 772.844
        predicted_per_token_ms: 193.211
        predicted_per_second: 5.175688754781042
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
      - finish_reason: stop
        index: 0
        message:
          role: assistant
          content: |2-
             "2. A person is gripping a dark container"
            "3. A bottle is lying on a wooden table"
            "4. A hand is reaching in front of a plain wall"
            "5. Two hands are unscrewing a lid"
            "6. A hand is tilting a bottle"
            "7. A hand is pouring water into a glass"
            "8. A hand is holding a black bottle"

            "scores" : [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      created: 1798183582
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 126, prompt_tokens: 327, total_tokens: 453, prompt_tokens_details: {cached_tokens: 166}}
      id: chatcmpl-NXZznM3YEzWrN0tF4dYGvsrYebAAqESj
      timings:
        cache_n: 166
        prompt_n: 161
        prompt_ms: 11490.414
        prompt_per_token_ms: 71.36903105590062
        prompt_per_second: 14.011679648792462
        predicted_n: 126
        predicted_ms: 21732.045
        predicted_per_token_ms: 172.4765476190476
        predicted_per_second: 5.79788970619194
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
      created: 1798183587
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 4, prompt_tokens: 252, total_tokens: 256, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-3NdONMgVUQWVapRWpuAOctswOFxg9yoZ
      timings:
        cache_n: 140
        prompt_n: 112
        prompt_ms: 4855.417
        prompt_per_token_ms: 43.351937500000005
        prompt_per_second: 23.06701978429453
        predicted_n: 4
        predicted_ms: 479.554
        predicted_per_token_ms: 119.8885
        predicted_per_second: 8.3410835901692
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
      created: 1798183591
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 253, total_tokens: 255, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-sAK7DyXKJrUC3rhElHGtNVckVP1A7atb
      timings:
        cache_n: 178
        prompt_n: 75
        prompt_ms: 3769.643
        prompt_per_token_ms: 50.26190666666667
        prompt_per_second: 19.895783234645826
        predicted_n: 2
        predicted_ms: 171.838
        predicted_per_token_ms: 85.919
        predicted_per_second: 11.63886916747169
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
        message: {role: assistant, content: ' {''reason'': ''one sentence'', ''verdict'': ''fail''}'}
      created: 1798183597
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 15, prompt_tokens: 252, total_tokens: 267, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-c4enHZsKbAlaSKZiC7hvXHU8t3GBRrEG
      timings:
        cache_n: 178
        prompt_n: 74
        prompt_ms: 3831.255
        prompt_per_token_ms: 51.773716216216215
        prompt_per_second: 19.314819817527155
        predicted_n: 15
        predicted_ms: 2494.126
        predicted_per_token_ms: 166.27506666666667
        predicted_per_second: 6.014130801731749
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
      created: 1798183601
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 253, total_tokens: 256, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-lxipqVD5yz5oJPzJnlZK28guT7xepp0C
      timings:
        cache_n: 175
        prompt_n: 78
        prompt_ms: 3025.77
        prompt_per_token_ms: 38.79192307692308
        prompt_per_second: 25.778562151121864
        predicted_n: 3
        predicted_ms: 234.737
        predicted_per_token_ms: 78.24566666666666
        predicted_per_second: 12.78026046170821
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' -3.8 -3.9 -3.2 -4.0 -3.8 -3.3 -3.2 -4.1 -4.0'}
      created: 1798183621
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 37, prompt_tokens: 319, total_tokens: 356, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-7DFDMryAEARzYG7uR6xMcYIOif5Ft9B0
      timings:
        cache_n: 140
        prompt_n: 179
        prompt_ms: 13375.749
        prompt_per_token_ms: 74.72485474860335
        prompt_per_second: 13.382428154116829
        predicted_n: 37
        predicted_ms: 6784.735
        predicted_per_token_ms: 183.3712162162162
        predicted_per_second: 5.453418593356999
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
      choices:
      - finish_reason: stop
        index: 0
        message:
          role: assistant
          content: |2-
             "2.0"
            "3.0"
            "1.0"
            "2.0"
            "2.0"
            "1.0"
            "2.0"
            "2.0"
      created: 1798183642
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 48, prompt_tokens: 319, total_tokens: 367, prompt_tokens_details: {cached_tokens: 166}}
      id: chatcmpl-zYC0ENwbQ1Nc3etVHZaCVAFIHsFRA7TW
      timings:
        cache_n: 166
        prompt_n: 153
        prompt_ms: 10774.379
        prompt_per_token_ms: 70.42077777777779
        prompt_per_second: 14.200354377732582
        predicted_n: 48
        predicted_ms: 10704.041
        predicted_per_token_ms: 223.00085416666664
        predicted_per_second: 4.484287756371636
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
      created: 1798183648
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 253, total_tokens: 255, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-zRXD8qTX9V6q7IOnbQLasVD5N98CT6qm
      timings:
        cache_n: 140
        prompt_n: 113
        prompt_ms: 5749.566
        prompt_per_token_ms: 50.881115044247785
        prompt_per_second: 19.653657336918997
        predicted_n: 2
        predicted_ms: 202.348
        predicted_per_token_ms: 101.174
        predicted_per_second: 9.883962282799928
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
      created: 1798183653
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-Zy6t1JFcsFu5mm6Xb2nu9ojlTAUYplKA
      timings:
        cache_n: 176
        prompt_n: 75
        prompt_ms: 4596.11
        prompt_per_token_ms: 61.28146666666666
        prompt_per_second: 16.31814730282783
        predicted_n: 3
        predicted_ms: 334.811
        predicted_per_token_ms: 111.60366666666665
        predicted_per_second: 8.960279082825833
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
      created: 1798183660
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 15, prompt_tokens: 252, total_tokens: 267, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-mpJsMz9SInG3tfPOeRKZpfBgnsKeljg4
      timings:
        cache_n: 176
        prompt_n: 76
        prompt_ms: 3856.304
        prompt_per_token_ms: 50.74084210526316
        prompt_per_second: 19.7079898265282
        predicted_n: 15
        predicted_ms: 2158.979
        predicted_per_token_ms: 143.93193333333332
        predicted_per_second: 6.947728532792584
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
      created: 1798183664
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 252, total_tokens: 254, prompt_tokens_details: {cached_tokens: 176}}
      id: chatcmpl-gfgkNOlM1cixuug6gmLkjc7ZXNjh7k6v
      timings:
        cache_n: 176
        prompt_n: 76
        prompt_ms: 3826.87
        prompt_per_token_ms: 50.35355263157894
        prompt_per_second: 19.859571921701026
        predicted_n: 2
        predicted_ms: 415.507
        predicted_per_token_ms: 207.7535
        predicted_per_second: 4.813396645543878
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: ' [9.6, 9.4, 9.7, 8.9, 8.7, 8.6, 8.8, 8.4, 8.5]'}
      created: 1798183688
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 46, prompt_tokens: 315, total_tokens: 361, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-ZLvMvzvhTT8NOl56g93ClRO2GdJBPcHQ
      timings:
        cache_n: 140
        prompt_n: 175
        prompt_ms: 14716.639
        prompt_per_token_ms: 84.09508
        prompt_per_second: 11.89130208330856
        predicted_n: 46
        predicted_ms: 9499.786
        predicted_per_token_ms: 206.51708695652175
        predicted_per_second: 4.8422143404072475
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
        message: {role: assistant, content: ' [9.6, 9.4, 9.7, 8.9, 8.7, 8.6, 8.8, 8.4, 8.2]'}
      created: 1798183711
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 46, prompt_tokens: 315, total_tokens: 361, prompt_tokens_details: {cached_tokens: 166}}
      id: chatcmpl-GJS4LacyG5jL0K5KH1GD4qGkBuWwbj1c
      timings:
        cache_n: 166
        prompt_n: 149
        prompt_ms: 12798.442
        prompt_per_token_ms: 85.89558389261744
        prompt_per_second: 11.642042054806359
        predicted_n: 46
        predicted_ms: 10341.075
        predicted_per_token_ms: 224.80597826086958
        predicted_per_second: 4.448280280338359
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: ' Pass.'}}]
      created: 1798183717
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 252, total_tokens: 255, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-uiejnbYZMhR3pirqGQPzByf2Y0Y6rqUv
      timings:
        cache_n: 140
        prompt_n: 112
        prompt_ms: 4714.719
        prompt_per_token_ms: 42.095705357142855
        prompt_per_second: 23.75539242105415
        predicted_n: 3
        predicted_ms: 382.264
        predicted_per_token_ms: 127.42133333333334
        predicted_per_second: 7.847979406902036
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
      created: 1798183721
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 178}}
      id: chatcmpl-hKRjajTyJcJr4H2vthirrsBgwT6UbsS5
      timings:
        cache_n: 178
        prompt_n: 73
        prompt_ms: 3364.848
        prompt_per_token_ms: 46.09380821917808
        prompt_per_second: 21.694887852289316
        predicted_n: 3
        predicted_ms: 452.991
        predicted_per_token_ms: 150.99699999999999
        predicted_per_second: 6.6226481320820945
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
      created: 1798183726
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 252, total_tokens: 255, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-LX2h34UaMU5nKxyrPzxT2sK45D2UoGVi
      timings:
        cache_n: 175
        prompt_n: 77
        prompt_ms: 4866.783
        prompt_per_token_ms: 63.20497402597403
        prompt_per_second: 15.821539608402512
        predicted_n: 3
        predicted_ms: 393.318
        predicted_per_token_ms: 131.106
        predicted_per_second: 7.627415984012936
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
      created: 1798183730
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 3, prompt_tokens: 251, total_tokens: 254, prompt_tokens_details: {cached_tokens: 175}}
      id: chatcmpl-IGVYw8tzBx5hUhrIAlWWYsFStjvVxF8S
      timings:
        cache_n: 175
        prompt_n: 76
        prompt_ms: 3888.925
        prompt_per_token_ms: 51.17006578947369
        prompt_per_second: 19.542675675154445
        predicted_n: 3
        predicted_ms: 424.992
        predicted_per_token_ms: 141.66400000000002
        predicted_per_second: 7.058956403885249
