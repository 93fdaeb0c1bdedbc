# The run on the bundled frames that `make demo` replays, and a start for a small local model.
question_gen_v2:
  profile: stepwise
  videos_dir: vault_fixtures/videos
  output_dir: demo
  task_types: [Action Recognition, Information Synopsis]
  per_type: 3
  retry_limit: 3
  heavy_sample_rate: 0.3
  dedup_threshold: 0.8
  concurrency: 1
  seed: 1
  candidate_pool_size: 6
