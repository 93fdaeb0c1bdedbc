# Wrong options from other moments of the video, with the local model. `make demo` replays this.
question_gen_v2:
  profile: stepwise
  selector_policy: moments
  task_types: [Action Recognition, Object Recognition, Temporal Perception, Temporal Reasoning]
  moment_task_types: [Object Recognition, Temporal Perception, Temporal Reasoning]
  per_type: 4
  output_dir: questions
  retry_limit: 3
  heavy_sample_rate: 0
  dedup_threshold: 0.8
  concurrency: 1
  seed: 1
