# Thirty Action Recognition questions: qgen generate --config thirty_actions.yaml
question_gen_v2:
  videos_dir: videos
  output_dir: questions/actions
  task_types: [Action Recognition]
  per_type: 30
  retry_limit: 4
  heavy_sample_rate: 0.1
  dedup_threshold: 0.8
  concurrency: 8
  seed: 1
  candidate_pool_size: 24
  selector_delta_low: 0.05
  selector_delta_high: 0.35
