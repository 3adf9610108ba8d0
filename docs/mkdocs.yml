# Built by //docs:site. hooks.py adds the README as the home page, and the pages that tools/docgen writes.
site_name: Strata
use_directory_urls: false
docs_dir: !ENV STRATA_DOCS
exclude_docs: |
  *.bazel
  *.bzl
  *.py
  *.yml
not_in_nav: /fixtures/
hooks: [hooks.py]

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.indexes, navigation.prune, navigation.tabs, search.highlight]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: blue grey }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: blue grey }

plugins:
  - search:
      separator: '[\s\-.,:_()`]+'

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

nav:
  - Home: index.md
  - Guides:
      - install.md
      - spyre.md
      - opt.md
      - run.md
      - translate.md
      - affine.md
      - linalg.md
      - buffers.md
      - llvm.md
      - nvidia.md
      - vulkan.md
      - bazel.md
      - compatibility.md
      - performance.md
  - Internals:
      - architecture.md
      - extending.md
      - testing.md
      - building.md
