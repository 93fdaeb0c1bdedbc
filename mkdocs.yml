site_name: pytest-qgen
site_dir: build/site
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
markdown_extensions: [tables, pymdownx.superfences, {toc: {permalink: true}}]
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
exclude_docs: |
  __pycache__/
  cassettes/
nav:
  - Start: index.md
  - Tutorials:
      - tutorials/model-code.md
      - tutorials/question-set.md
      - tutorials/search.md
  - Model code:
      - plugin.md
      - fakes.md
      - recording.md
      - endpoints.md
      - contracts.md
      - generator-contract.md
  - Question sets:
      - question-sets.md
      - shortcuts.md
      - probes.md
      - filter.md
      - review.md
  - Vaults and search:
      - vault-rules.md
      - search.md
      - memory-contracts.md
      - paperforge.md
  - The qgen command:
      - generation.md
      - moments.md
      - export.md
      - memory.md
  - Look up:
      - glossary.md
      - requirements.md
      - reports.md
      - formats.md
      - benchmarks.md
  - API:
      - api/models.md
      - api/checks.md
      - api/contracts.md
      - api/reference.md
  - The project:
      - architecture.md
      - development.md
      - faults.md
