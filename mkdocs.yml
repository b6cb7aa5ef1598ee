# `make docs` copies the pages into build/manual, so that the links between them hold as they do here.
site_name: libjaeger
docs_dir: build/manual
site_dir: build/site
use_directory_urls: false

nav:
  - README.md
  - Guides: [docs/play.md, docs/make-a-game.md, docs/make-puzzles.md, docs/write-bots.md, docs/train-learners.md]
  - Games: [docs/rules.md, docs/descent.md, docs/mods.md, docs/skins.md, docs/engine.md]
  - Mazes and files: [docs/labyrinths.md, docs/reading.md, docs/formats.md]
  - The project: [docs/reference.md, docs/stability.md, CHANGELOG.md, docs/architecture.md, docs/performance.md]

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections, search.highlight]
markdown_extensions: [pymdownx.highlight, pymdownx.superfences, {toc: {permalink: true, toc_depth: 3}}]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [., frontends]
          options:
            docstring_style: null
            filters: public
            heading_level: 3
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false

