site_name: Les règles en jouant
site_description: Apprendre les règles d’un jeu en jouant, et trancher un litige en trente secondes.
# Not the usual port: the offline copy would go on answering there for other projects.
dev_addr: 127.0.0.1:8643
# Every page is a folder's index, so `regles/#t9` works on a server and links work from a USB stick.
use_directory_urls: false
exclude_docs: |
  dev/cochon/
  dev/plis/
  dev/oie/
validation:
  anchors: warn
  omitted_files: warn
theme:
  name: material
  language: fr
  font: false
  favicon: assets/icon.svg
  features: [navigation.footer, navigation.prune]
  palette:
    - { scheme: default, primary: custom, accent: custom, toggle: { icon: material/weather-night, name: Passer en sombre } }
    - { scheme: slate, primary: custom, accent: custom, toggle: { icon: material/white-balance-sunny, name: Passer en clair } }
plugins:
  # Adds each game's pages and notebooks, after the first entry of the `nav` below.
  - gamelib
  - mkdocs-jupyter:
      # Any other is there to be downloaded.
      include: ["index.ipynb"]
      no_input: true
      cache: false
markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - pymdownx.superfences
  - pymdownx.snippets:
      base_path: !relative $docs_dir
      check_paths: true
nav:
  - Tous les jeux: index.md
  - Club:
      - Animer: club/index.md
      - Membres: club/membres/index.md
      - Atelier: club/atelier/index.md
      - Trancher: club/trancher/index.md
      - Ajouter une fiche: club/ajouter/index.md
      - Écrire une séance: club/ecrire/index.md
      - Publier: club/publier/index.md
      - Sauvegarder: club/sauvegarder/index.md
  # The menu shows it only to those who are in it. The plugin adds the laboratory and the engines.
  - Les coulisses:
      - Sommaire: coulisses/index.md
      - Developers:
          - Architecture: dev/index.md
          - API: dev/api.md
          - Formats: dev/formats.md
          - Add an engine: dev/engine.md
          - Testing: dev/testing.md
          - Figures: dev/figures.md
          - Where it runs: dev/limits.md
not_in_nav: |
  /hors-ligne.md
  /recherche/
  /credits/
