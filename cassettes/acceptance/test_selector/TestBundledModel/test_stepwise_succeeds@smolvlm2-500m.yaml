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
          image_url: {url: '<image/jpeg, 25041 bytes, sha256 7806649dc89284ccd9bd500a84459a7bc76a5e0f2759b61dc2b7b0d0493ec3de>'}
        - type: image_url
          image_url: {url: '<image/jpeg, 26255 bytes, sha256 91b166f4a85e8c7966df2c80608acc622904dce1e7c393d2084af6742b2e4a4a>'}
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is probably looking at something intently}
      created: 1798177992
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-gryGELY4NiDQO2bDGwAlyn5ovJwAtZDM
      timings:
        cache_n: 140
        prompt_n: 24
        prompt_ms: 684.778
        prompt_per_token_ms: 28.532416666666666
        prompt_per_second: 35.047854925245844
        predicted_n: 6
        predicted_ms: 218.773
        predicted_per_token_ms: 36.46216666666667
        predicted_per_second: 27.425687813395623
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      choices:
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The rabbit is walking through the vegetation}
      created: 1798177992
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-f2k73ej4Hf5KBMbj3GgJWoJKFnShJIsE
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 41.355
        prompt_per_token_ms: 41.355
        prompt_per_second: 24.180872929512756
        predicted_n: 5
        predicted_ms: 180.614
        predicted_per_token_ms: 36.1228
        predicted_per_second: 27.683346805895447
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The rabbit is playing a jabot at a quacker by a rock}
      created: 1798177993
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 164, total_tokens: 178, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-CCj3tBXBXcpxTyELxAwNsG5RpV7dcOR2
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.28
        prompt_per_token_ms: 40.28
        prompt_per_second: 24.826216484607745
        predicted_n: 14
        predicted_ms: 550.319
        predicted_per_token_ms: 39.308499999999995
        predicted_per_second: 25.439790376127302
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is squatting down as if he's sleeping}
      created: 1798177993
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 9, prompt_tokens: 164, total_tokens: 173, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-eXjWL84CLgmADSeqv8rcGZMArSpqL5QW
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 39.575
        prompt_per_token_ms: 39.575
        prompt_per_second: 25.26847757422615
        predicted_n: 9
        predicted_ms: 333.611
        predicted_per_token_ms: 37.06788888888889
        predicted_per_second: 26.977527719409732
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      - finish_reason: length
        index: 0
        message: {role: assistant, content: The rabbit is perhaps thinking of climbing the tree on a leaf near its tail as well}
      created: 1798177994
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 14, prompt_tokens: 164, total_tokens: 178, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-70OJcNUTKMnlkHBFOATp5dQrW681fs0G
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.149
        prompt_per_token_ms: 40.149
        prompt_per_second: 24.90722060325288
        predicted_n: 14
        predicted_ms: 549.632
        predicted_per_token_ms: 39.259428571428565
        predicted_per_second: 25.47158826269213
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      choices: [{finish_reason: stop, index: 0, message: {role: assistant, content: The rabbit is laughing}}]
      created: 1798177994
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 2, prompt_tokens: 164, total_tokens: 166, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-3y7GkBZ1PVzW3iREfy6U8iNAqXzlV9DQ
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 40.945
        prompt_per_token_ms: 40.945
        prompt_per_second: 24.423006472096716
        predicted_n: 2
        predicted_ms: 40.83
        predicted_per_token_ms: 20.415
        predicted_per_second: 48.98359049718344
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is sniffing around to explore}
      created: 1798177994
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-WTSGgFhNMs76S4W5tLor5iRc77milptR
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 47.302
        prompt_per_token_ms: 47.302
        prompt_per_second: 21.140755147773877
        predicted_n: 6
        predicted_ms: 220.644
        predicted_per_token_ms: 36.774
        predicted_per_second: 27.19312557785392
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      - {finish_reason: stop, index: 0, message: {role: assistant, content: The rabbit is sitting on its back}}
      created: 1798177995
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-daAu9cTd9HVv8zL2DoB1Wm7zlNvUc7ox
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 54.304
        prompt_per_token_ms: 54.304
        prompt_per_second: 18.414849734826163
        predicted_n: 6
        predicted_ms: 205.695
        predicted_per_token_ms: 34.2825
        predicted_per_second: 29.16940129803836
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is resting on the ground}
      created: 1798177995
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 5, prompt_tokens: 164, total_tokens: 169, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-LcG8h96fHhK5wAhBPPrANt1EcAZktW5c
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 41.999
        prompt_per_token_ms: 41.999
        prompt_per_second: 23.81009071644563
        predicted_n: 5
        predicted_ms: 157.348
        predicted_per_token_ms: 31.469600000000003
        predicted_per_second: 31.7766987823169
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is likely exploring the environment}
      created: 1798177995
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 6, prompt_tokens: 164, total_tokens: 170, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-iRJTUYYUHFDMXTrmuYmSQvEOy3bocN6o
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 54.99
        prompt_per_token_ms: 54.99
        prompt_per_second: 18.18512456810329
        predicted_n: 6
        predicted_ms: 202.191
        predicted_per_token_ms: 33.6985
        predicted_per_second: 29.674911346202357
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
        message: {role: assistant, content: The rabbit is sitting next to an igloo under the branches of a tree}
      created: 1798177996
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 13, prompt_tokens: 164, total_tokens: 177, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-0gPZ6hcTKWWLSuRXn1zpGxfDHQnRB7jN
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 53.439
        prompt_per_token_ms: 53.439
        prompt_per_second: 18.712925017309455
        predicted_n: 13
        predicted_ms: 618.074
        predicted_per_token_ms: 47.54415384615384
        predicted_per_second: 21.03308018133751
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
        - {type: text, text: Name one thing the rabbit could be doing here. Answer in one short sentence.}
      - {role: assistant, content: The rabbit is}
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
      - finish_reason: stop
        index: 0
        message: {role: assistant, content: The rabbit is looking towards an alleyway as it pants slightly}
      created: 1798177996
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 10, prompt_tokens: 164, total_tokens: 174, prompt_tokens_details: {cached_tokens: 163}}
      id: chatcmpl-lHxPeBcUmalidw6hNyvWGyIedVnPXFwT
      timings:
        cache_n: 163
        prompt_n: 1
        prompt_ms: 47.433
        prompt_per_token_ms: 47.433
        prompt_per_second: 21.08236881496005
        predicted_n: 10
        predicted_ms: 399.81
        predicted_per_token_ms: 39.981
        predicted_per_second: 25.011880643305567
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
        - {type: text, text: 'The rabbit is walking through the vegetation. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5736908912658691
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5736908912658691}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8315091133117676}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.37723445892334}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.79379940032959}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.967270851135254}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.582000732421875}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.73946475982666}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.812621116638184}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.08255672454834}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.13155460357666}
      created: 1798177997
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 140}}
      id: chatcmpl-tyxwGnXGLBsQ6VAepdBFinZx2OqNbXne
      timings:
        cache_n: 140
        prompt_n: 22
        prompt_ms: 677.187
        prompt_per_token_ms: 30.781227272727275
        prompt_per_second: 32.48733363162612
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is sitting on its back. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2618241608142853
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2618241608142853}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4729771614074707}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.324234962463379}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.324929237365723}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.586958885192871}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.698572158813477}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -9.953654289245605}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -9.99415111541748}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.106828689575195}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.216567039489746}
      created: 1798177998
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-zf3TqROBT7ZOe19VnIfk86y8ngujHkGb
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 558.241
        prompt_per_token_ms: 29.381105263157895
        prompt_per_second: 34.03547930015889
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is resting on the ground. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.10700811445713043
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.10700811445713043}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.3005030155181885}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.521467208862305}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.256691932678223}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.665666580200195}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.011720657348633}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.24530029296875}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.368793487548828}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.373507499694824}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.700826644897461}
      created: 1798177998
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-Wh1EDgWAWi5WT2OQcCIPAdnmkpeOH6jG
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 566.066
        prompt_per_token_ms: 29.792947368421054
        prompt_per_second: 33.56499065479997
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is laughing. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.09142249077558517
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.09142249077558517}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -2.4465441703796387}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.099726676940918}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.580896377563477}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.10780143737793}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.265414237976074}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.949724197387695}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -11.073127746582031}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -11.145140647888184}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -11.187993049621582}
      created: 1798177999
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 159, total_tokens: 160, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-0vOYL6GEq6Onnrq5vYf3eWNVHbphHXlX
      timings:
        cache_n: 143
        prompt_n: 16
        prompt_ms: 462.868
        prompt_per_token_ms: 28.92925
        prompt_per_second: 34.56709040158317
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is standing on the grass. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.2834276556968689
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.2834276556968689}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4039491415023804}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.955272197723389}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.226634979248047}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.184646606445312}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.960502624511719}
            - {id: 22096, token: ' Yeah', bytes: [32, 89, 101, 97, 104], logprob: -10.263012886047363}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -10.326077461242676}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.45054817199707}
            - {id: 3635, token: ' True', bytes: [32, 84, 114, 117, 101], logprob: -10.469072341918945}
      created: 1798177999
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 162, total_tokens: 163, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-gO13d1zpHuXbB5Np51oqeV1hfe4kh7Ty
      timings:
        cache_n: 143
        prompt_n: 19
        prompt_ms: 548.157
        prompt_per_token_ms: 28.850368421052632
        prompt_per_second: 34.66160242412301
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
          text: The rabbit is looking towards an alleyway as it pants slightly. Is that true? Answer yes or no.
      max_tokens: 1
      temperature: 0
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
            logprob: -0.42523205280303955
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.42523205280303955}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.0668946504592896}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.843260765075684}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.105866432189941}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.656234741210938}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.101984977722168}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.1632080078125}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.169522285461426}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.220196723937988}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -9.363849639892578}
      created: 1798178000
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 167, total_tokens: 168, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-YpgC04c5dVsdJDlpGnrQfc58t5pilzZP
      timings:
        cache_n: 143
        prompt_n: 24
        prompt_ms: 685.474
        prompt_per_token_ms: 28.56141666666667
        prompt_per_second: 35.01226888255426
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is squatting down as if he''s sleeping. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.3833039402961731
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.3833039402961731}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.1482232809066772}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.242715835571289}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.368106842041016}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.258912086486816}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.642380714416504}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -9.847604751586914}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -9.990422248840332}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -10.033068656921387}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -10.039249420166016}
      created: 1798178001
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 166, total_tokens: 167, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-vDlElodfb1qYWRot8Xqv4Wg9yvtGrZG0
      timings:
        cache_n: 143
        prompt_n: 23
        prompt_ms: 640.923
        prompt_per_token_ms: 27.86621739130435
        prompt_per_second: 35.88574602565363
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is playing a jabot at a quacker by a rock. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.5705450177192688
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.5705450177192688}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -0.8400514721870422}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -7.560297012329102}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -8.062000274658203}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -8.233345985412598}
            - {id: 669, token: ' This', bytes: [32, 84, 104, 105, 115], logprob: -8.686328887939453}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -8.701414108276367}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -8.783172607421875}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -8.864343643188477}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -8.877949714660645}
      created: 1798178001
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 170, total_tokens: 171, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-UZxsfTt055wPFUzYdTS382Wa8NjdPXmz
      timings:
        cache_n: 143
        prompt_n: 27
        prompt_ms: 752.874
        prompt_per_token_ms: 27.884222222222224
        prompt_per_second: 35.86257461407885
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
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
        - {type: text, text: 'The rabbit is sniffing around to explore. Is that true? Answer yes or no.'}
      max_tokens: 1
      temperature: 0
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
            logprob: -0.278938889503479
            top_logprobs:
            - {id: 9230, token: ' Yes', bytes: [32, 89, 101, 115], logprob: -0.278938889503479}
            - {id: 2838, token: ' No', bytes: [32, 78, 111], logprob: -1.4188600778579712}
            - {id: 9805, token: ' yes', bytes: [32, 121, 101, 115], logprob: -7.969587802886963}
            - {id: 718, token: ' Y', bytes: [32, 89], logprob: -8.24693489074707}
            - {id: 787, token: ' no', bytes: [32, 110, 111], logprob: -9.3209867477417}
            - {id: 378, token: ' The', bytes: [32, 84, 104, 101], logprob: -9.788474082946777}
            - {id: 1943, token: ' None', bytes: [32, 78, 111, 110, 101], logprob: -9.842930793762207}
            - {id: 442, token: ' N', bytes: [32, 78], logprob: -9.975329399108887}
            - {id: 657, token: ' It', bytes: [32, 73, 116], logprob: -10.007904052734375}
            - {id: 339, token: ' I', bytes: [32, 73], logprob: -10.014851570129395}
      created: 1798178002
      model: smolvlm2-500m
      system_fingerprint: b1-3c585b3
      object: chat.completion
      usage: {completion_tokens: 1, prompt_tokens: 163, total_tokens: 164, prompt_tokens_details: {cached_tokens: 143}}
      id: chatcmpl-8CPa3uIZ5iiynBWgs1EnHvncuiPxggMe
      timings:
        cache_n: 143
        prompt_n: 20
        prompt_ms: 574.92
        prompt_per_token_ms: 28.746
        prompt_per_second: 34.78744868851319
        predicted_n: 1
        predicted_ms: 0.001
        predicted_per_token_ms: 0.001
        predicted_per_second: 1000000.0
